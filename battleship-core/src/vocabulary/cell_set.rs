use core::fmt;
use core::ops::{BitAnd, BitOr, Sub};

use super::cell::{Cell, MAX_SIDE};

/// A set of cells as a bitboard, the same for a board of any size. It never allocates.
///
/// `|`, `&` and `-` give the union, intersection and difference.
///
/// ```
/// use battleship_core::{CellSet, Position};
///
/// let across: CellSet = "B1-B3".parse::<Position>()?.cells().collect();
/// let down: CellSet = "A2-C2".parse::<Position>()?.cells().collect();
/// assert_eq!((across | down).len(), 5);
/// assert_eq!((across & down).first(), Some("B2".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet {
    rows: [u32; MAX_SIDE],
}

impl CellSet {
    /// The empty set.
    pub const fn new() -> Self {
        Self { rows: [0; _] }
    }

    /// Whether the set holds `cell`.
    #[inline]
    pub const fn contains(&self, cell: Cell) -> bool {
        self.rows[cell.row()] >> cell.column() & 1 != 0
    }

    /// Adds `cell`.
    #[inline]
    pub const fn insert(&mut self, cell: Cell) {
        self.rows[cell.row()] |= 1 << cell.column();
    }

    /// Takes `cell` out.
    #[inline]
    pub const fn remove(&mut self, cell: Cell) {
        self.rows[cell.row()] &= !(1 << cell.column());
    }

    /// Takes `cell` out if it is in, and adds it if not. It is an instruction shorter than `remove`.
    #[inline]
    pub(crate) const fn flip(&mut self, cell: Cell) {
        self.rows[cell.row()] ^= 1 << cell.column();
    }

    /// The number of cells.
    pub fn len(&self) -> usize {
        self.rows.iter().map(|row| row.count_ones() as usize).sum()
    }

    /// Whether there are no cells.
    pub fn is_empty(&self) -> bool {
        *self == Self::new()
    }

    /// The first cell in reading order.
    pub fn first(&self) -> Option<Cell> {
        self.iter().next()
    }

    /// The cells in reading order.
    pub const fn iter(&self) -> Cells {
        Cells { rest: *self, row: 0 }
    }

    pub(super) fn rectangle(width: usize, height: usize) -> Self {
        let mut set = Self::new();
        set.rows[..height].fill((1 << width) - 1);
        set
    }

    fn combine(mut self, other: Self, combine_rows: impl Fn(u32, u32) -> u32) -> Self {
        for (row, other) in self.rows.iter_mut().zip(other.rows) {
            *row = combine_rows(*row, other);
        }
        self
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}

impl Extend<Cell> for CellSet {
    fn extend<I: IntoIterator<Item = Cell>>(&mut self, cells: I) {
        cells.into_iter().for_each(|cell| self.insert(cell));
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::new();
        set.extend(cells);
        set
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    fn into_iter(self) -> Cells {
        self.iter()
    }
}

impl IntoIterator for &CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    fn into_iter(self) -> Cells {
        self.iter()
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self).finish()
    }
}

/// The cells of a [`CellSet`], in reading order.
#[derive(Clone, Debug)]
pub struct Cells {
    rest: CellSet,
    row: usize,
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        loop {
            let columns = self.rest.rows.get_mut(self.row)?;
            if *columns != 0 {
                let column = columns.trailing_zeros() as usize;
                *columns &= *columns - 1;
                return Some(Cell::at(self.row, column));
            }
            self.row += 1;
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.rest.len();
        (len, Some(len))
    }
}

impl ExactSizeIterator for Cells {}

impl core::iter::FusedIterator for Cells {}
