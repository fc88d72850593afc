//! Cell sets packed in reading order for one board, on which whole rows and columns of ship
//! positions are tested at once by shifting. Code written over [`Bits`] is compiled twice: for
//! `u128`, which holds boards up to 11x11, and for [`Wide`], which holds any.

mod counter;
mod grid;
mod plane;
mod wide;

use core::fmt::Debug;
use core::ops::{BitAnd, BitOr, BitXor, Not};

pub(crate) use counter::Counter;
pub(crate) use grid::{Axis, Grid};
pub(crate) use plane::{Block, Plane};
pub(crate) use wide::Wide;

/// A set of cells, with a bit for each in reading order.
pub(crate) trait Bits:
    Copy
    + Ord
    + Debug
    + Send
    + Sync
    + 'static
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
{
    const EMPTY: Self;
    const CAPACITY: usize;

    fn bit(index: usize) -> Self;

    fn has(self, index: usize) -> bool;

    fn count(self) -> usize;

    /// The lowest 32 bits.
    fn low_word(self) -> u32;

    /// The lowest bit's index. The set must not be empty.
    fn lowest(self) -> usize;

    fn without_lowest(self) -> Self;

    /// Moves every bit up by any `distance` within the capacity.
    fn offset(self, distance: usize) -> Self;

    /// Moves every bit up by at most a row.
    fn forward(self, step: usize) -> Self;

    /// Moves every bit down by at most a row.
    fn back(self, step: usize) -> Self;

    #[inline]
    fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    #[inline]
    fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    fn is_within(self, other: Self) -> bool {
        !self.meets(!other)
    }

    #[inline]
    fn first(self) -> Option<usize> {
        (!self.is_empty()).then(|| self.lowest())
    }

    /// This set, or `other` if this one is empty.
    #[inline]
    fn or_else(self, other: Self) -> Self {
        core::hint::select_unpredictable(self.is_empty(), other, self)
    }

    /// The index of the bit that has `below` others below it.
    #[inline]
    fn nth(self, below: usize) -> Option<usize> {
        self.indices().nth(below)
    }

    #[inline]
    fn indices(mut self) -> impl Iterator<Item = usize> {
        core::iter::from_fn(move || {
            let index = self.first()?;
            self = self.without_lowest();
            Some(index)
        })
    }
}

/// A step is always below 32. The mask tells the compiler so, which makes the shift cheaper.
const STEP_MASK: usize = 31;

impl Bits for u128 {
    const EMPTY: Self = 0;
    const CAPACITY: usize = 128;

    #[inline]
    fn bit(index: usize) -> Self {
        1 << index
    }

    #[inline]
    fn has(self, index: usize) -> bool {
        self >> index & 1 != 0
    }

    #[inline]
    fn count(self) -> usize {
        self.count_ones() as usize
    }

    #[inline]
    fn low_word(self) -> u32 {
        self as u32
    }

    #[inline]
    fn lowest(self) -> usize {
        self.trailing_zeros() as usize
    }

    #[inline]
    fn without_lowest(self) -> Self {
        self & self.wrapping_sub(1)
    }

    #[inline]
    fn offset(self, distance: usize) -> Self {
        self << distance
    }

    #[inline]
    fn forward(self, step: usize) -> Self {
        self << (step & STEP_MASK)
    }

    #[inline]
    fn back(self, step: usize) -> Self {
        self >> (step & STEP_MASK)
    }
}
