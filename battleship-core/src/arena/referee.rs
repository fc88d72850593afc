use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::{ControlFlow, Range};

use super::{
    Bench, Bout, Contender, Contest, ContestError, Duel, Fleets, Outcome, PairTally, ShotTally,
};
use crate::placement::FillError;
use crate::strategy::Placer;

/// Plays the games of a [`Contest`], a lineup at a time. It lies beneath [`Contest::run`]. To play on
/// several threads, give each its own, and [`add`](super::Results::add) what they count.
pub struct Referee<'a> {
    contest: &'a Contest,
    bench: Bench,
    duel: Duel,
    /// A built-in placer is kept from one call to the next, as it may be slow to make.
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

#[derive(Clone, Debug)]
pub(super) enum Counts {
    /// The list has the shots of each round, by which players are compared.
    Bench(ShotTally, Vec<i64>),
    Duel(PairTally),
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
        let counts = match (self.contest.fleets(), self.contest.sides(lineup), sides) {
            (Some(fleets), [_], [contender]) => {
                self.play_bench(fleets, games.clone(), *contender, watch)?
            }
            (None, &[first, second], [zero, one]) => {
                self.play_duel([first, second], games.clone(), [*zero, *one], watch)
            }
            _ => return Err(ContestError::Contenders),
        };
        Ok(counts.map(|counts| BatchTally { lineup, games, counts }))
    }

    /// The counts of `games`, or `None` if `watch` breaks.
    fn play_bench<C: Contender>(
        &mut self,
        fleets: &Fleets,
        games: Range<u64>,
        contender: &mut C,
        watch: impl FnMut(&Bout) -> ControlFlow<()>,
    ) -> Result<Option<Counts>, ContestError> {
        let schedule = self.contest.schedule();
        let round_length = schedule.round_length() as usize;
        let placer = match &mut self.placer {
            Some(placer) if fleets.kind().is_some() => placer,
            slot => slot.insert(fleets.placer_from(schedule.match_start(games.start))),
        };
        let bouts = self.bench.play(games.clone(), contender, placer);
        let mut outcomes = Watched { bouts, watch, stop: None };
        let mut tally = self.bench.empty_tally();
        let mut totals = Vec::new();
        for _ in games.step_by(round_length) {
            totals.push(tally.add_round(outcomes.by_ref().take(round_length)));
            match outcomes.stop.take() {
                Some(Stop::Break) => return Ok(None),
                Some(Stop::NoFleet(error)) => return Err(ContestError::Fleets(error)),
                None => {}
            }
        }
        Ok(Some(Counts::Bench(tally, totals)))
    }

    /// The counts of `games`, or `None` if `watch` breaks.
    fn play_duel<C: Contender>(
        &self,
        pairing: [usize; 2],
        games: Range<u64>,
        sides: [&mut C; 2],
        watch: impl FnMut(&Bout) -> ControlFlow<()>,
    ) -> Option<Counts> {
        let round_length = self.contest.schedule().round_length() as usize;
        let bouts = self.duel.play_sides(games.clone(), Some(sides), pairing).map(Ok);
        let mut outcomes = Watched { bouts, watch, stop: None };
        let mut tally = PairTally::new(pairing);
        for _ in games.step_by(round_length) {
            tally.add_round(outcomes.by_ref().take(round_length));
            if outcomes.stop.is_some() {
                return None;
            }
        }
        Some(Counts::Duel(tally))
    }
}

/// The outcomes of `bouts`, until one fails or `watch` breaks.
struct Watched<B, W> {
    bouts: B,
    watch: W,
    stop: Option<Stop>,
}

/// Why play stopped early.
enum Stop {
    Break,
    NoFleet(FillError),
}

impl<B, W> Iterator for Watched<B, W>
where
    B: Iterator<Item = Result<Bout, FillError>>,
    W: FnMut(&Bout) -> ControlFlow<()>,
{
    type Item = Outcome;

    #[inline]
    fn next(&mut self) -> Option<Outcome> {
        match &self.bouts.next()? {
            Ok(bout) if (self.watch)(bout).is_continue() => return Some(bout.outcome()),
            Ok(_) => self.stop = Some(Stop::Break),
            Err(error) => self.stop = Some(Stop::NoFleet(error.clone())),
        }
        None
    }
}

impl core::fmt::Debug for Referee<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Referee").field("contest", self.contest).finish_non_exhaustive()
    }
}
