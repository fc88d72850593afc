//! A number for every cell or ship position, and sums over a ship's extent for all of them at once.
//!
//! Two ships clash when their boxes share a rectangle. Any rectangle has exactly one more cell and
//! inner corner than it has inner edges, so counting those *parts* with signs counts clashes, and
//! parts can be counted cell by cell with no regard to which ship they came from.

use alloc::vec::Vec;
use core::num::Wrapping;
use core::ops::{Add, BitAnd, Mul, Sub};

use crate::bitboard::Axis;
use crate::vocabulary::Rules;

/// A count that may wrap on the way, so long as the final answer fits.
pub(super) trait Lane:
    Copy
    + Default
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + BitAnd<Output = Self>
{
    const ONE: Self;

    fn get(self) -> u32;

    /// The sum of one block, which does not wrap.
    fn sum(block: &[Self]) -> u64;
}

impl Lane for Wrapping<u16> {
    const ONE: Self = Self(1);

    #[inline]
    fn get(self) -> u32 {
        self.0.into()
    }

    #[inline]
    fn sum(block: &[Self]) -> u64 {
        block.iter().map(|lane| lane.get()).sum::<u32>().into()
    }
}

impl Lane for Wrapping<u32> {
    const ONE: Self = Self(1);

    #[inline]
    fn get(self) -> u32 {
        self.0
    }

    #[inline]
    fn sum(block: &[Self]) -> u64 {
        block.iter().map(|lane| u64::from(lane.0)).sum()
    }
}

/// The first of a few planes that follow each other: one for each axis, with a number for each
/// position by its start, or one for each kind of part.
#[derive(Clone, Copy, Default)]
pub(super) struct Group(u16);

/// The positions of a ship of one length, each with a number.
#[derive(Clone, Copy)]
pub(super) struct Positions {
    pub(super) length: usize,
    pub(super) numbers: Group,
}

/// How much narrower and shorter than its box a kind of part is: cells, the edges between columns
/// and between rows, and corners, which only ships with a margin have.
const PARTS: [(usize, usize); 4] = [(0, 0), (1, 0), (0, 1), (1, 1)];

/// Planes, each the lanes of one board, which are worked on `N` lanes at a time. They lie between
/// margins of zeros, so that they can be read shifted. The first has a 1 for each open cell.
pub(super) struct Planes<L, const N: usize> {
    stride: usize,
    gap: usize,
    margin: usize,
    lanes: usize,
    in_use: usize,
    store: Vec<L>,
}

impl<L: Lane, const N: usize> Planes<L, N> {
    const OPEN: Group = Group(0);

    pub(super) fn new(rules: &Rules) -> Self {
        let stride = rules.board().width() + 1;
        let margin = ((rules.longest_ship() + 1) * stride).next_multiple_of(16);
        let lanes = super::weights::lanes(rules);
        Self { stride, gap: rules.gap(), margin, lanes, in_use: 0, store: Vec::new() }
    }

    /// Frees every plane but that of the open cells, in which it opens or closes the `changed` lanes.
    pub(super) fn restart(&mut self, changed: impl Iterator<Item = usize>) {
        self.in_use = 0;
        self.take(1);
        for lane in changed {
            let open = &mut self.store[self.margin + lane];
            *open = L::ONE - *open;
        }
    }

    /// More planes, which hold what their last user left.
    #[inline]
    pub(super) fn take(&mut self, count: usize) -> Group {
        let group = Group(self.in_use as u16);
        self.in_use += count;
        let needed = self.start(group, count);
        if self.store.len() < needed {
            self.store.resize(needed, L::default());
        }
        group
    }

    /// Where one plane of a group starts.
    #[inline]
    pub(super) fn start(&self, group: Group, plane: usize) -> usize {
        self.margin + (usize::from(group.0) + plane) * (self.lanes + self.margin)
    }

    /// The first lane of each block.
    #[inline]
    pub(super) fn blocks(&self) -> impl Iterator<Item = usize> + use<L, N> {
        (0..self.lanes / N).map(|block| block * N)
    }

