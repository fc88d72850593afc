//! How much a shot at each cell would do to find the ships that no shot has touched.

use alloc::vec;
use alloc::vec::Vec;

use super::tuning::{self, Rank, Tuning};
use crate::analysis::WeightedPosition;
use crate::bitboard::{Axis, Bits};
use crate::clues::Clues;

/// `positions` are those of untouched ships, with each length's standing together.
pub(super) fn values<B: Bits>(
    clues: &Clues<B>,
    positions: &[WeightedPosition<B>],
    whole: f64,
) -> Vec<f64> {
    let by_length = positions.chunk_by(|a, b| a.length == b.length);
    let groups: Vec<UntouchedShips<B>> =
        by_length.map(|places| UntouchedShips::new(clues, places, whole)).collect();
    let mut values = vec![0.0; clues.grid.board.area()];
    // A ship that has probably been hit already is not the one to plan around.
    let is_at_large = |group: &&UntouchedShips<B>| group.ships > tuning::AT_LARGE;
    let smallest = groups.iter().min_by_key(|group| (!is_at_large(group), group.length));
    let Some(smallest) = smallest else { return values };
    let ships = groups.iter().map(|group| group.ships).sum();
    let weights = Tuning::of(&clues.rules);
    for group in &groups {
        let rank = Rank::of(group.length, smallest.length);
        let room = group.places.len() as f64 / smallest.places.len() as f64;
        let priority = rank.priority(group.length, smallest.length, room, ships);
        let [across, down] = &group.chances;
        let shares = group.cover_shares(rank.cover_rounds());
        let lattice = group.sparsest_lattice(clues);
        let on_lattice = weights.lattice(rank, group.length, ships);
        for cell in group.cells.indices() {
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
struct UntouchedShips<B> {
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

impl<B: Bits> UntouchedShips<B> {
    fn new(clues: &Clues<B>, positions: &[WeightedPosition<B>], whole: f64) -> Self {
        let (grid, length) = (&clues.grid, positions[0].length);
        let chances = Axis::BOTH.map(|_| vec![0.0; grid.board.area()]);
        let places = Vec::with_capacity(positions.len());
        let mut group = Self { length, ships: 0.0, places, cells: B::EMPTY, chances };
        for position in positions {
            let axis = grid.axis(position.cells);
            let (start, chance) = (position.cells.lowest(), position.weight / whole);
            let place = Place { start, step: grid.step(axis), chance };
            place.cells(length).for_each(|cell| group.chances[axis as usize][cell] += chance);
            group.ships += chance;
            group.cells = group.cells | position.cells;
            group.places.push(place);
        }
        group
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
