//! Counting up to three untouched ships without listing their positions: all the combinations,
//! less those with a clash, by inclusion and exclusion.

use core::array;
use core::num::Wrapping;

use super::planes::{Geometry, Lane, Parts, Places, Plane, read, total, write, zip};
use super::weights::{WIDEST_BLOCK, Weights, lane};
use crate::bitboard::{Axis, Bits};
use crate::{Board, Rules};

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
            AnyWorkspace::Narrow(space) => count(space.toggle(changed), lengths, scale, weights),
            AnyWorkspace::Wide(space) => count(space.toggle(changed), lengths, scale, weights),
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

fn count<L: Lane, const N: usize>(
    space: &mut Workspace<L, N>,
    lengths: &[usize],
    scale: f64,
    weights: &mut Weights,
) -> u64 {
    for (ship, &length) in lengths.iter().enumerate() {
        space.place_alone(ship, length, lengths.len() > 1);
    }
    for ship in 0..lengths.len() {
        for other in (0..lengths.len()).filter(|&other| other != ship) {
            space.count_clashes(ship, other);
        }
    }
    let mut layouts = 0;
    for (ship, &length) in lengths.iter().enumerate() {
        // Ships of one length have the same weights.
        if !lengths[..ship].contains(&length) {
            let twins = lengths.iter().filter(|&&other| other == length).count();
            layouts = space.weigh(ship, lengths.len(), scale * twins as f64, weights);
        }
    }
    layouts
}

#[expect(clippy::inline_always, reason = "they must be compiled for their caller's processor")]
impl<L: Lane, const N: usize> Workspace<L, N> {
    fn new(rules: &Rules) -> Self {
        let geometry = Geometry::new(rules);
        let places = || array::from_fn(|_| geometry.plane());
        let parts = || array::from_fn(|_| geometry.plane());
        let alone = |_| Alone { length: 0, places: places(), count: L::default(), parts: parts() };
        let clashes =
            |ship| array::from_fn(|other| if other == ship { Places::default() } else { places() });
        Self {
            geometry,
            open: geometry.plane(),
            ships: array::from_fn(alone),
            clashes: array::from_fn(clashes),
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

    #[inline(always)]
    fn place_alone(&mut self, ship: usize, length: usize, has_company: bool) {
        let (geometry, alone) = (self.geometry, &mut self.ships[ship]);
        (alone.length, alone.count) = (length, L::default());
        for at in geometry.blocks() {
            for axis in Axis::BOTH {
                let starts = geometry.starts(&self.open, length, axis, at);
                write(&mut alone.places[axis as usize], at, starts);
                alone.count = alone.count + total(starts);
            }
        }
        for at in geometry.blocks().filter(|_| has_company) {
            for part in geometry.parts() {
                let including =
                    geometry.spread([L::default(); N], (&alone.places, length), part, at);
                write(&mut alone.parts[part], at, including);
            }
        }
    }

    #[inline(always)]
    fn count_clashes(&mut self, ship: usize, other: usize) {
        let (geometry, alone) = (self.geometry, &self.ships[ship]);
        let mut pairs = L::default();
        for at in geometry.blocks() {
            for axis in Axis::BOTH {
                let anywhere = geometry.gather(&self.ships[other].parts, alone.length, axis, at);
                let clashes = zip(anywhere, read(&alone.places[axis as usize], at), L::mul);
                write(&mut self.clashes[ship][other][axis as usize], at, clashes);
                pairs = pairs + total(clashes);
            }
        }
        self.clashing_pairs[ship][other] = pairs;
    }

    /// Finds, for each place of `ship`, the layouts of the others that keep clear of it.
    #[inline(always)]
    fn weigh(&mut self, ship: usize, ships: usize, scale: f64, weights: &mut Weights) -> u64 {
        let (geometry, length) = (self.geometry, self.ships[ship].length);
        let (second, third) = ((ship + 1) % ships, (ship + 2) % ships);
        if ships == 3 {
            self.spread_clashing_pairs(second, third);
        }
        let mut layouts = 0;
        for at in geometry.blocks() {
            for axis in Axis::BOTH {
                let mut ways = [L::ONE; N];
                for other in [second, third].into_iter().take(ships - 1) {
                    let clashes = read(&self.clashes[ship][other][axis as usize], at);
                    let count = self.ships[other].count;
                    ways = zip(ways, clashes, |ways, clashes| ways * (count - clashes));
                }
                if ships == 3 {
                    // Take off the others' clashing pairs, but for those already left out.
                    let left_out = geometry.gather(&self.scratch, length, axis, at);
                    let pairs = self.clashing_pairs[second][third];
                    ways = zip(ways, left_out, |ways, left_out| ways - pairs + left_out);
                }
                ways = zip(ways, read(&self.ships[ship].places[axis as usize], at), L::mul);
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
    #[inline(always)]
    fn spread_clashing_pairs(&mut self, one: usize, other: usize) {
        let geometry = self.geometry;
        for at in geometry.blocks() {
            for part in geometry.parts() {
                let parts = |ship: usize| read(&self.ships[ship].parts[part], at);
                let mut sum =
                    zip(parts(one), parts(other), |one, other| L::default() - one * other);
                for (ship, met) in [(one, other), (other, one)] {
                    let clashes = (&self.clashes[ship][met], self.ships[ship].length);
                    sum = geometry.spread(sum, clashes, part, at);
                }
                write(&mut self.scratch[part], at, sum);
            }
        }
    }
}
