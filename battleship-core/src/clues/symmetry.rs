use crate::dice::{Dice, Purpose};
use crate::vocabulary::{Board, Cell};

/// A turn or reflection of the board. Breaking ties in a fixed order plays better than breaking
/// them at random, so shooters vary their play by looking at the board through one of these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Symmetry {
    flip_rows: bool,
    flip_columns: bool,
    /// Has no effect on a board that is not square.
    transpose: bool,
}

impl Symmetry {
    pub(crate) fn random(seed: u64) -> Self {
        Self::numbered(Dice::stream(seed, Purpose::Symmetry, 0).below(8))
    }

    /// One of the eight. The first changes nothing.
    pub(crate) fn numbered(bits: usize) -> Self {
        Self { flip_rows: bits & 1 != 0, flip_columns: bits & 2 != 0, transpose: bits & 4 != 0 }
    }

    #[inline]
    pub(crate) fn apply(self, board: Board, cell: Cell) -> Cell {
        self.transposed(board, self.flipped(board, cell))
    }

    #[inline]
    pub(crate) fn undo(self, board: Board, cell: Cell) -> Cell {
        self.flipped(board, self.transposed(board, cell))
    }

    #[inline]
    fn flipped(self, board: Board, cell: Cell) -> Cell {
        let row = if self.flip_rows { board.height() - 1 - cell.row() } else { cell.row() };
        let column =
            if self.flip_columns { board.width() - 1 - cell.column() } else { cell.column() };
        Cell::at(row, column)
    }

    #[inline]
    fn transposed(self, board: Board, cell: Cell) -> Cell {
        let is_square = board.width() == board.height();
        if self.transpose && is_square { Cell::at(cell.column(), cell.row()) } else { cell }
    }
}
