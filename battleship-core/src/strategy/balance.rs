//! The way of placing under which no position is better to search than another.

use crate::vocabulary::{Board, Position};

/// The logarithm of each kind of position's weight, and of the factors for touching another ship.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Balance {
    /// By [`Self::kind`].
    pub(crate) kinds: [f32; Self::KINDS],
    pub(crate) side: f32,
    pub(crate) corner: f32,
}

impl Balance {
    pub(crate) const KINDS: usize = 27;

    /// As `cargo run --release --example self_play` fits it. The rows are for ships of up to two
    /// cells, of three, and of more. The columns go by the [`gaps`] to the edge, each 0, 1 or more:
    /// first the gap beside the ship, and within that the gap at its end.
    #[rustfmt::skip]
    pub(crate) const FITTED: Self = Self {
        kinds: [
            0.55, 0.07, 0.30, -0.07, -0.02, -0.09, -0.09, -0.09, -0.08,
            0.73, -0.05, 0.16, 0.23, 0.00, -0.01, -0.13, -0.14, -0.17,
            0.48, 0.32, 0.09, 0.20, 0.03, -0.03, -0.17, -0.14, -0.17,
        ],
        side: 0.18,
        corner: -0.04,
    };

    pub(crate) fn kind(board: Board, position: Position) -> usize {
        let (beside, at_end) = gaps(board, position);
        9 * (position.length().clamp(2, 4) - 2) + 3 * beside.min(2) + at_end.min(2)
    }

    /// The factors for touching another ship along a side, and only at a corner.
    pub(crate) fn contact_factors(&self) -> [f32; 2] {
        [self.side, self.corner].map(libm::expf)
    }

    pub(crate) fn log_weight(&self, board: Board, position: Position) -> f32 {
        self.kinds[Self::kind(board, position)]
    }
}

/// The cells between a ship and the nearest edge: beside it, and at its ends.
pub(crate) fn gaps(board: Board, position: Position) -> (usize, usize) {
    let (start, end) = (position.start(), position.end());
    let last = board.last_cell();
    let rows = start.row().min(last.row() - end.row());
    let columns = start.column().min(last.column() - end.column());
    match position.length() {
        1 => (rows.min(columns), rows.max(columns)),
        _ if position.is_across() => (rows, columns),
        _ => (columns, rows),
    }
}