    #[inline]
    pub(super) fn get(&self, group: Group, plane: usize, at: usize) -> &[L; N] {
        self.block(self.start(group, plane) + at)
    }

    #[inline]
    pub(super) fn set(&mut self, group: Group, plane: usize, at: usize, block: &[L; N]) {
        let at = self.start(group, plane) + at;
        self.store[at..at + N].copy_from_slice(block);
    }

    #[inline]
    pub(super) fn block(&self, at: usize) -> &[L; N] {
        &self.store[at..at + N].as_chunks().0[0]
    }

    /// How many kinds of part ships have under these rules.
    #[inline]
    pub(super) fn parts(&self) -> usize {
        PARTS.len() - 1 + self.gap
    }

    /// How far apart in lanes two cells are along `axis`.
    #[inline]
    pub(super) fn step(&self, axis: Axis) -> usize {
        if axis == Axis::Across { 1 } else { self.stride }
    }

    /// The size along `direction` of the box of a ship that lies along `axis`. The box takes in the
    /// gap to its right and below it.
    #[inline]
    pub(super) fn size(&self, length: usize, axis: Axis, direction: Axis) -> usize {
        self.gap + if axis == direction { length } else { 1 }
    }

    /// 1 at each position where a ship lies wholly on open cells, and 0 elsewhere.
    pub(super) fn places(&mut self, length: usize) -> Group {
        let places = self.take(2);
        for at in self.blocks() {
            for axis in Axis::BOTH {
                // A one-cell ship has one orientation.
                let exists = length > 1 || axis == Axis::Across;
                let mut starts = [if exists { L::ONE } else { L::default() }; N];
                for along in 0..length {
                    let open = self.get(Self::OPEN, 0, at + along * self.step(axis));
                    combine(&mut starts, open, L::bitand);
                }
                self.set(places, axis as usize, at, &starts);
            }
        }
        places
    }

    /// The sum of the numbers of all positions.
    pub(super) fn total(&self, numbers: Group) -> L {
        let plane = |axis| &self.store[self.start(numbers, axis as usize)..][..self.lanes];
        let total = |axis| plane(axis).iter().fold(L::default(), |sum, &lane| sum + lane);
        total(Axis::Across) + total(Axis::Down)
    }

    /// Adds to `sum`, for each part of one kind, the numbers of the positions that include it.
    #[inline]
    pub(super) fn spread(&self, sum: &mut [L; N], ship: Positions, part: usize, at: usize) {
        for axis in Axis::BOTH {
            let at = self.start(ship.numbers, axis as usize) + at;
            let (columns, rows) = self.extent(ship.length, axis, part);
            for row in 0..rows {
                for column in 0..columns {
                    combine(sum, self.block(at - row * self.stride - column), L::add);
                }
            }
        }
    }

    /// Takes from `sum`, for each position, the signed sum of its parts' numbers. After a spread,
    /// that is the sum over the positions that clash with it.
    #[inline]
    pub(super) fn deduct(
        &self,
        sum: &mut [L; N],
        parts: Group,
        length: usize,
        axis: Axis,
        at: usize,
    ) {
        for (part, (narrower, shorter)) in PARTS.into_iter().enumerate().take(self.parts()) {
            let at = self.start(parts, part) + at;
            let (columns, rows) = self.extent(length, axis, part);
            let is_edge = narrower != shorter;
            for row in 0..rows {
                for column in 0..columns {
                    let term = self.block(at + row * self.stride + column);
                    if is_edge { combine(sum, term, L::add) } else { combine(sum, term, L::sub) }
                }
            }
        }
    }

    /// The columns and rows of a ship's parts of one kind.
    #[inline]
    fn extent(&self, length: usize, axis: Axis, part: usize) -> (usize, usize) {
        let [columns, rows] = Axis::BOTH.map(|direction| self.size(length, axis, direction));
        (columns - PARTS[part].0, rows - PARTS[part].1)
    }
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
pub(super) fn add_product<L: Lane, const N: usize>(sum: &mut [L; N], one: &[L; N], other: &[L; N]) {
    for lane in 0..N {
        sum[lane] = sum[lane] + one[lane] * other[lane];
    }
}
