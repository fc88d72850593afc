//! One run of sequential Monte Carlo.
//!
//! Many partial layouts, the particles, grow a ship at a time: first through each hit, then in open
//! water. When there are too many branches, each is kept with a chance in proportion to its
//! priority, and its weight is divided by that chance. So a run's counts are unbiased, however
//! poor the priorities.
//!
//! If you change what a step costs, update the calls of `spend`, which count it against the budget.

use alloc::vec;
use alloc::vec::Vec;

use super::cost::Work;
use super::guide::{Round, ways_to_finish};
use super::partial_layout::PartialLayout;
use super::resampling::{Branches, resample, threshold};
use crate::bitboard::Bits;
use crate::clues::{Clues, Unresolved};
use crate::dice::Dice;
use crate::vocabulary::{Position, ShipId};

#[derive(Clone, Copy)]
struct Particle<B> {
    node: Unresolved<B>,
    /// The last ship that it placed, as an index of [`Particles::placed`].
    last: u32,
    /// Its importance weight: how many partial layouts it stands for.
    weight: f64,
    /// That weight times the guide's chances of its places, on a scale that all particles share.
    guided_weight: f64,
}

/// A ship's position, shared by all the particles that grew from it.
struct Placed {
    previous: u32,
    ship: ShipId,
    position: Position,
}

pub(super) struct Particles<'a, B> {
    clues: &'a Clues<B>,
    most: usize,
    living: Vec<Particle<B>>,
    /// The first stands for no ship.
    placed: Vec<Placed>,
    /// What the run has cost.
    pub(super) work: Work,
    /// Whether no branch was dropped, so that finding no layout proves that there is none.
    pub(super) is_complete: bool,
}

impl<'a, B: Bits> Particles<'a, B> {
    /// Grows up to `most` particles into whole layouts. If none gets there, one may still exist.
    pub(super) fn run(
        clues: &'a Clues<B>,
        rounds: &[Round<B>],
        most: usize,
        dice: &mut Dice,
    ) -> Self {
        let root = Particle { node: clues.root(), last: 0, weight: 1.0, guided_weight: 1.0 };
        let nothing = Placed { previous: 0, ship: ShipId::at(0), position: Position::FILLER };
        let mut run = Self {
            clues,
            most,
            living: vec![root],
            placed: vec![nothing],
            work: 0,
            is_complete: true,
        };
        for round in rounds {
            run.cover(round, dice);
        }
        while run.living.iter().any(|particle| particle.node.afloat != 0) {
            run.place_longest(dice);
        }
        run
    }

    /// Gives each particle a ship through the round's hit, unless it has one.
    fn cover(&mut self, round: &Round<B>, dice: &mut Dice) {
        let mut branches = Vec::with_capacity(self.living.len());
        let mut tried = 0;
        for (particle, &Particle { node, guided_weight, .. }) in (0..).zip(&self.living) {
            let mut priority = guided_weight;
            for ship in node.ships() {
                priority *= round.later[ship.index()];
            }
            if !node.loose_hits.has(round.hit) {
                branches.push(Branches { particle, place: None, count: 1, priority });
                continue;
            }
            let open = node.unknown | node.loose_hits;
            tried += round.places.len();
            for (index, (place, chance)) in (0..).zip(&round.places) {
                let ships = place.ships & node.afloat;
                if ships != 0 && place.cells.is_within(open) {
                    let gain = chance / round.later[place.first_ship().index()];
                    let priority = priority * gain * f64::from(ships.count_ones());
                    branches.push(Branches { particle, place: Some(index), count: 1, priority });
                }
            }
        }
        self.spend(5 * self.living.len() + 3 * branches.len() + tried / 3);
        let (parents, threshold) = self.start_generation(&branches);
        resample(&branches, threshold, dice, |branches, _, stands_for| {
            let mut child = parents[branches.particle as usize];
            let mut ways = stands_for;
            if let Some(index) = branches.place {
                let (place, chance) = &round.places[usize::from(index)];
                let ships = place.ships & child.node.afloat;
                self.place(&mut child, ShipId::first_of(ships), place.cells, place.exclusion);
                ways *= f64::from(ships.count_ones());
                child.guided_weight *= chance;
            }
            child.weight *= ways;
            child.guided_weight *= ways;
            self.living.push(child);
        });
        let greatest = self.living.iter().map(|it| it.guided_weight).fold(0.0, f64::max);
        for particle in &mut self.living {
            particle.guided_weight /= greatest;
        }
    }

