//! Counting up to three untouched ships without listing their positions: all the combinations,
//! less those with a clash, by inclusion and exclusion.

use core::array;
use core::num::Wrapping;

use super::planes::{Geometry, Lane, Parts, Places, Plane, block, block_mut, combine, total};
use super::weights::{WIDEST_BLOCK, Weights, lane};
use crate::bitboard::{Axis, Bits};
use crate::vocabulary::{Board, Rules};

/// The most ships that have a closed form here.
pub(super) const MOST_SHIPS: usize = 3;

pub(super) struct ClosedForm<B> {
    board: Board,
    /// The cells that are ones in the workspace's `open` plane.
    open: B,
    workspace: AnyWorkspace,
}

/// A lane ends up counting pairs of positions, which fit 16 bits on a board of 128 cells.
enum AnyWorkspace {
    Narrow(Workspace<Wrapping<u16>, WIDEST_BLOCK>),
    Wide(Workspace<Wrapping<u32>, { WIDEST_BLOCK / 2 }>),
}

impl<B: Bits> ClosedForm<B> {
    pub(super) fn new(rules: &Rules) -> Self {
        let workspace = if B::CAPACITY <= 128 {
            AnyWorkspace::Narrow(Workspace::new(rules))
        } else {
            AnyWorkspace::Wide(Workspace::new(rules))
        };
        Self { board: rules.board(), open: B::EMPTY, workspace }
    }

    /// The layouts of one to three ships in `open`. Adds each of them to `weights`, `scale` times.
    pub(super) fn count(
        &mut self,
        open: B,
        lengths: &[usize],
        scale: f64,
        weights: &mut Weights,
    ) -> u64 {
        let changed = (open ^ core::mem::replace(&mut self.open, open)).indices();
        let changed = changed.map(|cell| lane(self.board, cell));
        match &mut self.workspace {
            AnyWorkspace::Narrow(space) => space.toggle(changed).count(lengths, scale, weights),
            AnyWorkspace::Wide(space) => space.toggle(changed).count(lengths, scale, weights),
        }
    }
}

struct Workspace<L, const N: usize> {
    geometry: Geometry<N>,
    open: Plane<L>,
    ships: [Alone<L>; MOST_SHIPS],
    /// For each ship and each other ship: how many of the other's places clash with each place.
    clashes: [[Places<L>; MOST_SHIPS]; MOST_SHIPS],
    /// The number of clashing pairs of places, indexed the same way.
    clashing_pairs: [[L; MOST_SHIPS]; MOST_SHIPS],
    scratch: Parts<L>,
}

/// One ship, as if the others were not there.
struct Alone<L> {
    length: usize,
    /// One for each place that it has.
    places: Places<L>,
    count: L,
    /// How many of its places include each part.
    parts: Parts<L>,
}

impl<L: Lane, const N: usize> Workspace<L, N> {
    fn new(rules: &Rules) -> Self {
        let geometry = Geometry::new(rules);
        let places = || array::from_fn(|_| geometry.plane());
        let parts = || array::from_fn(|_| geometry.plane());
        let alone = |_| Alone { length: 0, places: places(), count: L::default(), parts: parts() };
        Self {
            geometry,
            open: geometry.plane(),
            ships: array::from_fn(alone),
            clashes: array::from_fn(|_| array::from_fn(|_| places())),
            clashing_pairs: Default::default(),
            scratch: parts(),
        }
    }

    fn toggle(&mut self, lanes: impl Iterator<Item = usize>) -> &mut Self {
        for lane in lanes {
            let open = &mut self.open[self.geometry.margin + lane];
            *open = L::ONE - *open;
        }
        self
    }

    fn count(&mut self, lengths: &[usize], scale: f64, weights: &mut Weights) -> u64 {
        // The first ship of each length does the work for its twins.
        let first_twin = |ship| lengths.iter().position(|&length| length == lengths[ship]);
        let stand_ins: [_; MOST_SHIPS] =
            array::from_fn(|ship| first_twin(ship % lengths.len()).unwrap_or(0));
        let others = |ship: usize| {
            (1..lengths.len()).map(move |ahead| stand_ins[(ship + ahead) % lengths.len()])
        };
        let workers = (0..lengths.len()).filter(|&ship| stand_ins[ship] == ship);
        for ship in workers.clone() {
            self.place_alone(ship, lengths[ship], lengths.len() > 1);
        }
        for ship in workers.clone() {
            for other in workers.clone().filter(|&worker| others(ship).any(|other| other == worker))
            {
                self.count_clashes(ship, other);
            }
        }
        let mut layouts = 0;
        for ship in workers {
            let twins = lengths.iter().filter(|&&length| length == lengths[ship]).count();
            let mut others = others(ship);
            layouts =
                self.weigh(ship, [others.next(), others.next()], scale * twins as f64, weights);
        }
        layouts
    }

