//! Counts that take the same room however many games they hold, and merge exactly.

mod bench;
mod duel;
mod fouls;
pub(super) mod learning;
mod shots;

use core::fmt;
use core::iter::Peekable;
use core::ops::RangeInclusive;
use core::str::{FromStr, SplitAsciiWhitespace};

pub use bench::BenchTally;
pub use duel::{DuelTally, PairTally, Standing};
pub use fouls::Fouls;
pub use shots::ShotTally;

use super::{Outcome, Schedule};

/// Why a tally can't be read or added to. It is left as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TallyError {
    /// The games are of a run with other rules, players or rounds.
    #[error("the games are not of the same run")]
    Mismatch,
    /// The outcomes start within a round, skip games, or differ in their games.
    #[error("the outcomes are not the same whole rounds for everyone")]
    NotWholeRounds,
    /// The sum would have more games than any schedule.
    #[error("a tally holds {} games at most", Schedule::MAX_GAMES)]
    Full,
    /// The text is not one that a tally wrote.
    #[error("the tally is damaged")]
    Damaged,
}

/// Checks that there are `expected` lists of outcomes, all of the same rounds, and room for them.
fn check_rounds(
    lists: &[impl AsRef<[Outcome]>],
    expected: usize,
    round_length: u64,
    games_held: u64,
) -> Result<(), TallyError> {
    if lists.len() != expected {
        return Err(TallyError::Mismatch);
    }
    let first_list = lists.first().map_or(&[][..], AsRef::as_ref);
    let start = first_list.first().map_or(0, |outcome| outcome.index());
    let games = start..start + first_list.len() as u64;
    let has_the_games = |list: &[Outcome]| list.iter().map(|game| game.index()).eq(games.clone());
    if !start.is_multiple_of(round_length) || !lists.iter().map(AsRef::as_ref).all(has_the_games) {
        return Err(TallyError::NotWholeRounds);
    }
    check_room(games_held, first_list.len() as u64)
}

fn check_room(games_held: u64, more: u64) -> Result<(), TallyError> {
    if games_held + more <= Schedule::MAX_GAMES { Ok(()) } else { Err(TallyError::Full) }
}

fn add_counts(counts: &mut [u64], others: &[u64]) {
    for (count, more) in counts.iter_mut().zip(others) {
        *count += more;
    }
}

fn write_counts(f: &mut fmt::Formatter<'_>, counts: &[u64]) -> fmt::Result {
    counts.iter().try_for_each(|count| write!(f, " {count}"))
}

/// Refuses the text as damaged unless a condition `holds`.
pub(super) fn intact(holds: bool) -> Result<(), TallyError> {
    if holds { Ok(()) } else { Err(TallyError::Damaged) }
}

/// The text form of a tally: a word, and then whole numbers.
pub(crate) struct Numbers<'a>(Peekable<SplitAsciiWhitespace<'a>>);

impl<'a> Numbers<'a> {
    pub(super) fn after(word: &str, text: &'a str) -> Result<Self, TallyError> {
        let mut numbers = Self(text.split_ascii_whitespace().peekable());
        intact(numbers.skip(word))?;
        Ok(numbers)
    }

    /// Passes over `word`, if it comes next.
    pub(super) fn skip(&mut self, word: &str) -> bool {
        self.0.next_if_eq(&word).is_some()
    }

    pub(super) fn next<T: FromStr + PartialOrd>(
        &mut self,
        allowed: RangeInclusive<T>,
    ) -> Result<T, TallyError> {
        let number = self.0.next().and_then(|word| word.parse().ok());
        number.filter(|number| allowed.contains(number)).ok_or(TallyError::Damaged)
    }

    /// Reads what [`write_counts`] wrote.
    fn fill_counts(&mut self, counts: &mut [u64]) -> Result<(), TallyError> {
        for count in counts {
            *count = self.next(0..=Schedule::MAX_GAMES)?;
        }
        Ok(())
    }

    fn round_length(&mut self) -> Result<u64, TallyError> {
        self.next(1..=2 * Schedule::MAX_MATCH_LENGTH)
    }

    pub(super) fn finish(mut self) -> Result<(), TallyError> {
        intact(self.0.next().is_none())
    }
}
