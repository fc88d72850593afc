use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::fmt;

use super::learning::{Learning, Subtotal};
use super::{Fouls, Numbers, TallyError, add_counts, intact, write_counts};
use crate::arena::statistics::Sums;
use crate::arena::{Estimate, Outcome, Schedule};
use crate::vocabulary::{Rules, Scoring};

/// The shots that one contender of a bench needed.
///
/// A forfeited game counts as firing at the whole board, so failing never beats playing on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShotTally {
    pub(super) fleet_cells: usize,
    /// The games finished in each number of shots, up to the board's area.
    finished: Vec<u64>,
    fouls: Fouls,
    sums: Sums,
    /// The most shots, and the first game to take them.
    worst: (usize, Reverse<u64>),
    /// The cells in a volley, and the volleys fired, under rules that have them.
    volleys: Option<(usize, Sums)>,
    /// The games finished within the rules' points, if they were counted.
    within_points: Option<u64>,
    pub(crate) learning: Option<Learning>,
}

impl ShotTally {
    pub(crate) fn new(rules: &Rules, has_points: bool, schedule: Schedule) -> Self {
        Self {
            volleys: rules.has_volleys().then(|| (rules.first_volley_size(), Sums::default())),
            within_points: has_points.then_some(0),
            learning: Learning::new(schedule.match_length()),
            ..Self::of_shots(rules.board().area(), rules.fleet_cells())
        }
    }

    fn of_shots(area: usize, fleet_cells: usize) -> Self {
        Self {
            fleet_cells,
            finished: vec![0; area + 1],
            fouls: Fouls::default(),
            sums: Sums::default(),
            worst: (0, Reverse(0)),
            volleys: None,
            within_points: None,
            learning: None,
        }
    }

    /// The number of games, forfeits included.
    pub const fn games(&self) -> u64 {
        self.sums.games()
    }

    /// The mean shots a game, unless there were no games.
    pub fn mean(&self) -> Option<Estimate> {
        self.sums.mean()
    }

    /// The mean shots in the first game of a match, and in the later ones. It is `None` unless
    /// there were games of both kinds.
    pub fn first_and_later(&self) -> Option<[Estimate; 2]> {
        let learning = self.learning?;
        Some([learning.first.mean()?, learning.later.mean()?])
    }

    /// The mean volleys a game, if the rules have volleys and there were games.
    pub fn mean_volleys(&self) -> Option<Estimate> {
        let (_, volleys) = self.volleys?;
        volleys.mean()
    }

    /// The fewest shots that were enough for `percent` of the games: 50 gives the median and 100
    /// the worst. It is `None` if there were no games, or above 100.
    pub fn percentile(&self, percent: u8) -> Option<usize> {
        let rank = (self.games() * u64::from(percent)).div_ceil(100).max(1);
        if rank > self.games() {
            return None;
        }
        // Beyond the finished games lie the forfeits, which count as the whole board.
        let shots = self.running_totals().position(|games| games >= rank);
        Some(shots.unwrap_or(self.area()))
    }

    /// The index of the first game that took the most shots, unless there were no games.
    pub fn worst_game(&self) -> Option<u64> {
        let (_, Reverse(game)) = self.worst;
        (self.games() > 0).then_some(game)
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
        let within = by_misses.filter(|&(misses, _)| survives(misses)).map(|(_, games)| games);
        self.share_of(within.sum())
    }

    /// The share of all games that would have been finished before the rules' own points ran out.
    /// It is `None` if they have no points, or the tally is from a version that didn't count this.
    pub fn share_within_rules_points(&self) -> Option<f64> {
        self.within_points.map(|games| self.share_of(games))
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

    pub(super) fn volley_size(&self) -> Option<usize> {
        self.volleys.map(|(size, _)| size)
    }

    pub(crate) fn area(&self) -> usize {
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
    pub(crate) fn add_round(&mut self, round: impl Iterator<Item = Outcome>) -> i64 {
        let mut all = Subtotal::default();
        let mut first = Subtotal::default();
        let mut volleys = 0;
        for outcome in round {
            let shots = self.charge(outcome);
            match outcome.foul() {
                Some(foul) => self.fouls.add(foul),
                None => self.finished[shots] += 1,
            }
            self.worst = self.worst.max((shots, Reverse(outcome.index())));
            all.add(shots as i64);
            if self.learning.as_ref().is_some_and(|learning| learning.is_first(outcome)) {
                first.add(shots as i64);
            }
            if let Some(size) = self.volley_size() {
                volleys += shots.div_ceil(size) as i64;
            }
            if let Some(games) = &mut self.within_points {
                *games += u64::from(outcome.is_within_points);
            }
        }
        self.sums.add_round(all.games, all.total);
        if let Some((_, sums)) = &mut self.volleys {
            sums.add_round(all.games, volleys);
        }
        if let Some(learning) = &mut self.learning {
            learning.add_round(first, all);
        }
        all.total
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        add_counts(&mut self.finished, &other.finished);
        self.fouls.merge(&other.fouls);
        self.sums.merge(&other.sums);
        self.worst = self.worst.max(other.worst);
        if let (Some((_, sums)), Some((_, more))) = (&mut self.volleys, &other.volleys) {
            sums.merge(more);
        }
        self.within_points = self.within_points.zip(other.within_points).map(|(a, b)| a + b);
        self.learning = Learning::merged(self.learning, other.learning);
    }

    /// Reads a tally of the same board and fleet.
    pub(crate) fn read_alike(&self, numbers: &mut Numbers<'_>) -> Result<Self, TallyError> {
        Self::read(numbers, self.area(), self.fleet_cells)
    }

    pub(super) fn read(
        numbers: &mut Numbers<'_>,
        area: usize,
        fleet_cells: usize,
    ) -> Result<Self, TallyError> {
        let mut tally = Self::of_shots(area, fleet_cells);
        tally.sums = Sums::read(numbers, area)?;
        tally.fouls = Fouls::read(numbers)?;
        tally.worst = (numbers.next(0..=area)?, Reverse(numbers.next(0..=Schedule::MAX_GAMES)?));
        numbers.fill_counts(&mut tally.finished)?;
        if numbers.skip("volleys") {
            tally.volleys = Some((numbers.next(1..=area)?, Sums::read(numbers, area)?));
        }
        let forfeits = tally.fouls.total();
        let finished: u64 = tally.finished.iter().sum();
        if numbers.skip("points") {
            tally.within_points = Some(numbers.next(0..=finished)?);
        }
        tally.learning = Learning::read(numbers, &tally.sums, area)?;
        // The sums must agree with the histogram: those of shots, as volleys of one, and of volleys.
        for (size, sums) in [(1, tally.sums)].into_iter().chain(tally.volleys) {
            let by_shots = tally.finished.iter().copied().enumerate().chain([(area, forfeits)]);
            let fired: u64 =
                by_shots.map(|(shots, games)| shots.div_ceil(size) as u64 * games).sum();
            intact(sums.games() == finished + forfeits && sums.total() == fired as i64)?;
        }
        Ok(tally)
    }

    pub(crate) fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.sums)?;
        self.fouls.write(f)?;
        let (most_shots, Reverse(worst_game)) = self.worst;
        write!(f, " {most_shots} {worst_game}")?;
        write_counts(f, &self.finished)?;
        if let Some((size, sums)) = self.volleys {
            write!(f, " volleys {size}{sums}")?;
        }
        if let Some(games) = self.within_points {
            write!(f, " points {games}")?;
        }
        if let Some(learning) = self.learning {
            write!(f, "{learning}")?;
        }
        Ok(())
    }
}
