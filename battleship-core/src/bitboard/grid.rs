use alloc::vec::Vec;

use super::Bits;
use crate::vocabulary::{Board, Cell, CellSet, Position};

/// The way that a ship lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    Across,
    Down,
}

impl Axis {
    pub(crate) const BOTH: [Self; 2] = [Self::Across, Self::Down];

    pub(crate) const fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

/// A ship of one length lying one way.
#[derive(Clone, Copy, Debug)]
struct Shape<B> {
    /// The ship's cells when it starts at the top left.
    cells: B,
    /// Where it can start on the empty board.
    starts: B,
}

/// The geometry of one board in bits. A ship's start is its top or left end.
#[derive(Clone, Debug)]
pub(crate) struct Grid<B> {
    pub(crate) board: Board,
    pub(crate) all: B,
    not_first_column: B,
    not_last_column: B,
    shapes_by_length: Vec<[Shape<B>; 2]>,
}

impl<B: Bits> Grid<B> {
    pub(crate) fn new(board: Board) -> Self {
        let width = board.width();
        let height = board.height();
        let rectangle = |columns: usize, rows: usize| {
            let row = (0..columns).fold(B::EMPTY, |row, column| row | B::bit(column));
            (0..rows).fold(B::EMPTY, |rows, _| rows.forward(width) | row)
        };
        let shape = |columns: usize, rows: usize| Shape {
            cells: rectangle(columns, rows),
            starts: rectangle(
                (width + 1).saturating_sub(columns),
                (height + 1).saturating_sub(rows),
            ),
        };
        let nowhere = Shape { cells: B::EMPTY, starts: B::EMPTY };
        let shapes = |length| match length {
            0 => [nowhere; 2],
            1 => [shape(1, 1), nowhere],
            _ => [shape(length, 1), shape(1, length)],
        };
        let not_last_column = rectangle(width - 1, height);
        Self {
            board,
            all: rectangle(width, height),
            not_first_column: not_last_column.forward(1),
            not_last_column,
            shapes_by_length: (0..=width.max(height)).map(shapes).collect(),
        }
    }

    /// How far apart in bits two cells of a ship are.
    #[inline]
    pub(crate) fn step(&self, axis: Axis) -> usize {
        match axis {
            Axis::Across => 1,
            Axis::Down => self.board.width(),
        }
    }

    /// The cells of the ship that starts at `start`.
    #[inline]
    pub(crate) fn ship(&self, start: usize, length: usize, axis: Axis) -> B {
        self.shapes_by_length[length][axis as usize].cells.offset(start)
    }

    /// Where a ship can start so as to lie wholly in `open`.
    #[inline]
    pub(crate) fn starts(&self, open: B, length: usize, axis: Axis) -> B {
        let within = (1..length).fold(open, |starts, _| open & starts.back(self.step(axis)));
        within & self.shapes_by_length[length][axis as usize].starts
    }

    /// The cells that the ships at `starts` cover.
    #[inline]
    pub(crate) fn covered(&self, starts: B, length: usize, axis: Axis) -> B {
        (1..length).fold(starts, |cells, _| starts | cells.forward(self.step(axis)))
    }

    /// Every ship that lies wholly in `open` and covers at least one of `wanted`.
    #[inline]
    pub(crate) fn ships_through(
        &self,
        wanted: B,
        open: B,
        length: usize,
    ) -> impl Iterator<Item = B> {
        let across = self.starts_through(wanted, open, length, Axis::Across);
        let down = self.starts_through(wanted, open, length, Axis::Down);
        self.ships_at([across, down], length)
    }

    /// The starts of [`Self::ships_through`] that lie along `axis`.
    #[inline]
    pub(crate) fn starts_through(&self, wanted: B, open: B, length: usize, axis: Axis) -> B {
        let reaching = (1..length).fold(wanted, |starts, _| wanted | starts.back(self.step(axis)));
        reaching & self.starts(open, length, axis)
    }

    /// Where a ship can start so as to lie wholly in `open`: across, and down.
    #[inline]
    pub(crate) fn all_starts(&self, open: B, length: usize) -> [B; 2] {
        [self.starts(open, length, Axis::Across), self.starts(open, length, Axis::Down)]
    }

