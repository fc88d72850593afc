use core::array::from_fn;
use core::ops::{BitAnd, BitOr, BitXor, Not};

use super::Bits;
use crate::vocabulary::Board;

const WORDS: usize = (Board::MAX_SIDE * Board::MAX_SIDE).div_ceil(64);

/// Enough bits for the largest board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Wide([u64; WORDS]);

impl Wide {
    /// The word at `index`, with zeros beyond both ends.
    #[inline]
    fn word(&self, index: usize) -> u128 {
        self.0.get(index).map_or(0, |&word| word.into())
    }
}

impl Bits for Wide {
    const EMPTY: Self = Self([0; WORDS]);
    const CAPACITY: usize = 64 * WORDS;

    #[inline]
    fn bit(index: usize) -> Self {
        let mut bits = Self::EMPTY;
        bits.0[index / 64] = 1 << (index % 64);
        bits
    }

    #[inline]
    fn has(self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 != 0
    }

    #[inline]
    fn count(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    fn low_word(self) -> u32 {
        self.0[0] as u32
    }

    #[inline]
    fn lowest(self) -> usize {
        let word = self.0.iter().position(|&word| word != 0).unwrap_or(0);
        64 * word + self.0[word].trailing_zeros() as usize
    }

    #[inline]
    fn without_lowest(mut self) -> Self {
        if let Some(word) = self.0.iter_mut().find(|word| **word != 0) {
            *word &= *word - 1;
        }
        self
    }

    #[inline]
    fn offset(self, distance: usize) -> Self {
        let by_words = Self(from_fn(|word| self.word(word.wrapping_sub(distance / 64)) as u64));
        by_words.forward(distance % 64)
    }

    #[inline]
    fn forward(self, step: usize) -> Self {
        let pair = |word: usize| self.word(word) << 64 | self.word(word.wrapping_sub(1));
        Self(from_fn(|word| (pair(word) << (step % 64) >> 64) as u64))
    }

    #[inline]
    fn back(self, step: usize) -> Self {
        let pair = |word: usize| self.word(word + 1) << 64 | self.word(word);
        Self(from_fn(|word| (pair(word) >> (step % 64)) as u64))
    }

    #[inline]
    fn nth(self, mut below: usize) -> Option<usize> {
        for (index, word) in self.0.into_iter().enumerate() {
            match below.checked_sub(word.count_ones() as usize) {
                Some(rest) => below = rest,
                None => return Some(64 * index + u128::from(word).nth(below)?),
            }
        }
        None
    }

    #[inline]
    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }
}

macro_rules! word_by_word {
    ($($operator:ident $method:ident),+) => {$(
        impl $operator for Wide {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(from_fn(|word| self.0[word].$method(other.0[word])))
            }
        }
    )+};
}

word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for Wide {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0.map(Not::not))
    }
}
