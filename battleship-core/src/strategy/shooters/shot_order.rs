use alloc::boxed::Box;

use crate::dice::{Dice, Purpose};
use crate::vocabulary::{Board, Cell};

/// Room for the largest board. Indexing modulo a power of two needs no check.
const ROOM: usize = Cell::SPAN * Cell::SPAN;

/// A board's cells in an order that a seed decides. Taking the first suitable cell in it is a
/// random choice that needs no memory of earlier ones.
#[derive(Clone, Debug)]
pub(crate) struct ShotOrder {
    seed: u64,
    /// The board that `cells` was shuffled for with this seed, if any.
    board: Board,
    cells: Box<[Cell; ROOM]>,
    /// The cells of the last board, which every shuffle starts from.
    in_reading_order: Box<[Cell]>,
}

impl ShotOrder {
    pub(crate) fn new(seed: u64) -> Self {
        let cells = Box::new([Cell::A1; ROOM]);
        Self { seed, board: Board::NONE, cells, in_reading_order: Box::default() }
    }

    pub(crate) fn reseed(&mut self, seed: u64) {
        self.seed = seed;
        self.board = Board::NONE;
    }

    #[inline]
    pub(crate) fn seed(&self) -> u64 {
        self.seed
    }

    #[inline]
    pub(crate) fn on(&mut self, board: Board) -> &[Cell] {
        self.prepare(board);
        &self.cells[..board.area()]
    }

    /// The cell at `place` in the order, or any cell at all past its end.
    #[inline]
    pub(crate) fn at(&mut self, board: Board, place: usize) -> Cell {
        self.prepare(board);
        self.cells[place % ROOM]
    }

    #[inline]
    fn prepare(&mut self, board: Board) {
        if self.board != board {
            self.shuffle(board);
        }
    }

    /// Fisher and Yates's shuffle, inside out: each new cell takes a random place, and the cell
    /// that was there goes to the end.
    #[cold]
    fn shuffle(&mut self, board: Board) {
        if self.in_reading_order.last() != Some(&board.last_cell()) {
            self.in_reading_order = board.cells().iter().collect();
        }
        let mut dice = Dice::stream(self.seed, Purpose::ShotOrder, 0);
        let cells = &mut *self.cells;
        let mut add = |end: usize, place: usize, cell: Cell| {
            cells[end] = cells[place % ROOM];
            cells[place % ROOM] = cell;
        };
        let (batches, rest) = self.in_reading_order.as_chunks::<{ Dice::PER_WORD }>();
        for (number, batch) in (0..ROOM / Dice::PER_WORD).zip(batches) {
            let first = number * Dice::PER_WORD;
            let places = dice.below_each(move |offset| first + offset + 1);
            for (offset, (&cell, place)) in batch.iter().zip(places).enumerate() {
                add(first + offset, place, cell);
            }
        }
        for (end, &cell) in (batches.len() * Dice::PER_WORD..).zip(rest) {
            add(end, dice.below(end + 1), cell);
        }
        self.board = board;
    }
}
