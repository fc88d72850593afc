use alloc::vec;
use alloc::vec::Vec;

use crate::bitboard::{Axis, Bits, Grid};
use crate::vocabulary::{Board, Rules};

/// Counts are worked on in blocks of this many lanes, or of half as many.
pub(super) const WIDEST_BLOCK: usize = 112;

/// The lanes of a board: one for each cell in reading order, with a spare one after each row, and a
/// spare row for the margins of ships that may not touch.
pub(super) fn lanes(rules: &Rules) -> usize {
    let board = rules.board();
    ((board.width() + 1) * (board.height() + rules.gap())).next_multiple_of(WIDEST_BLOCK)
}

#[inline]
pub(super) fn lane(board: Board, cell_index: usize) -> usize {
    cell_index + (cell_index as u32 / board.width() as u32) as usize
}

/// For each length of ship and each position, how many layouts have such a ship there.
#[derive(Clone, Debug)]
pub(super) struct Weights {
    board: Board,
    /// By length, then axis, then the lane of the ship's start.
    by_length: Vec<[Vec<f64>; 2]>,
}

impl Weights {
    pub(super) fn new(rules: &Rules) -> Self {
        let board = rules.board();
        let mut by_length = vec![[Vec::new(), Vec::new()]; Board::MAX_SIDE + 1];
        for ship in rules.ships() {
            for plane in &mut by_length[ship.length()] {
                plane.resize(lanes(rules), 0.0);
            }
        }
        Self { board, by_length }
    }

    pub(super) fn plane(&mut self, length: usize, axis: Axis) -> &mut [f64] {
        &mut self.by_length[length][axis as usize]
    }

    #[inline]
    pub(super) fn add<B: Bits>(&mut self, grid: &Grid<B>, length: usize, ship: B, weight: f64) {
        let start = lane(self.board, ship.lowest());
        self.plane(length, grid.axis(ship))[start] += weight;
    }

    /// Each position that some layout uses: its cells and its weight.
    pub(super) fn places<B: Bits>(&self, grid: &Grid<B>) -> impl Iterator<Item = (B, f64)> {
        let stride = self.board.width() + 1;
        self.by_length.iter().enumerate().flat_map(move |(length, planes)| {
            Axis::BOTH.into_iter().zip(planes).flat_map(move |(axis, plane)| {
                let used = plane.iter().enumerate().filter(|&(_, &weight)| weight > 0.0);
                used.map(move |(lane, &weight)| {
                    (grid.ship(lane - lane / stride, length, axis), weight)
                })
            })
        })
    }

    /// For each cell in reading order, how many layouts cover it.
    pub(super) fn by_cell<B: Bits>(&self, grid: &Grid<B>) -> Vec<f64> {
        let mut covering = vec![0.0; self.board.area()];
        for (cells, weight) in self.places(grid) {
            cells.indices().for_each(|cell| covering[cell] += weight);
        }
        covering
    }
}
