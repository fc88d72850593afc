//! How soon the opponent has lately searched each cell.

use alloc::vec;
use alloc::vec::Vec;

use crate::vocabulary::{Board, Cell, Position};

/// What is left of a game's weight after each later one.
const FADE: f32 = 0.9;

/// It starts as if it had seen this many searching shots at every cell.
const EVEN_SHOTS: f32 = 0.5;

/// Weighted counts of the opponent's searching shots.
#[derive(Clone, Debug)]
pub(super) struct Searches {
    board: Board,
    /// For each cell, those fired at it.
    here: Vec<f32>,
    /// For each cell, those fired after it had been tried.
    after: Vec<f32>,
    all: f32,
}

/// For each cell, the chance that a searching shot goes there while it is untried, times the
/// board's area.
pub(super) struct Hazards {
    board: Board,
    cells: Vec<f32>,
}

impl Searches {
    pub(super) fn new(board: Board) -> Self {
        Self { board, here: vec![0.0; board.area()], after: vec![0.0; board.area()], all: 0.0 }
    }

    /// Takes in a game's shots, each with whether it was a search.
    pub(super) fn add(&mut self, shots: &[(Cell, bool)]) {
        for count in self.here.iter_mut().chain(&mut self.after) {
            *count *= FADE;
        }
        let mut later = 0.0;
        for &(cell, is_search) in shots.iter().rev() {
            let index = self.board.index(cell);
            self.here[index] += f32::from(is_search);
            self.after[index] += later;
            later += f32::from(is_search);
        }
        self.all = FADE * self.all + later;
    }

    pub(super) fn hazards(&self) -> Hazards {
        let area = self.board.area() as f32;
        let even = EVEN_SHOTS * area;
        let hazard = |(here, after)| (here * area + even) / (self.all - after + even);
        Hazards {
            board: self.board,
            cells: self.here.iter().zip(&self.after).map(hazard).collect(),
        }
    }
}

impl Hazards {
    /// The mean over the cells of `position`.
    pub(super) fn of(&self, position: Position) -> f32 {
        let sum: f32 = position.cells().map(|cell| self.cells[self.board.index(cell)]).sum();
        sum / position.length() as f32
    }
}
