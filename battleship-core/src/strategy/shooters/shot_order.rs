use alloc::vec::Vec;

use crate::dice::Purpose;
use crate::{Board, Cell, Dice};

/// A board's cells in an order that a seed decides. Taking the first suitable cell in it is a
/// random choice that needs no memory of earlier ones.
#[derive(Clone, Debug)]
pub(crate) struct ShotOrder {
    seed: u64,
    /// The board that `cells` was shuffled for with this seed.
    board: Option<Board>,
    cells: Vec<Cell>,
}

impl ShotOrder {
    pub(crate) const fn new(seed: u64) -> Self {
        Self { seed, board: None, cells: Vec::new() }
    }

    pub(crate) fn reseed(&mut self, seed: u64) {
        (self.seed, self.board) = (seed, None);
    }

    #[inline]
    pub(crate) fn on(&mut self, board: Board) -> &[Cell] {
        if self.board != Some(board) {
            self.shuffle(board);
        }
        &self.cells
    }

    fn shuffle(&mut self, board: Board) {
        self.cells.resize(board.area(), Cell::A1);
        for (row, cells) in self.cells.chunks_exact_mut(board.width()).enumerate() {
            cells.iter_mut().enumerate().for_each(|(column, cell)| *cell = Cell::at(row, column));
        }
        Dice::stream(self.seed, Purpose::ShotOrder, 0).shuffle(&mut self.cells);
        self.board = Some(board);
    }
}
