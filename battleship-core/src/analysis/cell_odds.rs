use alloc::vec::Vec;

use crate::vocabulary::{Board, Cell};

/// A chance for every cell of a board.
#[derive(Clone, Debug, PartialEq)]
pub struct CellOdds {
    board: Board,
    /// In reading order.
    odds: Vec<f64>,
}

impl CellOdds {
    pub(super) fn new(board: Board, odds: Vec<f64>) -> Self {
        Self { board, odds }
    }

    /// The chance at `cell`, which is 0 off the board.
    pub fn at(&self, cell: Cell) -> f64 {
        if self.board.contains(cell) { self.odds[self.board.index(cell)] } else { 0.0 }
    }

    /// The chances of each row's cells, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[f64]> {
        self.odds.chunks(self.board.width())
    }
}
