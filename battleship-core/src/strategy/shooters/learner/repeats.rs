//! The guess that the opponent uses an earlier layout again, perhaps turned or mirrored.

use alloc::vec::Vec;

use crate::bitboard::Bits;
use crate::clues::{Clues, Symmetry};
use crate::strategy::shooters::admiral::Chances;
use crate::vocabulary::{Board, Position};

#[derive(Clone, Debug)]
pub(super) struct Repeats<B> {
    fleets: Vec<Fleet<B>>,
    total: f64,
}

#[derive(Clone, Debug)]
struct Fleet<B> {
    cells: B,
    ships: Vec<B>,
    weight: f64,
}

impl<B: Bits> Repeats<B> {
    /// What is left of a layout's weight after each later game.
    const FADE: f64 = 0.9;
    /// The weight of each of a layout's seven turned or mirrored images. Its own is 1.
    const TURNED: f64 = 0.05;

    pub(super) fn new() -> Self {
        Self { fleets: Vec::new(), total: 0.0 }
    }

    pub(super) fn add(&mut self, board: Board, fleet: &[Position]) {
        for earlier in &mut self.fleets {
            earlier.weight *= Self::FADE;
        }
        for symmetry in 0..8 {
            let ships: Vec<B> = fleet.iter().map(|&ship| bits(board, ship, symmetry)).collect();
            let cells = ships.iter().fold(B::EMPTY, |cells, &ship| cells | ship);
            let weight = if symmetry == 0 { 1.0 } else { Self::TURNED };
            self.fleets.push(Fleet { cells, ships, weight });
        }
        self.total = self.fleets.iter().map(|fleet| fleet.weight).sum();
    }

    /// The chance, under this guess, of a fleet on just these cells.
    pub(super) fn chance_of(&self, board: Board, fleet: &[Position]) -> f64 {
        let cells = fleet.iter().fold(B::EMPTY, |cells, &ship| cells | bits(board, ship, 0));
        self.fleets.iter().filter(|it| it.cells == cells).map(|it| it.weight / self.total).sum()
    }

    /// The chance, under this guess, of the results so far.
    pub(super) fn likelihood(&self, clues: &Clues<B>) -> f64 {
        self.still_possible(clues).map(|fleet| fleet.weight / self.total).sum()
    }

    /// Adds the layouts that are still possible, one of which is right with chance `share`.
    pub(super) fn add_to(&self, clues: &Clues<B>, chances: &mut Chances<B>, share: f64) {
        let scale = share / (self.likelihood(clues) * self.total);
        for fleet in self.still_possible(clues) {
            let chance = (fleet.weight * scale) as f32;
            for &ship in fleet.ships.iter().filter(|ship| ship.meets(clues.untried)) {
                let group = chances.untouched.iter_mut().find(|it| it.length == ship.count());
                match group.filter(|_| !ship.meets(clues.hits)) {
                    Some(group) => {
                        let starts = &mut group.starts[clues.grid.axis(ship) as usize];
                        starts.cells_mut()[ship.lowest()] += chance;
                    }
                    None => chances.wounded.push((ship, chance)),
                }
            }
        }
    }

    fn still_possible(&self, clues: &Clues<B>) -> impl Iterator<Item = &Fleet<B>> {
        let hits = clues.hits;
        let unknown = clues.unresolved.unknown;
        self.fleets.iter().filter(move |fleet| fleet.cells & !unknown == hits)
    }
}

/// The cells of `ship`, seen through the symmetry with this number.
fn bits<B: Bits>(board: Board, ship: Position, symmetry: usize) -> B {
    let cells = ship.cells().map(|cell| Symmetry::numbered(symmetry).apply(board, cell));
    cells.fold(B::EMPTY, |cells, cell| cells | B::bit(board.index(cell)))
}
