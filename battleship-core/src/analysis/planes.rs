//! A number for every cell or ship position, and sums over a ship's extent for all of them at once.
//!
//! Two ships clash when their boxes share a rectangle. Any rectangle has exactly one more cell and
//! inner corner than it has inner edges, so counting those *parts* with signs counts clashes, and
//! parts can be counted cell by cell with no regard to which ship they came from.

use alloc::vec;
use alloc::vec::Vec;
use core::num::Wrapping;
use core::ops::{Add, Mul, Sub};

use crate::bitboard::Axis;
use crate::vocabulary::Rules;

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
pub(super) type ByPosition<L> = [Plane<L>; 2];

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

impl<const N: usize> Geometry<N> {
    pub(super) fn new(rules: &Rules) -> Self {
        let stride = rules.board().width() + 1;
        let margin = ((rules.longest_ship() + 1) * stride).next_multiple_of(16);
        Self { stride, gap: rules.gap(), margin, lanes: super::weights::lanes(rules) }
    }

    pub(super) fn plane<L: Lane>(self) -> Plane<L> {
        vec![L::default(); self.lanes + 2 * self.margin]
    }

    /// Where each block starts in a plane.
    #[inline]
    pub(super) fn blocks(self) -> impl Iterator<Item = usize> {
        (0..self.lanes / N).map(move |block| self.margin + block * N)
    }

    /// The kinds of part that ships have under these rules.
    #[inline]
    pub(super) fn parts(self) -> core::ops::Range<usize> {
        0..PARTS.len() - 1 + self.gap
    }

    /// Sets `starts` to one where a ship lies wholly on the ones of `open`.
    #[inline]
    pub(super) fn find_starts<L: Lane>(
        self,
        starts: &mut [L; N],
        open: &[L],
        length: usize,
        axis: Axis,
        at: usize,
    ) {
        // A one-cell ship has one orientation.
        if length == 1 && axis == Axis::Down {
            starts.fill(L::default());
            return;
        }
        let step = if axis == Axis::Across { 1 } else { self.stride };
        *starts = *block(open, at);
        for along in 1..length {
            combine(starts, block(open, at + along * step), L::mul);
        }
    }

    /// Adds to `sum`, for each part of one kind, the numbers of the positions that include it.
    #[inline]
    pub(super) fn spread<L: Lane>(
        self,
        sum: &mut [L; N],
        places: &ByPosition<L>,
        length: usize,
        part: usize,
        at: usize,
    ) {
        for axis in Axis::BOTH {
            let (columns, rows) = self.extent(length, axis, part);
            for row in 0..rows {
                for column in 0..columns {
                    let start = at - row * self.stride - column;
                    combine(sum, block(&places[axis as usize], start), L::add);
                }
            }
        }
    }

    /// Adds to `sum`, for each position, the signed sum of its parts' numbers. After a spread, that
    /// is the sum over the positions that clash with it.
    #[inline]
    pub(super) fn gather<L: Lane>(
        self,
        sum: &mut [L; N],
        parts: &Parts<L>,
        length: usize,
        axis: Axis,
        at: usize,
    ) {
        for part in self.parts() {
            let (columns, rows) = self.extent(length, axis, part);
            let is_edge = PARTS[part].0 != PARTS[part].1;
            for row in 0..rows {
                for column in 0..columns {
                    let term = block(&parts[part], at + row * self.stride + column);
                    if is_edge { combine(sum, term, L::sub) } else { combine(sum, term, L::add) }
                }
            }
        }
    }

    /// The columns and rows of a ship's parts of one kind. Its box takes in the gap to its right
    /// and below it.
    #[inline]
    fn extent(self, length: usize, axis: Axis, part: usize) -> (usize, usize) {
        let (columns, rows) = if axis == Axis::Across { (length, 1) } else { (1, length) };
        (columns + self.gap - PARTS[part].0, rows + self.gap - PARTS[part].1)
    }
}

#[inline]
pub(super) fn block<L, const N: usize>(plane: &[L], at: usize) -> &[L; N] {
    &plane[at..at + N].as_chunks().0[0]
}

#[inline]
pub(super) fn block_mut<L, const N: usize>(plane: &mut [L], at: usize) -> &mut [L; N] {
    &mut plane[at..at + N].as_chunks_mut().0[0]
}

#[inline]
pub(super) fn combine<L: Lane, const N: usize>(
    into: &mut [L; N],
    with: &[L; N],
    how: impl Fn(L, L) -> L,
) {
    for (into, &with) in into.iter_mut().zip(with) {
        *into = how(*into, with);
    }
}

#[inline]
pub(super) fn total<L: Lane>(block: &[L]) -> L {
    block.iter().fold(L::default(), |sum, &lane| sum + lane)
}
