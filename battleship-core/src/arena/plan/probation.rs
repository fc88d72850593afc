//! Giving up on a player that stalls in every game, or never starts, in the same game on any
//! number of threads.
//!
//! Until a player has shown that it can play, its tasks are handed out one at a time, in an order
//! that is fixed. So its first games are always the same ones.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::cell::Cell as Shared;
use core::sync::atomic::{AtomicBool, Ordering};

use crate::arena::{Bout, Contender, Forfeit, Foul};
use crate::game::{Game, View};
use crate::strategy::Debrief;
use crate::vocabulary::{Cell, Layout, Player, Rules};

/// A player is given up at this many strikes. A stall is one, and a failure to start is two.
pub(super) const STRIKES: u8 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Status {
    /// So far it has only earned these strikes, or won by forfeit.
    OnProbation(u8),
    Cleared,
    /// It forfeits the rest of its games, for this foul.
    GivenUp(Foul),
}

/// A player's status as one task knows it.
#[derive(Clone, Debug)]
pub(super) struct Probation {
    pub(super) status: Status,
    /// Tells the plan at once, so that other threads don't wait for the end of a long match.
    is_cleared: Arc<AtomicBool>,
}

impl Probation {
    pub(super) fn new(status: Status) -> Self {
        Self { status, is_cleared: Arc::default() }
    }

    pub(super) fn status(&self) -> Status {
        if self.is_cleared.load(Ordering::Relaxed) { Status::Cleared } else { self.status }
    }

    pub(super) fn is_undecided(&self) -> bool {
        matches!(self.status(), Status::OnProbation(_))
    }

    pub(super) fn clear(&self) {
        self.is_cleared.store(true, Ordering::Relaxed);
    }
}

/// Follows one side through some games.
pub(super) struct Judge<'a> {
    probation: &'a Probation,
    pub(super) status: Shared<Status>,
    has_failed_to_start: Shared<bool>,
}

impl<'a> Judge<'a> {
    pub(super) fn new(probation: &'a Probation) -> Self {
        Self { probation, status: probation.status().into(), has_failed_to_start: false.into() }
    }

    pub(super) fn note(&self, side: usize, bout: &Bout) {
        let Status::OnProbation(strikes) = self.status.get() else { return };
        let outcome = bout.outcome();
        let (foul, strikes) = match outcome.foul() {
            Some(_) if outcome.winner() == side => return,
            Some(foul) if self.has_failed_to_start.get() => (foul, strikes + 2),
            Some(Foul::Stall) => (Foul::Stall, strikes + 1),
            _ => {
                self.probation.clear();
                self.status.set(Status::Cleared);
                return;
            }
        };
        let is_out = strikes >= STRIKES;
        self.status.set(if is_out { Status::GivenUp(foul) } else { Status::OnProbation(strikes) });
    }
}

/// A contender that is asked nothing more once its judge has given it up.
pub(super) struct Judged<'a> {
    pub(super) contender: &'a mut dyn Contender,
    pub(super) judge: &'a Judge<'a>,
}

impl Contender for Judged<'_> {
    fn begin_match(&mut self, rules: &Rules, seed: u64) {
        self.contender.begin_match(rules, seed);
    }

    fn begin_game(&mut self) -> Result<(), Forfeit> {
        if let Status::GivenUp(foul) = self.judge.status.get() {
            return Err(Forfeit::new(foul, "it failed in all its first games, so was not asked"));
        }
        let begun = self.contender.begin_game();
        self.judge.has_failed_to_start.set(begun.is_err());
        begun
    }

    fn hide_fleet(&mut self, rules: &Rules) -> Result<Layout, Forfeit> {
        self.contender.hide_fleet(rules)
    }

    fn aim(&mut self, view: &View, incoming: &View) -> Result<Cell, Forfeit> {
        self.contender.aim(view, incoming)
    }

    fn aim_volley(
        &mut self,
        view: &View,
        incoming: &View,
        count: usize,
    ) -> Result<Vec<Cell>, Forfeit> {
        self.contender.aim_volley(view, incoming, count)
    }

    fn opening(&mut self, view: &View) -> &[Cell] {
        self.contender.opening(view)
    }

    fn peeks(&self) -> bool {
        self.contender.peeks()
    }

    fn peek_and_aim(&mut self, game: &Game, player: Player) -> Result<Cell, Forfeit> {
        self.contender.peek_and_aim(game, player)
    }

    fn end_game(&mut self, debrief: &Debrief<'_>) {
        self.contender.end_game(debrief);
    }

    fn recover(&mut self) {
        self.contender.recover();
    }
}
