use alloc::vec;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::{Numbers, ShotTally, TallyError, check_room, check_rounds, intact};
use crate::arena::statistics::Sums;
use crate::arena::{Estimate, Outcome, pairing_number, pairings};
use crate::vocabulary::Board;

/// The counts of a [bench](crate::arena::Contest::bench), or of some of its rounds.
///
/// `Display` and `FromStr` carry it whole between machines that run the same version.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BenchTally {
    shape: Shape,
    contenders: Vec<ShotTally>,
    /// For each pairing, the first one's shots less the second's.
    differences: Vec<Sums>,
}

/// What two tallies must share to be merged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Shape {
    contenders: usize,
    round_length: u64,
    area: usize,
    fleet_cells: usize,
}

impl BenchTally {
    /// A tally of no games, in which each contender starts with a copy of `empty`.
    pub(crate) fn of(empty: ShotTally, contenders: usize, round_length: u64) -> Self {
        Self {
            shape: Shape {
                contenders,
                round_length,
                area: empty.area(),
                fleet_cells: empty.fleet_cells,
            },
            contenders: vec![empty; contenders],
            differences: pairings(contenders).map(|_| Sums::default()).collect(),
        }
    }

    /// The games that each contender has played.
    pub fn games(&self) -> u64 {
        self.contenders.iter().map(ShotTally::games).min().unwrap_or(0)
    }

    /// Each contender's results, in the order given.
    pub fn contenders(&self) -> &[ShotTally] {
        &self.contenders
    }

    /// How many more shots a game contender `one` needed than `other`, compared fleet by fleet. It
    /// is `None` if there were no games, or these are not two of the contenders.
    pub fn difference(&self, one: usize, other: usize) -> Option<Estimate> {
        let count = self.contenders.len();
        let pairing = [one.min(other), one.max(other)];
        if one == other || pairing[1] >= count {
            return None;
        }
        let sums = self.differences[pairing_number(count, pairing)];
        if one < other { sums.mean() } else { sums.negated().mean() }
    }

    /// Counts whole rounds, given each contender's outcomes in them.
    ///
    /// # Errors
    /// Unless there is a list for each contender, all of the same games from the start of a round.
    pub fn add(&mut self, outcomes: &[impl AsRef<[Outcome]>]) -> Result<(), TallyError> {
        check_rounds(outcomes, self.shape.contenders, self.shape.round_length, self.games())?;
        self.count(outcomes);
        Ok(())
    }

    pub(crate) fn count(&mut self, outcomes: &[impl AsRef<[Outcome]>]) {
        let round_length = self.shape.round_length as usize;
        let mut totals: Vec<Vec<i64>> = Vec::new();
        for (tally, list) in self.contenders.iter_mut().zip(outcomes) {
            let rounds = list.as_ref().chunks(round_length);
            totals.push(rounds.map(|round| tally.add_round(round.iter().copied())).collect());
        }
        let games = outcomes.first().map_or(0, |list| list.as_ref().len() as u64);
        self.compare(games, &totals);
    }

    /// Adds to one contender's results, and not to the differences.
    pub(crate) fn join(&mut self, contender: usize, more: &ShotTally) {
        self.contenders[contender].merge(more);
    }

    /// Adds to the differences, given each contender's shots in the first rounds of `games`.
    /// Rounds beyond those are passed over.
    pub(crate) fn compare(&mut self, games: u64, totals: &[impl AsRef<[i64]>]) {
        let round_length = self.shape.round_length;
        for (sums, pairing) in self.differences.iter_mut().zip(pairings(totals.len())) {
            let [one, other] = pairing.map(|contender| totals[contender].as_ref());
            for (round, (one, other)) in
                (0..games.div_ceil(round_length)).zip(one.iter().zip(other))
            {
                let games_in_round = round_length.min(games - round * round_length);
                sums.add_round(games_in_round as usize, one - other);
            }
        }
    }

    /// Adds the tally of other rounds of the same bench.
    ///
    /// # Errors
    /// If it has another board, fleet, volley, round length or number of contenders. A different
    /// seed, or a round counted twice, is for the caller to notice.
    pub fn merge(&mut self, other: &Self) -> Result<(), TallyError> {
        if self.shape != other.shape || !self.volley_sizes().eq(other.volley_sizes()) {
            return Err(TallyError::Mismatch);
        }
        check_room(self.games(), other.games())?;
        for (own, more) in self.contenders.iter_mut().zip(&other.contenders) {
            own.merge(more);
        }
        for (own, more) in self.differences.iter_mut().zip(&other.differences) {
            own.merge(more);
        }
        Ok(())
    }

    fn volley_sizes(&self) -> impl Iterator<Item = Option<usize>> {
        self.contenders.iter().map(ShotTally::volley_size)
    }
}

impl fmt::Display for BenchTally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Shape { contenders, round_length, area, fleet_cells } = self.shape;
        write!(f, "bench {contenders} {round_length} {area} {fleet_cells}")?;
        self.contenders.iter().try_for_each(|tally| tally.write(f))?;
        self.differences.iter().try_for_each(|sums| write!(f, "{sums}"))
    }
}

impl FromStr for BenchTally {
    type Err = TallyError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut numbers = Numbers::after("bench", text)?;
        let contenders = numbers.next(0..=text.len())?;
        let round_length = numbers.round_length()?;
        let area = numbers.next(1..=Board::MAX_SIDE * Board::MAX_SIDE)?;
        let fleet_cells = numbers.next(1..=area)?;
        let tally = Self {
            shape: Shape { contenders, round_length, area, fleet_cells },
            contenders: (0..contenders)
                .map(|_| ShotTally::read(&mut numbers, area, fleet_cells))
                .collect::<Result<_, _>>()?,
            differences: pairings(contenders)
                .map(|_| Sums::read(&mut numbers, area))
                .collect::<Result<_, _>>()?,
        };
        let games = tally.games();
        intact(tally.contenders.iter().all(|shots| shots.games() == games))?;
        intact(tally.differences.iter().all(|sums| sums.games() == games))?;
        numbers.finish()?;
        Ok(tally)
    }
}
