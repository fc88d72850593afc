//! How much a shot at each cell would do to find the ships that no shot has touched.

use libm::{expf, logf};

use super::chances::{Chances, Untouched};
use super::weights::Weights;
use crate::bitboard::{Bits, Block, Plane};
use crate::clues::Clues;

/// The rounds of sharing by which [`Search::add_of_length`] finds a cover.
const COVER_ROUNDS: usize = 4;

#[derive(Clone, Debug)]
pub(super) struct Search {
    /// What each cell is worth.
    pub(super) values: Plane,
    /// Each cell's weight when a place shares its chance among its cells.
    pulls: Plane,
    /// Each place's chance over the pull of its cells: across, and down.
    offers: [Plane; 2],
}

/// The weights of the search for one length of ship.
struct Recipe<B> {
    /// The factor for this length, beside the others.
    priority: f32,
    crossing_cost: f32,
    /// The worth of a cell's share in a cover.
    cover: f32,
    lattice: B,
    /// The bonus for a cell of `lattice`.
    on_lattice: f32,
}

/// `weight`, with its logarithm raised by `growth` for each ship at large beyond three, up to five.
#[inline]
pub(super) fn grown(weight: f32, growth: f32, ships: f32) -> f32 {
    weight * expf(growth * (ships.min(5.0) - 3.0))
}

impl Search {
    pub(super) fn new<B: Bits>(clues: &Clues<B>) -> Self {
        let plane = || Plane::new(&clues.rules);
        Self { values: plane(), pulls: plane(), offers: [plane(), plane()] }
    }

    /// Works out the values. Of equally sparse lattices, one through `favorite` is taken.
    pub(super) fn run<B: Bits>(
        &mut self,
        clues: &Clues<B>,
        chances: &Chances<B>,
        weights: &Weights,
        favorite: usize,
    ) {
        self.values.cells_mut().fill(0.0);
        let groups = chances.untouched.iter().filter(|group| group.ships > 0.0);
        // A ship that has probably been hit already is not the one to plan around.
        let at_large = groups.clone().find(|group| group.ships > weights.at_large);
        let Some(smallest) = at_large.or(groups.clone().next()) else { return };
        let ships = chances.ships_at_large();
        for group in groups {
            let mut recipe = Recipe::new(group, smallest, ships, weights);
            if recipe.on_lattice != 0.0 {
                let lattices = clues.lattices(group.length).iter().copied();
                let size = |&lattice: &B| {
                    2 * (lattice & group.cells).count() + usize::from(!lattice.has(favorite))
                };
                recipe.lattice = lattices.min_by_key(size).unwrap_or(B::EMPTY);
            }
            self.add(group, &recipe, clues.grid.board.width(), weights.pull_steepness);
        }
        if smallest.length == 1 && !clues.rules.touching() {
            // One-cell ships can't be cornered, so the game turns on how much water the sinkings
            // clear for free. A miss in the open is the likeliest to lie in water that they would.
            let factors: [f32; 9] =
                core::array::from_fn(|n| expf(-weights.open_water_power * logf(n as f32 + 1.0)));
            for cell in smallest.cells.indices() {
                let around = (clues.grid.halo(B::bit(cell)) & smallest.cells).count();
                self.values.cells_mut()[cell] *= factors[around - 1];
            }
        }
    }

    #[inline]
    fn add<B: Bits>(&mut self, group: &Untouched<B>, recipe: &Recipe<B>, width: usize, steep: f32) {
        // Loops over a length that the compiler knows take a third less time.
        match group.length {
            2 => self.add_of_length(2, group, recipe, width, steep),
            3 => self.add_of_length(3, group, recipe, width, steep),
            length => self.add_of_length(length, group, recipe, width, steep),
        }
    }

    /// Adds each cell's chance, and its share in a cover: a small set of cells that meets every
    /// place. Each place shares its chance among its cells, mostly to those that hold most already.
    /// A few rounds of that favour the cells that no others can stand in for.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "it is compiled for each common length")]
    fn add_of_length<B: Bits>(
        &mut self,
        length: usize,
        group: &Untouched<B>,
        recipe: &Recipe<B>,
        width: usize,
        steepness: f32,
    ) {
        // This scales to 1 the chance of a cell that places of average chance cross in every way.
        let scale = group.room / (2.0 * length as f32 * group.ships);
        let pull = |shares: Block| {
            let square = shares * scale * (shares * scale);
            square * (square * steepness + (1.0 - steepness)) + 1e-6
        };
        let starts = &group.starts;
        let mut lattice = recipe.lattice;
        for at in self.values.blocks() {
            let across = starts[0].sum_behind(at, length, 1);
            let down = starts[1].sum_behind(at, length, width);
            let chance = across + down;
            // A hit where the ship could lie either way costs more misses to follow up.
            let doubt = across.min(down) * recipe.crossing_cost;
            let bonus = Block::take(&mut lattice) * recipe.on_lattice + 1.0;
            self.values.add(at, (chance * bonus - doubt) * recipe.priority);
            if recipe.cover > 0.0 {
                self.pulls.set(at, pull(chance));
            }
        }
        let rounds = if recipe.cover > 0.0 { COVER_ROUNDS } else { 0 };
        for rounds_left in (0..rounds).rev() {
            for at in self.values.blocks() {
                self.offers[0].set(at, starts[0].get(at) / self.pulls.sum_ahead(at, length, 1));
                self.offers[1].set(at, starts[1].get(at) / self.pulls.sum_ahead(at, length, width));
            }
            for at in self.values.blocks() {
                let [across, down] = &self.offers;
                let offers = across.sum_behind(at, length, 1) + down.sum_behind(at, length, width);
                let shares = self.pulls.get(at) * offers;
                if rounds_left > 0 {
                    self.pulls.set(at, pull(shares));
                } else {
                    self.values.add(at, shares * (recipe.priority * recipe.cover));
                }
            }
        }
    }
}

impl<B: Bits> Recipe<B> {
    #[inline]
    fn new(group: &Untouched<B>, smallest: &Untouched<B>, ships: f32, weights: &Weights) -> Self {
        let is_last = ships < 1.5;
        let mut priority = 1.0;
        if group.length != smallest.length {
            let power = weights.length_power + weights.length_power_step * (ships.min(5.0) - 3.0);
            let shortness = logf(smallest.length as f32 / group.length as f32);
            priority =
                expf(power * shortness + weights.room_power * logf(group.room / smallest.room));
        }
        let longer_by = group.length.saturating_sub(smallest.length);
        let (cover, on_lattice) = match (longer_by, group.length) {
            (0, 1) => (0.0, 0.0),
            (0, 2) if is_last => (weights.last_pair_cover, weights.last_checkerboard),
            (0, _) if is_last => (weights.last_longer_cover, weights.last_longer_lattice),
            (0, 2) => (
                grown(weights.pair_cover, weights.pair_cover_growth, ships),
                grown(weights.checkerboard, weights.checkerboard_growth, ships),
            ),
            (0, _) => (
                grown(weights.longer_cover, weights.longer_cover_growth, ships),
                grown(weights.longer_lattice, weights.longer_lattice_growth, ships),
            ),
            (1, _) => (weights.next_cover, weights.next_lattice),
            _ => {
                priority *= weights.large_priority;
                (0.0, weights.large_lattice)
            }
        };
        let crossing_cost =
            if is_last { weights.last_crossing_cost } else { weights.crossing_cost };
        Self { priority, crossing_cost, cover, lattice: B::EMPTY, on_lattice }
    }
}
