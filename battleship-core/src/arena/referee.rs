use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::{ControlFlow, Range};

use super::{Bench, Bout, Contender, Contest, ContestError, Duel, Outcome, PairTally, ShotTally};
use crate::placement::FillError;
use crate::strategy::Placer;

/// Plays the games of a [`Contest`], a lineup at a time. It lies beneath [`Contest::run`]. To play on
/// several threads, give each its own, and [`add`](super::Results::add) what they count.
pub struct Referee<'a> {
    contest: &'a Contest,
    bench: Bench,
    duel: Duel,
    /// A built-in placer is kept from one call to the next, as it may be dear to make.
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
    /// With the shots of each round, by which players are compared.
    Bench(ShotTally, Vec<i64>),
    Duel(PairTally),
}

impl<'a> Referee<'a> {
    /// A referee for `contest`.
    pub fn new(contest: &'a Contest) -> Self {
        Self { contest, bench: contest.as_bench(), duel: contest.as_duel(), placer: None }
    }

    /// Plays `games` of `lineup` between its [`sides`](Contest::pick), in order, and shows each
    /// to `watch`. If that breaks, it stops and has no part to give. If the games start within a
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
        let schedule = self.contest.schedule();
        let games = games.start..games.end.min(schedule.games());
        let round_length = schedule.round_length() as usize;
        let rounds = games.clone().step_by(round_length);
        let (counts, is_whole) = match (self.contest.fleets(), self.contest.sides(lineup), sides) {
            (Some(fleets), [_], [contender]) => {
                let match_start = games.start - games.start % schedule.match_length();
                let kept = self.placer.take().filter(|_| fleets.kind().is_some());
                let placer = kept.unwrap_or_else(|| fleets.placer_from(match_start));
                let bouts = self.bench.play(games.clone(), *contender, self.placer.insert(placer));
                let mut outcomes = Watched { bouts, watch, stop: None };
                let mut tally = self.bench.empty_tally();
                let totals = rounds.map_while(|_| {
                    let total = tally.add_round(outcomes.by_ref().take(round_length));
                    outcomes.stop.is_none().then_some(total)
                });
                let totals = totals.collect();
                (Counts::Bench(tally, totals), outcomes.is_whole()?)
            }
            (None, &[first, second], [zero, one]) => {
                let (sides, pairing) = (Some([&mut **zero, &mut **one]), [first, second]);
                let bouts = self.duel.play_sides(games.clone(), sides, pairing).map(Ok);
                let mut outcomes = Watched { bouts, watch, stop: None };
                let mut tally = PairTally::new(pairing);
                for _ in rounds {
                    tally.add_round(outcomes.by_ref().take(round_length));
                    if outcomes.stop.is_some() {
                        break;
                    }
                }
                (Counts::Duel(tally), outcomes.is_whole()?)
            }
            _ => return Err(ContestError::Contenders),
        };
        Ok(is_whole.then_some(BatchTally { lineup, games, counts }))
    }
}

/// The outcomes of `bouts`, until one fails or `watch` breaks.
struct Watched<B, W> {
    bouts: B,
    watch: W,
    stop: Option<Result<(), FillError>>,
}

impl<B, W> Watched<B, W> {
    fn is_whole(&mut self) -> Result<bool, ContestError> {
        Ok(self.stop.take().transpose().map_err(ContestError::Fleets)?.is_none())
    }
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
            Ok(_) => self.stop = Some(Ok(())),
            Err(error) => self.stop = Some(Err(error.clone())),
        }
        None
    }
}

impl core::fmt::Debug for Referee<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Referee").field("contest", self.contest).finish_non_exhaustive()
    }
}
