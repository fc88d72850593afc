//! One ship's position in each layout of a list, in a byte or two.

use alloc::vec;
use alloc::vec::Vec;

use crate::bitboard::Axis;
use crate::vocabulary::{Board, Cell, Position, Rules};

/// The number that stands for the position with this start. It fits a byte on up to 128 cells.
#[inline]
pub(super) fn code(start: usize, axis: Axis) -> usize {
    2 * start + axis as usize
}

fn code_of(board: Board, position: Position) -> usize {
    let axis = if position.is_across() { Axis::Across } else { Axis::Down };
    code(board.index(position.start()), axis)
}

/// A column for each ship, with room for so many layouts.
pub(super) fn empty_columns(rules: &Rules, layouts: usize) -> Vec<Column> {
    rules.ships().iter().map(|ship| Column::new(rules.board(), ship.length(), layouts)).collect()
}

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Column {
    board: Board,
    /// The position that each code stands for.
    positions: Vec<Position>,
    low_bytes: Vec<u8>,
    /// Empty if every code fits a byte.
    high_bytes: Vec<u8>,
}

impl Column {
    /// An empty column for a ship of `length`, with room for so many layouts.
    pub(super) fn new(board: Board, length: usize, layouts: usize) -> Self {
        let mut positions = vec![Position::FILLER; 2 * board.area()];
        for position in board.positions(length) {
            positions[code_of(board, position)] = position;
        }
        let low_bytes = Vec::with_capacity(layouts);
        let mut column = Self { board, positions, low_bytes, high_bytes: Vec::new() };
        if column.has_high_bytes() {
            column.high_bytes.reserve_exact(layouts);
        }
        column
    }

    #[inline]
    fn has_high_bytes(&self) -> bool {
        self.positions.len() > 256
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.low_bytes.len()
    }

    #[inline]
    pub(super) fn push_code(&mut self, code: usize) {
        self.low_bytes.push(code as u8);
        if self.has_high_bytes() {
            self.high_bytes.push((code >> 8) as u8);
        }
    }

    pub(super) fn push(&mut self, position: Position) {
        self.push_code(code_of(self.board, position));
    }

    /// Repeats `code` until the column has `len` layouts.
    #[inline]
    pub(super) fn fill_to(&mut self, len: usize, code: usize) {
        self.low_bytes.resize(len, code as u8);
        if self.has_high_bytes() {
            self.high_bytes.resize(len, (code >> 8) as u8);
        }
    }

    #[inline]
    fn code(&self, layout: usize) -> usize {
        let high = self.high_bytes.get(layout).map_or(0, |&high| usize::from(high));
        high << 8 | usize::from(self.low_bytes[layout])
    }

    #[inline]
    fn codes(&self) -> impl ExactSizeIterator<Item = usize> {
        (0..self.len()).map(|layout| self.code(layout))
    }

    #[inline]
    pub(super) fn position(&self, layout: usize) -> Position {
        self.positions[self.code(layout)]
    }

    /// Adds to each layout's sum the `value` of its position, which is asked once for a position.
    pub(super) fn add_values(&self, sums: &mut [u16], value: impl Fn(Position) -> u16) {
        let values: Vec<u16> = self.positions.iter().copied().map(value).collect();
        for (sum, code) in sums.iter_mut().zip(self.codes()) {
            *sum += values[code];
        }
    }

    /// Each cell of each position, with the number of layouts that have the ship there.
    pub(super) fn uses(&self) -> impl Iterator<Item = (Cell, u32)> {
        let mut layouts = vec![0; self.positions.len()];
        self.codes().for_each(|code| layouts[code] += 1);
        let positions = self.positions.iter().zip(layouts);
        positions.flat_map(|(position, layouts)| position.cells().map(move |cell| (cell, layouts)))
    }

    /// The layouts at `indices`, unless one is past the end.
    pub(super) fn take(&self, indices: &[usize]) -> Option<Self> {
        let take = |bytes: &[u8]| -> Option<Vec<u8>> {
            indices.iter().map(|&index| bytes.get(index).copied()).collect()
        };
        Some(Self {
            positions: self.positions.clone(),
            low_bytes: take(&self.low_bytes)?,
            high_bytes: if self.has_high_bytes() { take(&self.high_bytes)? } else { Vec::new() },
            ..*self
        })
    }

    /// The layouts for which `mask` is true, of which there are `kept`.
    pub(super) fn select(&self, mask: &[bool], kept: usize) -> Self {
        let select = |bytes: &[u8]| {
            if bytes.is_empty() {
                return Vec::new();
            }
            // Every byte is written and most are overwritten, as a branch would be mispredicted.
            let mut selected = vec![0; kept + 1];
            let mut next = 0;
            for (&byte, &is_kept) in bytes.iter().zip(mask) {
                selected[next] = byte;
                next += usize::from(is_kept);
            }
            selected.truncate(kept);
            selected
        };
        Self {
            positions: self.positions.clone(),
            low_bytes: select(&self.low_bytes),
            high_bytes: select(&self.high_bytes),
            ..*self
        }
    }
}
