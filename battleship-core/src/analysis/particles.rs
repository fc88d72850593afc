//! One run of sequential Monte Carlo.
//!
//! Many partial layouts, the particles, grow a ship at a time: first through each hit, then in open
//! water. When they have too many branches, each is kept with a chance that follows its promise, and
//! then stands for those that were dropped. So a run's counts are
//! right on average, however poor the guesses.

use alloc::vec;
use alloc::vec::Vec;

use super::exact_count::Work;
use super::guide::{Round, ways_to_finish};
use super::partial_layout::PartialLayout;
use super::thinning::{Branches, sure_promise, thin};
use crate::bitboard::Bits;
use crate::clues::{Clues, Unresolved};
use crate::dice::Dice;
use crate::vocabulary::{Position, ShipId};

#[derive(Clone, Copy)]
struct Particle<B> {
    node: Unresolved<B>,
    /// The last ship that it placed, as an index of [`Particles::placed`].
    last: u32,
    /// The partial layouts that it stands for.
    count: f64,
    /// That count times the chances of its places, on a scale that all particles share.
    fit: f64,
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
        let root = Particle { node: clues.root(), last: 0, count: 1.0, fit: 1.0 };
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
        let (mut branches, mut tried) = (Vec::with_capacity(self.living.len()), 0);
        for (particle, &Particle { node, fit, .. }) in (0..).zip(&self.living) {
            let promise = node.ships().fold(fit, |it, ship| it * round.later[ship.index()]);
            if !node.loose_hits.has(round.hit) {
                branches.push(Branches { particle, place: None, count: 1, promise });
                continue;
            }
            let open = node.unknown | node.loose_hits;
            tried += round.places.len();
            for (index, (place, chance)) in (0..).zip(&round.places) {
                let ships = place.ships & node.afloat;
                if ships != 0 && place.cells.is_within(open) {
                    let gain = chance / round.later[place.first_ship().index()];
                    let promise = promise * gain * f64::from(ships.count_ones());
                    branches.push(Branches { particle, place: Some(index), count: 1, promise });
                }
            }
        }
        self.spend(5 * self.living.len() + 3 * branches.len() + tried / 3);
        let parents = core::mem::replace(&mut self.living, Vec::with_capacity(self.most));
        let sure = sure_promise(&branches, self.most);
        self.is_complete &= sure == 0.0;
        thin(&branches, sure, dice, |branches, _, stands_for| {
            let (mut child, mut ways) = (parents[branches.particle as usize], stands_for);
            if let Some(index) = branches.place {
                let (place, chance) = &round.places[usize::from(index)];
                let ships = place.ships & child.node.afloat;
                let ship = ShipId::at(ships.trailing_zeros() as usize);
                self.place(&mut child, ship, place.cells, place.exclusion);
                ways *= f64::from(ships.count_ones());
                child.fit *= chance;
            }
            self.living.push(Particle {
                count: child.count * ways,
                fit: child.fit * ways,
                ..child
            });
        });
        let fittest = self.living.iter().map(|particle| particle.fit).fold(0.0, f64::max);
        self.living.iter_mut().for_each(|particle| particle.fit /= fittest);
    }

    /// Gives each particle its longest untouched ship, unless it has none left.
    fn place_longest(&mut self, dice: &mut Dice) {
        let clues = self.clues;
        let branches =
            (0..).zip(&self.living).filter_map(|(particle, &Particle { node, count, .. })| {
                let room = clues
                    .longest(node)
                    .map_or(1, |ship| clues.room(clues.length(ship), node.unknown));
                let promise = count * ways_to_finish(clues, node) / room as f64;
                (promise > 0.0).then_some(Branches {
                    particle,
                    place: None,
                    count: room as u16,
                    promise,
                })
            });
        let branches: Vec<_> = branches.collect();
        let ships = self.living[0].node.afloat.count_ones() as usize;
        self.spend(self.living.len() * (18 + ships));
        let parents = core::mem::replace(&mut self.living, Vec::with_capacity(self.most));
        let sure = sure_promise(&branches, self.most);
        self.is_complete &= sure == 0.0;
        thin(&branches, sure, dice, |branches, index, stands_for| {
            let mut child = parents[branches.particle as usize];
            if let Some(ship) = clues.longest(child.node)
                && let Some(cells) =
                    clues.grid.nth_ship_within(child.node.unknown, clues.length(ship), index)
            {
                self.place(&mut child, ship, cells, clues.exclusion(cells));
            }
            self.living.push(Particle { count: child.count * stands_for, ..child });
        });
    }

    fn place(&mut self, particle: &mut Particle<B>, ship: ShipId, cells: B, exclusion: B) {
        let node = &mut particle.node;
        node.unknown = node.unknown & !exclusion;
        node.loose_hits = node.loose_hits & !cells;
        node.afloat &= !ship.bit();
        let position = self.clues.grid.position(cells, self.clues.length(ship));
        let previous = core::mem::replace(&mut particle.last, self.placed.len() as u32);
        self.placed.push(Placed { previous, ship, position });
    }

    fn spend(&mut self, work: usize) {
        self.work += ((work + 20) * B::CAPACITY.div_ceil(256)) as Work;
    }

    /// How many layouts there seem to be.
    pub(super) fn layouts(&self) -> f64 {
        self.living.iter().map(|particle| particle.count).sum()
    }

    /// For each cell in reading order, how many of them seem to cover it.
    pub(super) fn covering(&self) -> Vec<f64> {
        let board = self.clues.grid.board;
        let (mut covering, mut counts) = (vec![0.0; board.area()], vec![0.0; self.placed.len()]);
        self.living.iter().for_each(|particle| counts[particle.last as usize] += particle.count);
        for (index, placed) in self.placed.iter().enumerate().skip(1).rev() {
            let count = counts[index];
            if count > 0.0 {
                counts[placed.previous as usize] += count;
                placed.position.cells().for_each(|cell| covering[board.index(cell)] += count);
            }
        }
        covering
    }

    /// Layouts that each stand for an equal share of them all. Some may be the same.
    pub(super) fn pool(&self) -> Vec<PartialLayout<B>> {
        let (share, mut owed) = (self.layouts() / self.most as f64, 0.5);
        let mut pool = Vec::new();
        for particle in &self.living {
            let (mut layout, mut index) = (PartialLayout::new(particle.node), particle.last);
            while index != 0 {
                let Placed { previous, ship, position } = self.placed[index as usize];
                (layout.slots[ship.index()], index) = (position, previous);
            }
            owed += particle.count / share;
            pool.extend(core::iter::repeat_n(layout, owed as usize));
            owed %= 1.0;
        }
        pool
    }
}