    /// For each length that has its bit in `lengths`, how many ships lie wholly in `open`.
    pub(crate) fn rooms(&self, open: B, lengths: u32) -> [u16; Board::MAX_SIDE + 1] {
        let longest = lengths.checked_ilog2().unwrap_or(0) as usize;
        let mut rooms = [0; _];
        for axis in Axis::BOTH {
            let mut within = open;
            for (length, room) in (1..=longest).zip(&mut rooms[1..]) {
                if lengths >> length & 1 != 0 {
                    let starts = within & self.shapes_by_length[length][axis as usize].starts;
                    *room += starts.count() as u16;
                }
                within = open & within.back(self.step(axis));
            }
        }
        rooms
    }

    /// Every ship that lies wholly in `open`.
    #[inline]
    pub(crate) fn ships_within(&self, open: B, length: usize) -> impl Iterator<Item = B> {
        self.ships_at(self.all_starts(open, length), length)
    }

    /// One of [`Self::ships_within`], without making the ones before it.
    pub(crate) fn nth_ship_within(&self, open: B, length: usize, index: usize) -> Option<B> {
        let across = self.starts(open, length, Axis::Across);
        let (axis, start) = match index.checked_sub(across.count()) {
            None => (Axis::Across, across.nth(index)),
            Some(index) => (Axis::Down, self.starts(open, length, Axis::Down).nth(index)),
        };
        Some(self.ship(start?, length, axis))
    }

    #[inline]
    fn ships_at(&self, [mut across, mut down]: [B; 2], length: usize) -> impl Iterator<Item = B> {
        core::iter::from_fn(move || {
            let (starts, axis) = if across.is_empty() {
                (&mut down, Axis::Down)
            } else {
                (&mut across, Axis::Across)
            };
            let start = starts.first()?;
            *starts = starts.without_lowest();
            Some(self.ship(start, length, axis))
        })
    }

    /// The way that the ship on `cells` lies.
    #[inline]
    pub(crate) fn axis(&self, cells: B) -> Axis {
        if cells.meets(cells.back(self.board.width())) { Axis::Down } else { Axis::Across }
    }

    /// The position of the ship on `cells`.
    #[inline]
    pub(crate) fn position(&self, cells: B, length: usize) -> Position {
        let start = self.board.cell(cells.lowest());
        let down = if self.axis(cells) == Axis::Down { length - 1 } else { 0 };
        let right = length - 1 - down;
        Position::between(start, Cell::at(start.row() + down, start.column() + right))
    }

    pub(crate) fn cell_set(&self, cells: B) -> CellSet {
        cells.indices().map(|index| self.board.cell(index)).collect()
    }

    /// The cells next to one of `cells` along `axis`.
    #[inline]
    pub(crate) fn beside(&self, cells: B, axis: Axis) -> B {
        match axis {
            Axis::Across => {
                (cells & self.not_last_column).forward(1) | (cells & self.not_first_column).back(1)
            }
            Axis::Down => {
                (cells.forward(self.board.width()) & self.all) | cells.back(self.board.width())
            }
        }
    }

    /// The cells that share a side with one of `cells`.
    #[inline]
    pub(crate) fn neighbors(&self, cells: B) -> B {
        self.beside(cells, Axis::Across) | self.beside(cells, Axis::Down)
    }

    /// The cells that share only a corner with one of `cells`.
    #[inline]
    pub(crate) fn corners(&self, cells: B) -> B {
        self.beside(self.beside(cells, Axis::Across), Axis::Down)
    }

    /// `cells` and all that touch them.
    #[inline]
    pub(crate) fn halo(&self, cells: B) -> B {
        let widened = cells | self.beside(cells, Axis::Across);
        widened | self.beside(widened, Axis::Down)
    }

    /// The sets of every `spacing`-th diagonal. Any ship that long covers a cell of each set.
    pub(crate) fn lattices(&self, spacing: usize) -> Vec<B> {
        let width = self.board.width();
        let row_from = |first_column| {
            let columns = (first_column..width).step_by(spacing);
            columns.fold(B::EMPTY, |row, column| row | B::bit(column))
        };
        let rows: Vec<B> = (0..spacing).map(row_from).collect();
        // Diagonals rise or fall. On a checkerboard the two give the same sets.
        let slants: &[bool] = if spacing > 2 { &[true, false] } else { &[true] };
        let mut lattices = Vec::with_capacity(slants.len() * spacing);
        for &is_rising in slants {
            for phase in 0..spacing {
                let mut lattice = B::EMPTY;
                for row in (0..self.board.height()).rev() {
                    let rising = (phase + spacing - row % spacing) % spacing;
                    let first_column =
                        if is_rising { rising } else { (spacing - rising) % spacing };
                    lattice = lattice.forward(width) | rows[first_column];
                }
                lattices.push(lattice);
            }
        }
        lattices
    }
}
