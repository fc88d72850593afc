use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::fmt;

use super::{Fouls, Numbers, TallyError, intact};
use crate::arena::statistics::Sums;
use crate::arena::{Estimate, Outcome, Schedule};
use crate::vocabulary::Scoring;

/// The shots that one contender of a bench needed.
///
/// A forfeited game counts as firing at the whole board, so failing never beats playing on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShotTally {
    fleet_cells: usize,
    /// The games finished in each number of shots, up to the board's area.
    finished: Vec<u64>,
    fouls: Fouls,
    sums: Sums,
    /// The most shots, and the first game to take them.
    worst: (usize, Reverse<u64>),
}

impl ShotTally {
    pub(super) fn new(area: usize, fleet_cells: usize) -> Self {
        let (finished, worst) = (vec![0; area + 1], (0, Reverse(0)));
        Self { fleet_cells, finished, fouls: Fouls::default(), sums: Sums::default(), worst }
    }

    /// The number of games, forfeits included.
    pub const fn games(&self) -> u64 {
        self.sums.games()
    }

    /// The mean shots a game, unless there were no games.
    pub fn mean(&self) -> Option<Estimate> {
        self.sums.mean()
    }

    /// The fewest shots that were enough for `percent` of the games: 50 gives the median and 100
    /// the worst. It is `None` if there were no games, or above 100.
    pub fn percentile(&self, percent: u8) -> Option<usize> {
        let rank = (self.games() * u64::from(percent)).div_ceil(100).max(1);
        let within = self.running_totals().position(|games| games >= rank);
        (rank <= self.games()).then(|| within.unwrap_or(self.area()))
    }

    /// The index of the first game that took the most shots, unless there were no games.
    pub fn worst_game(&self) -> Option<u64> {
        (self.games() > 0).then_some(self.worst.1.0)
    }

    /// The games finished in exactly 0, 1, 2, … shots, up to the whole board. Forfeits are left out.
    pub fn histogram(&self) -> &[u64] {
        &self.finished
    }

    /// The share of all games that were finished within 0, 1, 2, … shots, up to the whole board.
    pub fn curve(&self) -> impl Iterator<Item = f64> {
        self.running_totals().map(|games| self.share_of(games))
    }

    /// The share of all games that would have been finished before the points of
    /// [`Scoring::STANDARD`] ran out.
    pub fn share_within_standard_points(&self) -> f64 {
        // The last hit wins even if it spends the last point.
        let survives = |misses| Scoring::STANDARD.after(self.fleet_cells - 1, misses) > 0;
        let by_misses = self.finished[self.fleet_cells..].iter().enumerate();
        self.share_of(
            by_misses.filter(|&(misses, _)| survives(misses)).map(|(_, games)| games).sum(),
        )
    }

    /// The games that it forfeited.
    pub const fn fouls(&self) -> &Fouls {
        &self.fouls
    }

    /// The shots that a game counts as: those fired, or the whole board for a forfeit.
    #[inline]
    pub fn charge(&self, outcome: Outcome) -> usize {
        if outcome.foul().is_some() { self.area() } else { outcome.shots()[0].min(self.area()) }
    }

    fn area(&self) -> usize {
        self.finished.len() - 1
    }

    fn share_of(&self, games: u64) -> f64 {
        games as f64 / self.games().max(1) as f64
    }

    fn running_totals(&self) -> impl Iterator<Item = u64> {
        self.finished.iter().scan(0, |total, games| {
            *total += games;
            Some(*total)
        })
    }

    /// Counts a round, and returns its shots.
    pub(super) fn add_round(&mut self, round: &[Outcome]) -> i64 {
        let mut total = 0;
        for &outcome in round {
            let shots = self.charge(outcome);
            match outcome.foul() {
                Some(foul) => self.fouls.add(foul),
                None => self.finished[shots] += 1,
            }
            self.worst = self.worst.max((shots, Reverse(outcome.index())));
            total += shots as i64;
        }
        self.sums.add_round(round.len(), total);
        total
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.finished.iter_mut().zip(&other.finished).for_each(|(games, more)| *games += more);
        self.fouls.merge(&other.fouls);
        self.sums.merge(&other.sums);
        self.worst = self.worst.max(other.worst);
    }

    pub(super) fn read(
        numbers: &mut Numbers<'_>,
        area: usize,
        fleet_cells: usize,
    ) -> Result<Self, TallyError> {
        let mut tally = Self::new(area, fleet_cells);
        tally.sums = Sums::read(numbers, area)?;
        tally.fouls = Fouls::read(numbers)?;
        tally.worst = (numbers.next(0..=area)?, Reverse(numbers.next(0..=Schedule::MAX_GAMES)?));
        for games in &mut tally.finished {
            *games = numbers.next(0..=Schedule::MAX_GAMES)?;
        }
        let (forfeits, finished) = (tally.fouls.total(), tally.finished.iter().sum::<u64>());
        let fired: u64 = (0..).zip(&tally.finished).map(|(shots, games)| shots * games).sum();
        intact(finished + forfeits == tally.games())?;
        intact((fired + forfeits * area as u64) as i64 == tally.sums.total())?;
        Ok(tally)
    }

    pub(super) fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.sums)?;
        self.fouls.write(f)?;
        write!(f, " {} {}", self.worst.0, self.worst.1.0)?;
        self.finished.iter().try_for_each(|games| write!(f, " {games}"))
    }
}
