//! The forecast that the opponent uses an earlier layout again.

use alloc::vec::Vec;

use crate::bitboard::Bits;
use crate::clues::Clues;
use crate::strategy::opinion::Fleets;
use crate::strategy::shooters::admiral::Chances;
use crate::vocabulary::Board;

#[derive(Clone, Debug)]
pub(super) struct Repeats<B> {
    /// The cells of each layout that may come, and its chance.
    layouts: Vec<(B, f64)>,
    /// The ships of each of those in turn.
    ships: Vec<B>,
}

impl<B: Bits> Repeats<B> {
    pub(super) fn new(board: Board, fleets: &Fleets) -> Self {
        let mut repeats = Self { layouts: Vec::new(), ships: Vec::new() };
        for (layout, symmetry, chance) in fleets.images() {
            let mut all = B::EMPTY;
            for ship in layout.positions() {
                let indices = ship.cells().map(|cell| board.index(symmetry.apply(board, cell)));
                let cells = indices.fold(B::EMPTY, |cells, index| cells | B::bit(index));
                repeats.ships.push(cells);
                all = all | cells;
            }
            repeats.layouts.push((all, chance));
        }
        repeats
    }

    /// The chance, under this guess, of the results so far.
    pub(super) fn likelihood(&self, clues: &Clues<B>) -> f64 {
        self.still_possible(clues).map(|(_, chance)| chance).sum()
    }

    /// Adds the layouts that are still possible, each with its chance times `scale`.
    pub(super) fn add_to(&self, clues: &Clues<B>, chances: &mut Chances<B>, scale: f64) {
        for (ships, chance) in self.still_possible(clues) {
            let chance = (chance * scale) as f32;
            for &ship in ships.iter().filter(|ship| ship.meets(clues.untried)) {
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

    fn still_possible(&self, clues: &Clues<B>) -> impl Iterator<Item = (&[B], f64)> {
        let hits = clues.hits;
        let known = !clues.unresolved.unknown;
        let all = self.ships.chunks_exact(clues.rules.ships().len()).zip(&self.layouts);
        all.filter(move |(_, (cells, _))| *cells & known == hits)
            .map(|(ships, &(_, chance))| (ships, chance))
    }
}
