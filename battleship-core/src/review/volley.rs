use alloc::sync::Arc;
use alloc::vec::Vec;

use super::shot::{Grade, ShotReview};
use crate::analysis::{Analysis, is_in_exact_range};
use crate::game::{Shot, View};
use crate::vocabulary::{Cell, CellSet};

/// What a player knew when they called a volley. Under most rules each shot is a volley of one.
#[derive(Clone, Debug)]
pub(super) struct Volley {
    reports_known: usize,
    /// How many of its shots have been judged.
    judged: usize,
    size: usize,
    odds: Option<Arc<Analysis>>,
    /// The untried cells that are not proven water, and have not been called.
    open: CellSet,
    /// The chance of each of those, where there are no odds.
    even_chance: f64,
    /// The chance that a shot is graded against: in a volley of N, that of the (2N - 1)th likeliest
    /// cell. The likeliest often come in pairs of rival guesses, of which a good volley calls one.
    standard: f64,
}

impl Volley {
    /// `budget` is for [`Analysis::within`], outside the range where every position is counted.
    pub(super) fn new(view: &View, size: usize, budget: u32) -> Self {
        let is_counted = is_in_exact_range(view.rules());
        let odds = if is_counted { Analysis::of(view) } else { Analysis::within(view, budget) };
        let odds = odds.ok().map(Arc::new);
        let is_possible = |&cell: &Cell| odds.as_ref().is_none_or(|odds| odds.odds(cell) > 0.0);
        let open: CellSet =
            (view.untried() - view.proven_water()).iter().filter(is_possible).collect();
        let cells_afloat = view.rules().fleet_cells() - view.hit_count();
        let mut volley = Self {
            reports_known: view.reports().len(),
            judged: 0,
            size,
            odds,
            open,
            even_chance: cells_afloat as f64 / open.len() as f64,
            standard: 0.0,
        };
        let mut chances: Vec<f64> = open.iter().map(|cell| volley.chance(cell)).collect();
        chances.sort_by(|a, b| b.total_cmp(a));
        volley.standard = chances.into_iter().take(2 * size - 1).fold(1.0, f64::min);
        volley
    }

    pub(super) fn has_shots_left(&self) -> bool {
        self.judged < self.size
    }

    fn chance(&self, cell: Cell) -> f64 {
        let chance = self.odds.as_ref().map_or(self.even_chance, |odds| odds.odds(cell));
        if self.open.contains(cell) { chance } else { 0.0 }
    }

    /// Judges the volley's next shot.
    pub(super) fn judge(&mut self, index: usize, shot: Shot) -> ShotReview {
        let cell = shot.report().cell();
        // Mirror images can differ by rounding, which must not make one of them the better shot.
        let is_likelier = |cell, other| self.chance(cell) > self.chance(other) * (1.0 + 1e-9);
        let mut best = cell;
        for other in self.open {
            if is_likelier(other, best) {
                best = other;
            }
        }
        self.judged += 1;
        let review = ShotReview {
            index,
            own_number: self.reports_known + self.judged,
            shot,
            reports_known: self.reports_known,
            odds: self.odds.clone(),
            chance: self.chance(cell),
            best,
            best_chance: self.chance(best),
            grade: self.grade(cell),
        };
        self.open.remove(cell);
        review
    }

    fn grade(&self, cell: Cell) -> Grade {
        // An estimate's error is not held against the player.
        let margin = self.odds.as_deref().map_or(1.0, Analysis::margin);
        let is_within =
            |factor: f64| self.chance(cell) * factor * (1.0 + 1e-9) >= self.standard - margin;
        if !self.open.contains(cell) {
            Grade::Wasted
        } else if margin >= self.standard {
            Grade::Unknown
        } else if is_within(2.0) {
            Grade::Good
        } else if is_within(4.0) {
            Grade::Weak
        } else {
            Grade::Poor
        }
    }
}
