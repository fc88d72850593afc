//! A number for every cell or ship position, and sums over a ship's extent for all of them at once.
//!
//! Two ships clash when their boxes share a rectangle. Any rectangle has exactly one more cell and
//! inner corner than it has inner edges, so counting those *parts* with signs counts clashes, and
//! parts can be counted cell by cell with no regard to which ship they came from.

use alloc::vec;
use alloc::vec::Vec;
use core::array;
use core::num::Wrapping;
use core::ops::{Add, Mul, Sub};

use crate::Rules;
use crate::bitboard::Axis;

/// A count that may wrap on the way, so long as the final answer fits.
pub(super) trait Lane:
    Copy + Default + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self>
{
    const ONE: Self;

    fn get(self) -> u32;
}

impl Lane for Wrapping<u16> {
    const ONE: Self = Self(1);

    #[inline]
    fn get(self) -> u32 {
        self.0.into()
    }
}

impl Lane for Wrapping<u32> {
    const ONE: Self = Self(1);

    #[inline]
    fn get(self) -> u32 {
        self.0
    }
}

/// The lanes of one board between margins of zeros, so that they can be read shifted.
pub(super) type Plane<L> = Vec<L>;

/// A number for each position of a ship: a plane for each axis, by the position's start.
pub(super) type Places<L> = [Plane<L>; 2];

/// A number for each part: a plane for each of [`PARTS`].
pub(super) type Parts<L> = [Plane<L>; 4];

/// How much narrower and shorter than its box a kind of part is: cells, the edges between columns
/// and between rows, and corners, which only ships with a margin have.
const PARTS: [(usize, usize); 4] = [(0, 0), (1, 0), (0, 1), (1, 1)];

/// The shape of the planes, which are worked on `N` lanes at a time.
#[derive(Clone, Copy)]
pub(super) struct Geometry<const N: usize> {
    stride: usize,
    gap: usize,
    pub(super) margin: usize,
    lanes: usize,
}

#[expect(clippy::inline_always, reason = "a block must stay in vector registers")]
impl<const N: usize> Geometry<N> {
    pub(super) fn new(rules: &Rules) -> Self {
        let stride = rules.board().width() + 1;
        let longest = rules.ships().iter().map(crate::Ship::length).max().unwrap_or(0);
        let margin = ((longest + 1) * stride).next_multiple_of(16);
        Self { stride, gap: rules.gap(), margin, lanes: super::weights::lanes(rules) }
    }

    pub(super) fn plane<L: Lane>(self) -> Plane<L> {
        vec![L::default(); self.lanes + 2 * self.margin]
    }

    /// Where each block starts in a plane.
    #[inline(always)]
    pub(super) fn blocks(self) -> impl Iterator<Item = usize> {
        (0..self.lanes / N).map(move |block| self.margin + block * N)
    }

    /// The kinds of part that ships have under these rules.
    #[inline(always)]
    pub(super) fn parts(self) -> core::ops::Range<usize> {
        0..PARTS.len() - 1 + self.gap
    }

    /// Ones where a ship lies wholly on the ones of `open`.
    #[inline(always)]
    pub(super) fn starts<L: Lane>(
        self,
        open: &[L],
        length: usize,
        axis: Axis,
        at: usize,
    ) -> [L; N] {
        if length == 1 && axis == Axis::Down {
            return [L::default(); N];
        }
        let step = if axis == Axis::Across { 1 } else { self.stride };
        let mut starts = read(open, at);
        for along in 1..length {
            starts = zip(starts, read(open, at + along * step), L::mul);
        }
        starts
    }

    /// Adds to `sum`, for each part of one kind, the numbers of the positions that include it.
    #[inline(always)]
    pub(super) fn spread<L: Lane>(
        self,
        mut sum: [L; N],
        (places, length): (&Places<L>, usize),
        part: usize,
        at: usize,
    ) -> [L; N] {
        for axis in Axis::BOTH {
            let (columns, rows) = self.extent(length, axis, part);
            for row in 0..rows {
                for column in 0..columns {
                    let start = at - row * self.stride - column;
                    sum = zip(sum, read(&places[axis as usize], start), L::add);
                }
            }
        }
        sum
    }

    /// For each position, the signed sum of its parts' numbers. After a spread, that is the sum
    /// over the positions that clash with it.
    #[inline(always)]
    pub(super) fn gather<L: Lane>(
        self,
        parts: &Parts<L>,
        length: usize,
        axis: Axis,
        at: usize,
    ) -> [L; N] {
        let mut sum = [L::default(); N];
        for part in self.parts() {
            let (columns, rows) = self.extent(length, axis, part);
            let is_edge = PARTS[part].0 != PARTS[part].1;
            for row in 0..rows {
                for column in 0..columns {
                    let term = read(&parts[part], at + row * self.stride + column);
                    sum = if is_edge { zip(sum, term, L::sub) } else { zip(sum, term, L::add) };
                }
            }
        }
        sum
    }

    /// The columns and rows of a ship's parts of one kind. Its box takes in the gap to its right
    /// and below it.
    #[inline(always)]
    fn extent(self, length: usize, axis: Axis, part: usize) -> (usize, usize) {
        let (columns, rows) = if axis == Axis::Across { (length, 1) } else { (1, length) };
        (columns + self.gap - PARTS[part].0, rows + self.gap - PARTS[part].1)
    }
}

#[inline]
pub(super) fn read<L: Lane, const N: usize>(plane: &[L], at: usize) -> [L; N] {
    let block = &plane[at..at + N];
    array::from_fn(|lane| block[lane])
}

#[inline]
pub(super) fn write<L: Lane, const N: usize>(plane: &mut [L], at: usize, block: [L; N]) {
    plane[at..at + N].copy_from_slice(&block);
}

#[inline]
pub(super) fn zip<L: Lane, const N: usize>(
    a: [L; N],
    b: [L; N],
    combine: impl Fn(L, L) -> L,
) -> [L; N] {
    array::from_fn(|lane| combine(a[lane], b[lane]))
}

#[inline]
pub(super) fn total<L: Lane, const N: usize>(block: [L; N]) -> L {
    block.into_iter().fold(L::default(), L::add)
}
