//! A shooter's own past searches, summed up as `adaptive` sums them.

use battleship_core::{Board, Cell, CellSet, Position, View};

const FADE: f64 = 0.9;
const EVEN_SHOTS: f64 = 0.5;

pub struct Trail {
    board: Board,
    /// For each cell, the searching shots that went there.
    here: Vec<f64>,
    /// For each cell, the searching shots that were fired while it was untried.
    chances: Vec<f64>,
}

impl Trail {
    pub fn new(board: Board) -> Self {
        Self { board, here: vec![0.0; board.area()], chances: vec![0.0; board.area()] }
    }

    pub fn add(&mut self, view: &View) {
        for sum in self.here.iter_mut().chain(&mut self.chances) {
            *sum *= FADE;
        }
        let mut beside_hits = CellSet::new();
        let mut searches = 0.0;
        for report in view.reports() {
            let index = self.index(report.cell());
            if !beside_hits.contains(report.cell()) {
                searches += 1.0;
                self.here[index] += 1.0;
            }
            self.chances[index] += searches;
            if report.is_hit() {
                self.board.neighbors(report.cell()).for_each(|cell| beside_hits.insert(cell));
            }
        }
        for cell in view.untried() {
            let index = self.index(cell);
            self.chances[index] += searches;
        }
    }

    /// The mean rate at which the cells of `position` are searched. It is 1 for an even search.
    pub fn hazard(&self, position: Position) -> f64 {
        let area = self.board.area() as f64;
        let of_cell = |cell| {
            let index = self.index(cell);
            (self.here[index] + EVEN_SHOTS) / (self.chances[index] / area + EVEN_SHOTS)
        };
        position.cells().map(of_cell).sum::<f64>() / position.length() as f64
    }

    fn index(&self, cell: Cell) -> usize {
        cell.row() * self.board.width() + cell.column()
    }
}
