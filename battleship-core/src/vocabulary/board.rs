use core::fmt;

use super::{Cell, CellSet, Direction, Position};

/// The size of a board, written `WxH`: columns by rows, each from 1 to 26.
///
/// ```
/// use battleship_core::Board;
///
/// let board: Board = "7x4".parse()?;
/// assert!(board.contains("D7".parse()?));
/// assert!(!board.contains("G4".parse()?));
/// assert_eq!(board.positions(5).count(), 12);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    /// The width in the low byte and the height above it, which compare in one instruction.
    sides: u16,
}

impl Board {
    /// The most rows or columns that a board can have.
    pub const MAX_SIDE: usize = super::cell::MAX_SIDE;

    pub(crate) const STANDARD: Self = Self::sized(10, 10);

    /// Stands for no board. It is quicker to compare than an `Option`.
    pub(crate) const NONE: Self = Self::sized(0, 0);

    pub(super) const fn sized(width: usize, height: usize) -> Self {
        Self { sides: u16::from_le_bytes([width as u8, height as u8]) }
    }

    /// The number of columns.
    #[inline]
    pub const fn width(self) -> usize {
        self.sides.to_le_bytes()[0] as usize
    }

    /// The number of rows.
    #[inline]
    pub const fn height(self) -> usize {
        self.sides.to_le_bytes()[1] as usize
    }

    /// The number of cells.
    #[inline]
    pub const fn area(self) -> usize {
        self.width() * self.height()
    }

    /// Whether `cell` is on this board.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row() < self.height() && cell.column() < self.width()
    }

    /// The bottom right corner.
    pub const fn last_cell(self) -> Cell {
        Cell::at(self.height() - 1, self.width() - 1)
    }

    /// Every cell.
    pub fn cells(self) -> CellSet {
        CellSet::rectangle(self.width(), self.height())
    }

    /// The cells of this board that share a side with `cell`, in reading order.
    pub fn neighbors(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        Direction::ALL
            .into_iter()
            .filter_map(move |direction| cell.step(direction, 1))
            .filter(move |&neighbor| self.contains(neighbor))
    }

    /// Every position of a ship of `length` on the empty board: across, then down.
    pub fn positions(self, length: usize) -> impl ExactSizeIterator<Item = Position> + Clone {
        let positions = Positions::new(self, length);
        (0..positions.count()).map(move |index| positions.get(index))
    }

    /// Where `cell` comes in reading order.
    #[inline]
    pub(crate) const fn index(self, cell: Cell) -> usize {
        cell.row() * self.width() + cell.column()
    }

    #[inline]
    pub(crate) const fn cell(self, index: usize) -> Cell {
        // Division is faster in 32 bits.
        let index = index as u32;
        let width = self.width() as u32;
        Cell::at((index / width) as usize, (index % width) as usize)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::text::pad(f, format_args!("{}x{}", self.width(), self.height()))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A numbering of one ship's positions. Seeded fleets depend on it, so it must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Positions {
    across: u16,
    count: u16,
    starts_in_a_row: u8,
    width: u8,
    reach: u8,
}

impl Positions {
    #[inline]
    pub(crate) const fn new(board: Board, length: usize) -> Self {
        let starts_in_a_row =
            if length > 0 { (board.width() + 1).saturating_sub(length) } else { 0 };
        // A one-cell ship has one orientation.
        let starts_in_a_column =
            if length > 1 { (board.height() + 1).saturating_sub(length) } else { 0 };
        let across = starts_in_a_row * board.height();
        Self {
            across: across as u16,
            count: (across + starts_in_a_column * board.width()) as u16,
            starts_in_a_row: starts_in_a_row as u8,
            width: board.width() as u8,
            reach: length.saturating_sub(1) as u8,
        }
    }

    #[inline]
    pub(crate) const fn count(self) -> usize {
        self.count as usize
    }

    #[inline]
    pub(crate) const fn get(self, index: usize) -> Position {
        // All ones or all zeros. A branch on a random index would be mispredicted half the time.
        let down = ((index as u16 >= self.across) as u16).wrapping_neg();
        let index = index as u16 - (self.across & down);
        let per_row = self.width as u16 & down | self.starts_in_a_row as u16 & !down;
        let row = (index / per_row) as usize;
        let column = (index % per_row) as usize;
        let below = (self.reach as u16 & down) as usize;
        let right = self.reach as usize - below;
        Position::between(Cell::at(row, column), Cell::at(row + below, column + right))
    }
}
