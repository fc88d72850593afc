use alloc::vec;
use alloc::vec::Vec;

use super::steps::Step;
use crate::bitboard::{Axis, Bits, Grid};
use crate::vocabulary::{Board, Rules, ShipId};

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
    by_length: Vec<ByStart>,
    /// The ships that have weights of their own, and no part in those of their length.
    apart: Vec<(ShipId, ByStart)>,
}

/// By axis, then the lane of the ship's start.
type ByStart = [Vec<f64>; 2];

impl Weights {
    pub(super) fn new(rules: &Rules) -> Self {
        Self::with_apart(rules, core::iter::empty())
    }

    /// Keeps `ships` apart. They must have been hit, as the closed form goes by length alone.
    pub(super) fn with_apart(rules: &Rules, ships: impl Iterator<Item = ShipId>) -> Self {
        let zeros = || Axis::BOTH.map(|_| vec![0.0; lanes(rules)]);
        let mut by_length = vec![ByStart::default(); rules.longest_ship() + 1];
        for length in rules.distinct_lengths() {
            by_length[length] = zeros();
        }
        Self { board: rules.board(), by_length, apart: ships.map(|ship| (ship, zeros())).collect() }
    }

    pub(super) fn plane(&mut self, length: usize, axis: Axis) -> &mut [f64] {
        &mut self.by_length[length][axis as usize]
    }

    #[inline]
    pub(super) fn add<B: Bits>(
        &mut self,
        grid: &Grid<B>,
        step: Step<B>,
        length: usize,
        weight: f64,
    ) {
        let own = self.apart.iter_mut().find(|(ship, _)| *ship == step.ship);
        let planes = own.map_or(&mut self.by_length[length], |(_, planes)| planes);
        planes[grid.axis(step.cells) as usize][lane(self.board, step.cells.lowest())] += weight;
    }

    /// For each cell in reading order, how many layouts cover it. No ship may be apart.
    pub(super) fn by_cell<B: Bits>(&self, grid: &Grid<B>) -> Vec<f64> {
        let mut covering = vec![0.0; self.board.area()];
        for (length, planes) in self.by_length.iter().enumerate() {
            self.cover(&mut covering, grid, length, planes);
        }
        covering
    }

    /// As [`Self::by_cell`] for `ship` if it is apart, or else for all of its length that are not.
    pub(super) fn of_ship<B: Bits>(&self, grid: &Grid<B>, ship: ShipId, length: usize) -> Vec<f64> {
        let own = self.apart.iter().find(|(apart, _)| *apart == ship);
        let planes = own.map_or(&self.by_length[length], |(_, planes)| planes);
        let mut covering = vec![0.0; self.board.area()];
        self.cover(&mut covering, grid, length, planes);
        covering
    }

    /// Adds the weight of each position to its cells.
    fn cover<B: Bits>(
        &self,
        covering: &mut [f64],
        grid: &Grid<B>,
        length: usize,
        planes: &ByStart,
    ) {
        let width = self.board.width();
        for (axis, plane) in Axis::BOTH.into_iter().zip(planes) {
            for (row, lanes) in plane.chunks(width + 1).enumerate() {
                for (column, &weight) in lanes.iter().enumerate().filter(|&(_, &it)| it > 0.0) {
                    for along in 0..length {
                        covering[row * width + column + along * grid.step(axis)] += weight;
                    }
                }
            }
        }
    }
}
