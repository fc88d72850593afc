use core::fmt;

use super::{Numbers, TallyError, add_counts, write_counts};
use crate::arena::Foul;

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
        add_counts(&mut self.0, &other.0);
    }

    pub(super) fn read(numbers: &mut Numbers<'_>) -> Result<Self, TallyError> {
        let mut fouls = Self::default();
        numbers.fill_counts(&mut fouls.0)?;
        Ok(fouls)
    }

    pub(super) fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_counts(f, &self.0)
    }
}
