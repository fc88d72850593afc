use core::fmt;

use super::{Numbers, TallyError};
use crate::arena::{Foul, Schedule};

/// The games that a contender forfeited, by kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fouls([u64; Foul::ALL.len()]);

impl Fouls {
    /// The forfeits of every kind.
    pub fn total(&self) -> u64 {
        self.0.iter().sum()
    }

    /// Each kind that occurred, and how often.
    pub fn by_kind(&self) -> impl Iterator<Item = (Foul, u64)> + use<> {
        Foul::ALL.iter().copied().zip(self.0).filter(|&(_, count)| count > 0)
    }

    pub(super) const fn add(&mut self, foul: Foul) {
        self.0[foul as usize] += 1;
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(count, more)| *count += more);
    }

    pub(super) fn read(numbers: &mut Numbers<'_>) -> Result<Self, TallyError> {
        let mut fouls = Self::default();
        for count in &mut fouls.0 {
            *count = numbers.next(0..=Schedule::MAX_GAMES)?;
        }
        Ok(fouls)
    }

    pub(super) fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|count| write!(f, " {count}"))
    }
}
