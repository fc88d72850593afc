use alloc::sync::Arc;

use crate::analysis::Analysis;
use crate::game::Shot;
use crate::text::catalog;
use crate::vocabulary::{Cell, Player, Report};

catalog! {
    /// How good a shot was, whether or not it hit. They are ordered from good to wasted.
    ///
    /// Where the odds were estimated, their margin is taken off the chance that the shot is graded
    /// against. If that leaves nothing, the grade is unknown.
    #[derive(PartialOrd, Ord)]
    pub enum Grade: "grade" {
        Good = "good", "at least half as likely to hit as the likeliest cell, or in a volley of N, the (2N - 1)th";
        Weak = "weak", "at least a quarter as likely";
        Poor = "poor", "less likely than that";
        Wasted = "wasted", "at a cell that was proven to be water";
        Unknown = "unknown", "not judged, as the odds were too rough an estimate";
    }
}

/// One shot, judged by what its player knew when they called it.
#[derive(Clone, Debug, PartialEq)]
pub struct ShotReview {
    pub(super) index: usize,
    pub(super) own_number: usize,
    pub(super) shot: Shot,
    pub(super) reports_known: usize,
    /// Shared by the shots of a volley.
    pub(super) odds: Option<Arc<Analysis>>,
    pub(super) chance: f64,
    pub(super) best: Cell,
    pub(super) best_chance: f64,
    pub(super) grade: Grade,
}

impl ShotReview {
    /// Its place in [`Game::history`](crate::Game::history), counted from zero.
    pub fn index(&self) -> usize {
        self.index
    }

    /// Its number among its player's own shots, from 1: the one to show people.
    pub fn own_number(&self) -> usize {
        self.own_number
    }

    /// Who fired.
    pub fn player(&self) -> Player {
        self.shot.player()
    }

    /// Where they fired, and what they were told.
    pub fn report(&self) -> Report {
        self.shot.report()
    }

    /// How many of their own shots the player had been told of. Earlier shots of the same volley
    /// are not among them. [`Replay::known_at`](crate::session::Replay::known_at) gives that position.
    pub fn reports_known(&self) -> usize {
        self.reports_known
    }

    /// The odds of every cell, from those reports. If the analysis gave up there are none, and the
    /// chances are as if the fleet's cells were scattered over all that is not proven water.
    pub fn odds(&self) -> Option<&Analysis> {
        self.odds.as_deref()
    }

    /// Whether the chances were counted, and not estimated.
    pub fn is_exact(&self) -> bool {
        self.odds().is_some_and(Analysis::is_exact)
    }

    /// The [margin](Analysis::margin) of the chances, or 1 if there are no odds.
    pub fn margin(&self) -> f64 {
        self.odds().map_or(1.0, Analysis::margin)
    }

    /// The chance that it would hit.
    pub fn chance(&self) -> f64 {
        self.chance
    }

    /// The likeliest cell that had not been fired at or called: the shot's own, if none was likelier.
    pub fn best(&self) -> Cell {
        self.best
    }

    /// The chance that a shot at [`best`](Self::best) would hit.
    pub fn best_chance(&self) -> f64 {
        self.best_chance
    }

    /// Its chance as a share of the best, from 0 to 1.
    pub fn accuracy(&self) -> f64 {
        if self.chance > 0.0 { self.chance / self.best_chance } else { 0.0 }
    }

    /// 1 for a hit or 0 for a miss, less its chance.
    pub fn luck(&self) -> f64 {
        f64::from(self.report().is_hit()) - self.chance()
    }

    /// How good a choice it was.
    pub fn grade(&self) -> Grade {
        self.grade
    }
}