    /// Gives each particle its longest untouched ship, unless it has none left.
    fn place_longest(&mut self, dice: &mut Dice) {
        let clues = self.clues;
        let mut branches = Vec::with_capacity(self.living.len());
        for (particle, &Particle { node, weight, .. }) in (0..).zip(&self.living) {
            let room = match clues.longest(node) {
                Some(ship) => clues.room(clues.length(ship), node.unknown),
                None => 1,
            };
            let priority = weight * ways_to_finish(clues, node) / room as f64;
            if priority > 0.0 {
                branches.push(Branches { particle, place: None, count: room as u16, priority });
            }
        }
        let node = self.living[0].node;
        let longest = clues.longest(node).map_or(0, |ship| clues.length(ship));
        // A long ship takes many shifts, and wide shifts are slow.
        let shifts = if B::CAPACITY > u128::CAPACITY { 2 * longest.saturating_sub(5) } else { 0 };
        self.spend(self.living.len() * (18 + node.afloat.count_ones() as usize + shifts));
        let (parents, threshold) = self.start_generation(&branches);
        resample(&branches, threshold, dice, |branches, index, stands_for| {
            let mut child = parents[branches.particle as usize];
            if let Some(ship) = clues.longest(child.node)
                && let Some(cells) =
                    clues.grid.nth_ship_within(child.node.unknown, clues.length(ship), index)
            {
                self.place(&mut child, ship, cells, clues.exclusion(cells));
            }
            child.weight *= stands_for;
            self.living.push(child);
        });
    }

    /// Makes room for the children. Returns their parents, and the threshold for resampling.
    fn start_generation(&mut self, branches: &[Branches]) -> (Vec<Particle<B>>, f64) {
        let parents = core::mem::replace(&mut self.living, Vec::with_capacity(self.most));
        let threshold = threshold(branches, self.most);
        self.is_complete &= threshold == 0.0;
        (parents, threshold)
    }

    fn place(&mut self, particle: &mut Particle<B>, ship: ShipId, cells: B, exclusion: B) {
        particle.node = particle.node.without(ship, cells, exclusion);
        let position = self.clues.grid.position(cells, self.clues.length(ship));
        let previous = core::mem::replace(&mut particle.last, self.placed.len() as u32);
        self.placed.push(Placed { previous, ship, position });
    }

    fn spend(&mut self, work: usize) {
        self.work += ((work + 20) * B::CAPACITY.div_ceil(256)) as Work;
    }

    /// How many layouts there seem to be.
    pub(super) fn layouts(&self) -> f64 {
        self.living.iter().map(|particle| particle.weight).sum()
    }

    /// For each cell in reading order, how many of them seem to have one of `ships` on it.
    pub(super) fn covering(&self, ships: u32) -> Vec<f64> {
        let board = self.clues.grid.board;
        let mut covering = vec![0.0; board.area()];
        // For each placed ship, the weight of all the particles that grew from it.
        let mut weights = vec![0.0; self.placed.len()];
        for particle in &self.living {
            weights[particle.last as usize] += particle.weight;
        }
        for (index, placed) in self.placed.iter().enumerate().skip(1).rev() {
            let weight = weights[index];
            if weight > 0.0 {
                weights[placed.previous as usize] += weight;
                if ships & placed.ship.bit() != 0 {
                    for cell in placed.position.cells() {
                        covering[board.index(cell)] += weight;
                    }
                }
            }
        }
        covering
    }

    /// Layouts of equal weight, by systematic resampling. Some may be the same.
    pub(super) fn pool(&self) -> Vec<PartialLayout<B>> {
        let share = self.layouts() / self.most as f64;
        let mut expected_copies = 0.5;
        let mut pool = Vec::new();
        for particle in &self.living {
            let mut layout = PartialLayout::new(particle.node);
            let mut index = particle.last;
            while index != 0 {
                let Placed { previous, ship, position } = self.placed[index as usize];
                layout.slots[ship.index()] = position;
                index = previous;
            }
            expected_copies += particle.weight / share;
            pool.extend(core::iter::repeat_n(layout, expected_copies as usize));
            expected_copies %= 1.0;
        }
        pool
    }
}
