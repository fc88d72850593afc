//! How much a shot at each cell would do to find the ships that no shot has touched.

use alloc::vec;
use alloc::vec::Vec;

use super::tuning::{self, Rank, Tuning};
use crate::analysis::Prospect;
use crate::bitboard::{Axis, Bits};
use crate::clues::Clues;

/// `prospects` are those of untouched ships, with each length's standing together.
pub(super) fn values<B: Bits>(clues: &Clues<B>, prospects: &[Prospect<B>], whole: f64) -> Vec<f64> {
    let by_length = prospects.chunk_by(|a, b| a.length == b.length);
    let quarries: Vec<Quarry<B>> =
        by_length.map(|places| Quarry::new(clues, places, whole)).collect();
    let mut values = vec![0.0; clues.grid.board.area()];
    // A ship that has probably been hit already is not the one to plan around.
    let is_at_large = |quarry: &&Quarry<B>| quarry.ships > tuning::AT_LARGE;
    let smallest = quarries.iter().min_by_key(|quarry| (!is_at_large(quarry), quarry.length));
    let Some(smallest) = smallest else { return values };
    let ships = quarries.iter().map(|quarry| quarry.ships).sum();
    let weights = Tuning::of(&clues.rules);
    for quarry in &quarries {
        let rank = Rank::of(quarry.length, smallest.length);
        let room = quarry.places.len() as f64 / smallest.places.len() as f64;
        let priority = rank.priority(quarry.length, smallest.length, room, ships);
        let [across, down] = &quarry.chances;
        let shares = quarry.cover_shares(rank.cover_rounds());
        let lattice = quarry.sparsest_lattice(clues);
        let on_lattice = weights.lattice(rank, quarry.length, ships);
        for cell in quarry.cells.indices() {
            let chance = across[cell] + down[cell];
            let lattice = if lattice.has(cell) { on_lattice } else { 0.0 };
            // A hit where the ship could lie either way costs more misses to follow up.
            let doubt = tuning::CROSSING_COST * across[cell].min(down[cell]);
            values[cell] +=
                priority * (chance * (1.0 + lattice) + weights.cover(rank) * shares[cell] - doubt);
        }
    }
    if smallest.length == 1 && !clues.rules.touching() {
        // One-cell ships can't be cornered, so the game turns on how much water the sinkings clear
        // for free. A miss in the open is the likeliest to lie in water that they would have.
        for cell in smallest.cells.indices() {
            let around = (clues.grid.halo(B::bit(cell)) & smallest.cells).count();
            values[cell] /= libm::pow(around as f64, tuning::OPEN_WATER_POWER);
        }
    }
    values
}

/// The untouched ships of one length.
struct Quarry<B> {
    length: usize,
    /// How many there are, on average.
    ships: f64,
    places: Vec<Place>,
    /// Every cell of those places.
    cells: B,
    /// For each cell, the chance that one lies across it, and down it.
    chances: [Vec<f64>; 2],
}

struct Place {
    start: usize,
    step: usize,
    chance: f64,
}

impl<B: Bits> Quarry<B> {
    fn new(clues: &Clues<B>, prospects: &[Prospect<B>], whole: f64) -> Self {
        let (grid, length) = (&clues.grid, prospects[0].length);
        let chances = Axis::BOTH.map(|_| vec![0.0; grid.board.area()]);
        let places = Vec::with_capacity(prospects.len());
        let mut quarry = Self { length, ships: 0.0, places, cells: B::EMPTY, chances };
        for prospect in prospects {
            let axis = grid.axis(prospect.cells);
            let (start, chance) = (prospect.cells.lowest(), prospect.weight / whole);
            let place = Place { start, step: grid.step(axis), chance };
            place.cells(length).for_each(|cell| quarry.chances[axis as usize][cell] += chance);
            quarry.ships += chance;
            quarry.cells = quarry.cells | prospect.cells;
            quarry.places.push(place);
        }
        quarry
    }

    /// The chance that each cell would find the ship, in a small set of cells that meets all of its
    /// places. Every place shares its chance among its cells, mostly to those that hold most
    /// already. A few rounds of that favour the cells that no others can stand in for.
    fn cover_shares(&self, rounds: usize) -> Vec<f64> {
        let [across, down] = &self.chances;
        let mut shares: Vec<f64> =
            across.iter().zip(down).map(|(across, down)| across + down).collect();
        let mut pulls = vec![0.0; shares.len()];
        // What a cell has when it is crossed in every way by places of average chance.
        let full = 2.0 * self.length as f64 * self.ships / self.places.len() as f64;
        for _ in 0..rounds {
            for (pull, share) in pulls.iter_mut().zip(&mut shares) {
                *pull = tuning::pull(core::mem::take(share) / full);
            }
            for place in &self.places {
                let pull: f64 = place.cells(self.length).map(|cell| pulls[cell]).sum();
                let share = place.chance / (pull + f64::MIN_POSITIVE);
                place.cells(self.length).for_each(|cell| shares[cell] += share * pulls[cell]);
            }
        }
        shares
    }

    fn sparsest_lattice(&self, clues: &Clues<B>) -> B {
        let lattices = clues.lattices(self.length).iter().copied();
        lattices.min_by_key(|&lattice| (lattice & self.cells).count()).unwrap_or(B::EMPTY)
    }
}

impl Place {
    fn cells(&self, length: usize) -> impl Iterator<Item = usize> {
        (0..length).map(|along| self.start + along * self.step)
    }
}
