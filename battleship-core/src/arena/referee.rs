use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::{ControlFlow, Range};

use super::counts::{Counts, Stop};
use super::{Bench, Bout, Contender, Contest, ContestError, Duel, PairTally};
use crate::strategy::Placer;

/// Plays the games of a [`Contest`], a lineup at a time. It lies beneath [`Contest::run`]. To play on
/// several threads, give each its own, and let them share a [`Plan`](super::Plan).
pub struct Referee<'a> {
    pub(super) contest: &'a Contest,
    bench: Bench,
    duel: Duel,
    /// It is kept from one call to the next, as it may be slow to make.
    placer: Option<Box<dyn Placer>>,
}

/// One lineup's counts for a [batch](Contest::batch), for [`Results::add`](super::Results::add). It
/// holds no game, and so takes the same room however long a match is.
#[derive(Clone, Debug)]
pub struct BatchTally {
    pub(super) lineup: usize,
    pub(super) games: Range<u64>,
    pub(super) counts: Counts,
}

impl<'a> Referee<'a> {
    /// A referee for `contest`.
    pub fn new(contest: &'a Contest) -> Self {
        Self { contest, bench: contest.as_bench(), duel: contest.as_duel(), placer: None }
    }

    /// Plays `games` of `lineup` between its [`sides`](Contest::pick), in order, and shows each
    /// to `watch`. If that breaks, it stops and returns `None`. If the games start within a
    /// match, its earlier games are played first, unseen.
    ///
    /// # Errors
    /// Unless there is a contender for each side, or if the placer of a bench fails.
    pub fn play<C: Contender>(
        &mut self,
        lineup: usize,
        games: Range<u64>,
        sides: &mut [&mut C],
        watch: impl FnMut(&Bout) -> ControlFlow<()>,
    ) -> Result<Option<BatchTally>, ContestError> {
        let games = games.start..games.end.min(self.contest.schedule().games());
        let mut tally = BatchTally { lineup, games, counts: self.no_counts(lineup) };
        let is_whole = self.fill(&mut tally, sides, watch)?;
        Ok(is_whole.then_some(tally))
    }

    /// The counts of no games of `lineup`.
    pub(super) fn no_counts(&self, lineup: usize) -> Counts {
        match *self.contest.sides(lineup) {
            [first, second] => Counts::Duel(PairTally::new([first, second], self.duel.schedule())),
            _ => Counts::Bench(self.bench.empty_tally(), Vec::new()),
        }
    }

    /// Plays the games that an empty `tally` is for, and returns whether it got through them. If
    /// not, the tally has those that were finished.
    pub(super) fn fill<C: Contender>(
        &mut self,
        BatchTally { lineup, games, counts }: &mut BatchTally,
        sides: &mut [&mut C],
        watch: impl FnMut(&Bout) -> ControlFlow<()>,
    ) -> Result<bool, ContestError> {
        let schedule = self.contest.schedule();
        let round_length = schedule.round_length();
        let counted = match (self.contest.fleets(), self.contest.sides(*lineup), sides) {
            (Some(fleets), [_], [contender]) => {
                let first = schedule.match_start(games.start);
                let placer = self.placer.get_or_insert_with(|| fleets.placer_from(first));
                let bouts = self.bench.play(games.clone(), *contender, placer);
                counts.count(games.clone(), round_length, bouts, watch)
            }
            (None, &[first, second], [zero, one]) => {
                let sides = Some([&mut **zero, &mut **one]);
                let bouts = self.duel.play_sides(games.clone(), sides, [first, second]);
                counts.count(games.clone(), round_length, bouts.map(Ok), watch)
            }
            _ => return Err(ContestError::Contenders),
        };
        match counted {
            Ok(()) => Ok(true),
            Err(Stop::Break) => Ok(false),
            Err(Stop::NoFleet(error)) => Err(ContestError::Fleets(error)),
        }
    }
}

impl core::fmt::Debug for Referee<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Referee").field("contest", self.contest).finish_non_exhaustive()
    }
}
