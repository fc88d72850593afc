use alloc::vec::Vec;
use core::fmt;
use core::ops::{ControlFlow, Range};

use super::tally::Numbers;
use super::{Bout, Outcome, PairTally, ShotTally, TallyError};
use crate::placement::FillError;

/// One lineup's counts for some games in a row.
#[derive(Clone, Debug)]
pub(super) enum Counts {
    /// The list has the shots of each round, by which players are compared.
    Bench(ShotTally, Vec<i64>),
    Duel(PairTally),
}

/// Why play stopped early.
pub(super) enum Stop {
    Break,
    NoFleet(FillError),
}

impl Counts {
    pub(super) fn games(&self) -> u64 {
        match self {
            Self::Bench(tally, _) => tally.games(),
            Self::Duel(pair) => pair.sums().games(),
        }
    }

    /// Counts the `bouts` of `games`, each once `watch` has seen it and gone on.
    #[inline]
    pub(super) fn count(
        &mut self,
        games: Range<u64>,
        round_length: u64,
        bouts: impl Iterator<Item = Result<Bout, FillError>>,
        watch: impl FnMut(&Bout) -> ControlFlow<()>,
    ) -> Result<(), Stop> {
        let round_length = round_length as usize;
        let mut outcomes = Watched { bouts, watch, stop: None };
        for _ in games.step_by(round_length) {
            let round = outcomes.by_ref().take(round_length);
            match self {
                Self::Bench(tally, totals) => totals.push(tally.add_round(round)),
                Self::Duel(pair) => pair.add_round(round),
            }
            if let Some(stop) = outcomes.stop.take() {
                return Err(stop);
            }
        }
        Ok(())
    }

    /// Adds the counts of the games that follow.
    pub(super) fn append(&mut self, more: &Self) {
        match (self, more) {
            (Self::Bench(tally, totals), Self::Bench(more, more_totals)) => {
                tally.merge(more);
                totals.extend(more_totals);
            }
            (Self::Duel(pair), Self::Duel(more)) => pair.merge(more),
            _ => {}
        }
    }

    /// Reads what `Display` wrote of counts like these.
    pub(super) fn read_alike(
        &self,
        numbers: &mut Numbers<'_>,
        round_length: u64,
    ) -> Result<Self, TallyError> {
        match self {
            Self::Bench(like, _) => {
                let tally = like.read_alike(numbers)?;
                let most = tally.area() as i64 * round_length as i64;
                let rounds = 0..tally.games().div_ceil(round_length);
                let totals = rounds.map(|_| numbers.next(0..=most)).collect::<Result<_, _>>()?;
                Ok(Self::Bench(tally, totals))
            }
            Self::Duel(like) => Ok(Self::Duel(PairTally::read(numbers, like.pairing())?)),
        }
    }
}

impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bench(tally, totals) => {
                tally.write(f)?;
                totals.iter().try_for_each(|total| write!(f, " {total}"))
            }
            Self::Duel(pair) => pair.write(f),
        }
    }
}

/// The outcomes of `bouts`, until one fails or `watch` breaks.
struct Watched<B, W> {
    bouts: B,
    watch: W,
    stop: Option<Stop>,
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
