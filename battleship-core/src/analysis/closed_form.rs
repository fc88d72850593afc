//! Counting the layouts of up to three untouched ships without listing them.
//!
//! For each position of one ship, the other two can lie in
//! `(positions of B clear of it) × (positions of C clear of it)` ways, less the pairs of those in
//! which B and C clash with each other. Every term is a sum over the board, so it is found for all
//! positions at once. [`planes`](super::planes) explains lanes, planes and parts.

use core::array;
use core::num::Wrapping;

use super::planes::{ByPosition, Geometry, Lane, Parts, Plane, block, block_mut, combine, total};
use super::weights::{WIDEST_BLOCK, Weights, lane};
use crate::bitboard::{Axis, Bits};
use crate::vocabulary::{Board, Rules};

/// The most ships that have a closed form here.
pub(super) const MOST_SHIPS: usize = 3;

pub(super) struct ClosedForm<B> {
    board: Board,
    /// The open cells of the last count. Only the cells that differ are changed for the next.
    open: B,
    workspace: AnyWorkspace,
}

/// The largest count in a lane is of pairs of positions. On a board of up to 128 cells that fits 16
/// bits, so twice as many lanes go in a vector instruction.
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
        let changed = (open ^ self.open).indices().map(|cell| lane(self.board, cell));
        self.open = open;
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
    /// `clashes[a][b]` has, for each position of ship `a`, how many positions of `b` clash with it.
    clashes: [[ByPosition<L>; MOST_SHIPS]; MOST_SHIPS],
    /// The sum of `clashes[a][b]`: the ways in which `a` and `b` can clash.
    clashing_pairs: [[L; MOST_SHIPS]; MOST_SHIPS],
    scratch: Parts<L>,
}

/// One ship, as if the others were not there.
struct Alone<L> {
    length: usize,
    /// 1 at each position where it fits, and 0 elsewhere.
    places: ByPosition<L>,
    count: L,
    /// For each part, how many of its positions include that part.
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

    /// Opens those of `lanes` that are closed, and closes those that are open.
    fn toggle(&mut self, lanes: impl Iterator<Item = usize>) -> &mut Self {
        for lane in lanes {
            let open = &mut self.open[self.geometry.margin + lane];
            *open = L::ONE - *open;
        }
        self
    }

    fn count(&mut self, lengths: &[usize], scale: f64, weights: &mut Weights) -> u64 {
        // Ships of one length have the same counts, so only the first of them is worked out.
        let first_twin = |ship| lengths.iter().position(|&length| length == lengths[ship]);
        let first_of_length: [_; MOST_SHIPS] =
            array::from_fn(|ship| first_twin(ship % lengths.len()).unwrap_or(0));
        // The other ships, each by the first of its length.
        let others = |ship: usize| {
            (1..lengths.len()).map(move |ahead| first_of_length[(ship + ahead) % lengths.len()])
        };
        let distinct = (0..lengths.len()).filter(|&ship| first_of_length[ship] == ship);
        for ship in distinct.clone() {
            self.place_alone(ship, lengths[ship], lengths.len() > 1);
        }
        for ship in distinct.clone() {
            for other in distinct.clone() {
                if others(ship).any(|index| index == other) {
                    self.count_clashes(ship, other);
                }
            }
        }
        let mut layouts = 0;
        for ship in distinct {
            let twins = lengths.iter().filter(|&&length| length == lengths[ship]).count();
            let mut others = others(ship);
            let others = [others.next(), others.next()];
            // Every ship gives the same number of layouts.
            layouts = self.weigh(ship, others, scale * twins as f64, weights);
        }
        layouts
    }

    /// Fills `self.ships[ship]`. Its parts are needed only if it has others to clash with.
    #[inline]
    fn place_alone(&mut self, ship: usize, length: usize, has_others: bool) {
        let geometry = self.geometry;
        let alone = &mut self.ships[ship];
        alone.length = length;
        alone.count = L::default();
        for at in geometry.blocks() {
            for axis in Axis::BOTH {
                let starts = block_mut(&mut alone.places[axis as usize], at);
                geometry.find_starts(starts, &self.open, length, axis, at);
                alone.count = alone.count + total(starts);
            }
        }
        if !has_others {
            return;
        }
        for at in geometry.blocks() {
            for part in geometry.parts() {
                let mut including = [L::default(); N];
                geometry.spread(&mut including, &alone.places, length, part, at);
                *block_mut(&mut alone.parts[part], at) = including;
            }
        }
    }

    #[inline]
    fn count_clashes(&mut self, ship: usize, other: usize) {
        let geometry = self.geometry;
        let alone = &self.ships[ship];
        let mut pairs = L::default();
        for at in geometry.blocks() {
            for axis in Axis::BOTH {
                let mut clashes = [L::default(); N];
                geometry.gather(&mut clashes, &self.ships[other].parts, alone.length, axis, at);
                combine(&mut clashes, block(&alone.places[axis as usize], at), L::mul);
                pairs = pairs + total(&clashes);
                *block_mut(&mut self.clashes[ship][other][axis as usize], at) = clashes;
            }
        }
        self.clashing_pairs[ship][other] = pairs;
    }

    /// For each position of `ship`, counts the ways to place the `others` clear of it and of each
    /// other. Adds those to `weights`, and returns their sum.
    #[inline]
    fn weigh(
        &mut self,
        ship: usize,
        others: [Option<usize>; 2],
        scale: f64,
        weights: &mut Weights,
    ) -> u64 {
        let geometry = self.geometry;
        let length = self.ships[ship].length;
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
                    // All the pairs in which the others clash are subtracted below. Those that also
                    // meet `ship` were never in the product, so they are added here first.
                    geometry.gather(&mut ways, &self.scratch, length, axis, at);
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

    /// Fills `scratch`, so that gathering it at a third ship's position counts the clashing pairs of
    /// `one` and `other` that the third ship meets. That is the pairs where it meets `one`, plus
    /// those where it meets `other`, less those where it meets both. If three boxes meet in pairs
    /// then all three share a rectangle, so the last term is a product of the two ships' parts.
    #[inline]
    fn spread_clashing_pairs(&mut self, one: usize, other: usize) {
        let geometry = self.geometry;
        for at in geometry.blocks() {
            for part in geometry.parts() {
                let mut sum = *block(&self.ships[one].parts[part], at);
                let others = block(&self.ships[other].parts[part], at);
                combine(&mut sum, others, |ones, others| L::default() - ones * others);
                for (ship, met) in [(one, other), (other, one)] {
                    let clashes = &self.clashes[ship][met];
                    geometry.spread(&mut sum, clashes, self.ships[ship].length, part, at);
                }
                *block_mut(&mut self.scratch[part], at) = sum;
            }
        }
    }
}
