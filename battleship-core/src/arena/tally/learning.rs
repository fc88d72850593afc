use core::fmt;

use super::{Numbers, TallyError, intact};
use crate::arena::statistics::Sums;
use crate::arena::{Outcome, Schedule};

/// The first game of each match, counted apart from the later ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Learning {
    match_length: u64,
    pub(crate) first: Sums,
    pub(crate) later: Sums,
}

/// Some games of a round, and what they came to.
#[derive(Clone, Copy, Default)]
pub(super) struct Subtotal {
    pub(super) games: usize,
    pub(super) total: i64,
}

impl Subtotal {
    #[inline]
    pub(super) const fn add(&mut self, value: i64) {
        self.games += 1;
        self.total += value;
    }
}

impl Learning {
    /// `None` if a match has no later games.
    pub(super) fn new(match_length: u64) -> Option<Self> {
        let empty = Sums::default();
        (match_length > 1).then_some(Self { match_length, first: empty, later: empty })
    }

    #[inline]
    pub(super) const fn is_first(&self, outcome: Outcome) -> bool {
        outcome.index().is_multiple_of(self.match_length)
    }

    pub(super) fn add_round(&mut self, first: Subtotal, all: Subtotal) {
        self.first.add_round(first.games, first.total);
        self.later.add_round(all.games - first.games, all.total - first.total);
    }

    /// The sum of two, which is unknown if either is from a version that didn't count this.
    pub(super) fn merged(one: Option<Self>, other: Option<Self>) -> Option<Self> {
        let mut sum = one?;
        let more = other.filter(|more| more.match_length == sum.match_length)?;
        sum.first.merge(&more.first);
        sum.later.merge(&more.later);
        Some(sum)
    }

    /// Reads what `Display` wrote, if that comes next. It must add up to `whole`.
    pub(super) fn read(
        numbers: &mut Numbers<'_>,
        whole: &Sums,
        most_in_a_game: usize,
    ) -> Result<Option<Self>, TallyError> {
        if !numbers.skip("match") {
            return Ok(None);
        }
        let match_length = numbers.next(2..=Schedule::MAX_MATCH_LENGTH)?;
        let first = Sums::read(numbers, most_in_a_game)?;
        let later = Sums::read(numbers, most_in_a_game)?;
        intact(first.games() + later.games() == whole.games())?;
        intact(first.total() >= 0 && later.total() >= 0)?;
        intact(first.total() + later.total() == whole.total())?;
        Ok(Some(Self { match_length, first, later }))
    }
}

impl fmt::Display for Learning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, " match {}{}{}", self.match_length, self.first, self.later)
    }
}