    #[inline]
    fn place_alone(&mut self, ship: usize, length: usize, has_company: bool) {
        let (geometry, alone) = (self.geometry, &mut self.ships[ship]);
        (alone.length, alone.count) = (length, L::default());
        for at in geometry.blocks() {
            for axis in Axis::BOTH {
                let starts = block_mut(&mut alone.places[axis as usize], at);
                geometry.find_starts(starts, &self.open, (length, axis), at);
                alone.count = alone.count + total(starts);
            }
        }
        for at in geometry.blocks().filter(|_| has_company) {
            for part in geometry.parts() {
                let mut including = [L::default(); N];
                geometry.spread(&mut including, (&alone.places, length), part, at);
                *block_mut(&mut alone.parts[part], at) = including;
            }
        }
    }

    #[inline]
    fn count_clashes(&mut self, ship: usize, other: usize) {
        let (geometry, alone) = (self.geometry, &self.ships[ship]);
        let mut pairs = L::default();
        for at in geometry.blocks() {
            for axis in Axis::BOTH {
                let mut clashes = [L::default(); N];
                geometry.gather(&mut clashes, &self.ships[other].parts, (alone.length, axis), at);
                combine(&mut clashes, block(&alone.places[axis as usize], at), L::mul);
                pairs = pairs + total(&clashes);
                *block_mut(&mut self.clashes[ship][other][axis as usize], at) = clashes;
            }
        }
        self.clashing_pairs[ship][other] = pairs;
    }

    /// Finds, for each place of `ship`, the layouts of the others that keep clear of it.
    #[inline]
    fn weigh(
        &mut self,
        ship: usize,
        others: [Option<usize>; 2],
        scale: f64,
        weights: &mut Weights,
    ) -> u64 {
        let (geometry, length) = (self.geometry, self.ships[ship].length);
        let pair = others[0].zip(others[1]);
        if let Some((second, third)) = pair {
            self.spread_clashing_pairs(second, third);
        }
        let mut layouts = 0;
        for at in geometry.blocks() {
            for axis in Axis::BOTH {
                let mut ways = [L::ONE; N];
                for other in others.into_iter().flatten() {
                    let clashes = block(&self.clashes[ship][other][axis as usize], at);
                    let count = self.ships[other].count;
                    combine(&mut ways, clashes, |ways, clashes| ways * (count - clashes));
                }
                let mut pairs = L::default();
                if let Some((second, third)) = pair {
                    // The others' clashing pairs come off, but for those already left out.
                    geometry.gather(&mut ways, &self.scratch, (length, axis), at);
                    pairs = self.clashing_pairs[second][third];
                }
                let places = block(&self.ships[ship].places[axis as usize], at);
                combine(&mut ways, places, |ways, is_place| (ways - pairs) * is_place);
                let plane = &mut weights.plane(length, axis)[at - geometry.margin..][..N];
                for (weight, ways) in plane.iter_mut().zip(&ways) {
                    *weight += scale * f64::from(ways.get() as i32);
                }
                layouts += u64::from(ways.iter().map(|ways| ways.get()).sum::<u32>());
            }
        }
        layouts
    }

    /// Leaves in `scratch` what gathers into the clashing pairs of two ships that a third meets:
    /// those where it meets the one, and the other, less those where it meets both. Three boxes
    /// that meet in pairs share a rectangle, so that last count is a product of parts.
    #[inline]
    fn spread_clashing_pairs(&mut self, one: usize, other: usize) {
        let geometry = self.geometry;
        for at in geometry.blocks() {
            for part in geometry.parts() {
                let mut sum = *block(&self.ships[one].parts[part], at);
                let others = block(&self.ships[other].parts[part], at);
                combine(&mut sum, others, |ones, others| L::default() - ones * others);
                for (ship, met) in [(one, other), (other, one)] {
                    let clashes = (&self.clashes[ship][met], self.ships[ship].length);
                    geometry.spread(&mut sum, clashes, part, at);
                }
                *block_mut(&mut self.scratch[part], at) = sum;
            }
        }
    }
}
