//! What is remembered of one game.

use alloc::vec::Vec;

use super::Debrief;
use crate::analysis::LayoutSampler;
use crate::dice::Dice;
use crate::game::View;
use crate::text::Digest;
use crate::vocabulary::{Board, Cell, CellSet, Layout, Position};

/// Cells in the order fired at, and whether each was a hit.
pub(crate) type Shots = Vec<(Cell, bool)>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PastGame {
    pub(crate) board: Board,
    /// The opponent's.
    pub(crate) fleet: Option<Layout>,
    /// Whether the fleet was not shown, and is only one that agrees with our shots.
    pub(crate) is_guess: bool,
    pub(crate) fired: Shots,
    pub(crate) incoming: Shots,
}

impl PastGame {
    pub(crate) fn of(debrief: &Debrief<'_>) -> Self {
        let board = debrief.view().board();
        let shots = |view: &View| {
            if view.board() != board {
                return Shots::new();
            }
            view.reports().iter().map(|report| (report.cell(), report.is_hit())).collect()
        };
        let mut game = Self {
            board,
            fleet: debrief.opponent_layout().filter(|fleet| fits(fleet, board)).cloned(),
            is_guess: false,
            fired: shots(debrief.view()),
            incoming: shots(debrief.incoming()),
        };
        if game.fleet.is_none() {
            game.guess_fleet(debrief.view());
        }
        game
    }

    /// Draws a fleet that agrees with `view`, unless so little was hit that it would be mostly chance.
    fn guess_fleet(&mut self, view: &View) {
        if 2 * view.hit_count() < view.rules().fleet_cells() {
            return;
        }
        let Ok(mut sampler) = LayoutSampler::new(view) else { return };
        let mut seed = Digest::EMPTY;
        self.add_to(&mut seed);
        self.fleet = Some(sampler.sample(&mut Dice::new(seed.0)));
        self.is_guess = true;
    }

    /// Adds all of the game to `digest`.
    pub(crate) fn add_to(&self, digest: &mut Digest) {
        // No row or column has this number, so it marks the end of a list.
        const END: [u8; 1] = [u8::MAX];
        let bytes = |cell: Cell| [cell.row() as u8, cell.column() as u8];
        digest.add_bytes(&bytes(self.board.last_cell()));
        for ship in self.fleet.iter().flat_map(Layout::positions) {
            digest.add_bytes(&bytes(ship.start()));
            digest.add_bytes(&bytes(ship.end()));
        }
        for shots in [&self.fired, &self.incoming] {
            digest.add_bytes(&END);
            for &(cell, is_hit) in shots {
                digest.add_bytes(&bytes(cell));
                digest.add_bytes(&[is_hit.into()]);
            }
        }
        digest.add_bytes(&END);
    }
}

pub(crate) fn fits(fleet: &Layout, board: Board) -> bool {
    fleet.positions().iter().all(|position| board.contains(position.end()))
}

/// Each of `shots`, and whether it was a search: one that is beside no earlier hit.
pub(crate) fn searches(board: Board, shots: &Shots) -> Vec<(Cell, bool)> {
    let mut beside_hits = CellSet::new();
    let mut searches = Vec::with_capacity(shots.len());
    for &(cell, is_hit) in shots {
        searches.push((cell, !beside_hits.contains(cell)));
        if is_hit {
            for neighbor in board.neighbors(cell) {
                beside_hits.insert(neighbor);
            }
        }
    }
    searches
}

/// When each cell was fired at, counted from 0. A cell that never was has the number of shots.
pub(crate) struct Turns {
    board: Board,
    cells: Vec<usize>,
}

impl Turns {
    pub(crate) fn new(board: Board, shots: impl ExactSizeIterator<Item = Cell>) -> Self {
        let mut cells = alloc::vec![shots.len(); board.area()];
        for (turn, cell) in shots.enumerate() {
            cells[board.index(cell)] = turn;
        }
        Self { board, cells }
    }

    /// The first turn among the cells of `position`.
    pub(crate) fn first_at(&self, position: Position) -> usize {
        position.cells().map(|cell| self.cells[self.board.index(cell)]).fold(usize::MAX, usize::min)
    }
}
