//! Counting the layouts of up to four untouched ships without listing them.
//!
//! By inclusion and exclusion over the pairs that clash, the layouts are a signed sum of *clusters*:
//! sets of ships that clashes hold together. A cluster is built from smaller ones by sums over the
//! board, which are found for all positions at once. Three facts give every cluster:
//!
//! - An overlap has exactly one more cell and inner corner than it has inner edges. So counting those
//!   *parts*, with signs, counts overlaps. [`planes`](super::planes) explains lanes, planes and parts.
//! - Rectangles that meet in pairs have a rectangle in common. So ships that all clash are counted by
//!   a product at each part.
//! - Of four ships, the only other cluster that matters is a [ring](super::rings) in the shape of a
//!   `#`, which is a product at each rectangle that it can frame.
//!
//! For a ship `a` and a set `S` of others, with Σ over the subsets `T` that have the first ship of `S`:
//!
//! ```text
//! through(S)     = for each b in S, rooted(b, S − b) spread over b's parts
//! meeting(S)     = through(S) + Σ meeting(T) × through(S − T), for T ≠ S
//! branches(a, S) = rings(a, S) − meeting(S) summed over a's parts
//! rooted(a, S)   = Σ branches(a, T) × rooted(a, S − T); rooted(a, ∅) is 1 where a fits
//! ```
//!
//! The layouts with `a` at a position are the sum, over every `S`, of `rooted(a, S)` times the layouts
//! of the remaining ships. Where ships may not touch, each takes in the water to its right and below
//! it. Touching is then overlapping, and the same sums serve.

use core::num::Wrapping;

use super::planes::{Group, Lane, Planes, Positions, add_product, combine};
use super::weights::{WIDEST_BLOCK, Weights, lane};
use crate::bitboard::{Axis, Bits};
use crate::vocabulary::{Board, Rules};

/// The most ships that have a closed form here.
pub(super) const MOST_SHIPS: usize = 4;

/// A set of the ships being counted has a bit for each.
const SETS: usize = 1 << MOST_SHIPS;

/// A lane must hold the layouts of all the ships but one. For three ships on up to 128 cells that
/// takes 16 bits, so twice as many lanes go in a vector instruction.
pub(super) fn has_narrow_lanes<B: Bits>(ships: usize) -> bool {
    B::CAPACITY <= 128 && ships < MOST_SHIPS
}

/// Each set of planes has the open cells of its last count, as only those that differ are changed.
pub(super) struct ClosedForm<B> {
    board: Board,
    narrow: (B, Planes<Wrapping<u16>, WIDEST_BLOCK>),
    wide: (B, Planes<Wrapping<u32>, { WIDEST_BLOCK / 2 }>),
}

impl<B: Bits> ClosedForm<B> {
    pub(super) fn new(rules: &Rules) -> Self {
        Self {
            board: rules.board(),
            narrow: (B::EMPTY, Planes::new(rules)),
            wide: (B::EMPTY, Planes::new(rules)),
        }
    }

    /// The layouts in `open` of one to four ships, whose `lengths` are sorted. Adds each of them to
    /// `weights`, `scale` times.
    pub(super) fn count(
        &mut self,
        open: B,
        lengths: &[usize],
        scale: f64,
        weights: &mut Weights,
    ) -> u64 {
        let board = self.board;
        let changed = |last: &mut B| {
            let changed = open ^ core::mem::replace(last, open);
            changed.indices().map(move |cell| lane(board, cell))
        };
        if has_narrow_lanes::<B>(lengths.len()) {
            let (last, planes) = &mut self.narrow;
            planes.restart(changed(last));
            Expansion::new(planes, lengths).count(scale, weights)
        } else {
            let (last, planes) = &mut self.wide;
            planes.restart(changed(last));
            Expansion::new(planes, lengths).count(scale, weights)
        }
    }
}

/// The terms of one count. Ships of one length have the same terms, so a set is worked out only if
/// it has the first of such twins, and a ship only if it is the last.
struct Expansion<'a, L, const N: usize> {
    planes: &'a mut Planes<L, N>,
    lengths: &'a [usize],
    /// The ships that are followed by a twin.
    followed: usize,
    terms: [Terms<L>; SETS],
}

/// What is known of one set of ships. Every number is a signed count.
#[derive(Clone, Copy, Default)]
struct Terms<L> {
    /// The clusters of the whole set.
    clusters: L,
    layouts: L,
    /// For each part, the clusters, once for each of their ships that includes it.
    through: Group,
    /// For each part, the ways to divide the set into clusters that all meet there.
    meeting: Group,
    /// For each other ship and each of its positions, the clusters that it makes with the set.
    rooted: [Group; MOST_SHIPS],
    /// Those of them that would hold together without it, as if it fitted everywhere.
    branches: [Group; MOST_SHIPS],
}

impl<'a, L: Lane, const N: usize> Expansion<'a, L, N> {
    fn new(planes: &'a mut Planes<L, N>, lengths: &'a [usize]) -> Self {
        let is_followed = |(ship, pair): (usize, &[usize])| usize::from(pair[0] == pair[1]) << ship;
        let followed = lengths.windows(2).enumerate().map(is_followed).sum();
        Self { planes, lengths, followed, terms: [Terms::default(); SETS] }
    }

    fn count(&mut self, scale: f64, weights: &mut Weights) -> u64 {
        let all = (1 << self.lengths.len()) - 1;
        let roots = all & !self.followed;
        self.terms[0].layouts = L::ONE;
        for ship in members(roots) {
            self.terms[0].rooted[ship] = self.planes.places(self.lengths[ship]);
        }
        for set in 1..all {
            let first_twins = self.first_twins(set);
            if first_twins == set {
                self.count_set(set);
                self.spread_set(set);
                members(roots & !set).for_each(|ship| self.join(ship, set));
            } else {
                self.terms[set] = self.terms[first_twins];
            }
        }
        let mut layouts = 0;
        for ship in members(roots) {
            let twins = self.lengths.iter().filter(|&&length| length == self.lengths[ship]).count();
            // Every ship gives the same number of layouts.
            layouts = self.weigh(ship, all & !(1 << ship), scale * twins as f64, weights);
        }
        layouts
    }

    /// The set of the same lengths in which no ship lacks an earlier twin.
    fn first_twins(&self, mut set: usize) -> usize {
        loop {
            let gaps = self.followed & !set & set >> 1;
            if gaps == 0 {
                return set;
            }
            set ^= gaps | gaps << 1;
        }
    }

    /// The clusters that `ship` makes with `set`, by its position.
    #[inline]
    fn rooted(&self, ship: usize, set: usize) -> Positions {
        let last_twin = ship + (self.followed >> ship).trailing_ones() as usize;
        Positions { length: self.lengths[ship], numbers: self.terms[set].rooted[last_twin] }
    }

    fn count_set(&mut self, set: usize) {
        let first = set.trailing_zeros() as usize;
        let rooted = self.rooted(first, set & !(1 << first));
        self.terms[set].clusters = self.planes.total(rooted.numbers);
        let product =
            |(one, rest): (usize, usize)| self.terms[one].clusters * self.terms[rest].layouts;
        self.terms[set].layouts = splits(set).map(product).fold(L::default(), L::add);
    }

    fn spread_set(&mut self, set: usize) {
        let parts = self.planes.parts();
        let through = self.planes.take(parts);
        // The last sets are part of no other, and one ship can't be divided.
        let is_last = set.count_ones() as usize + 1 == self.lengths.len();
        let meeting =
            if is_last || set.is_power_of_two() { through } else { self.planes.take(parts) };
        for at in self.planes.blocks() {
            for part in 0..parts {
                let mut sum = [L::default(); N];
                for ship in members(set) {
                    self.planes.spread(&mut sum, self.rooted(ship, set & !(1 << ship)), part, at);
                }
                self.planes.set(through, part, at, &sum);
                for (one, rest) in splits(set).filter(|&(_, rest)| rest != 0) {
                    let one = self.planes.get(self.terms[one].meeting, part, at);
                    add_product(&mut sum, one, self.planes.get(self.terms[rest].through, part, at));
                }
                self.planes.set(meeting, part, at, &sum);
            }
        }
        self.terms[set].through = through;
        self.terms[set].meeting = meeting;
    }

    /// Finds the clusters that `ship` makes with `set`.
    fn join(&mut self, ship: usize, set: usize) {
        let length = self.lengths[ship];
        let branches = self.planes.take(2);
        let rooted = self.planes.take(2);
        self.terms[set].branches[ship] = branches;
        self.terms[set].rooted[ship] = rooted;
        let rings = (set.count_ones() == 3).then(|| {
            let others = [0, 1, 2].map(|other| self.rooted(other + usize::from(other >= ship), 0));
            self.planes.rings(length, others)
        });
        for at in self.planes.blocks() {
            for axis in Axis::BOTH {
                let plane = axis as usize;
                let mut sum = rings.map_or([L::default(); N], |it| *self.planes.get(it, plane, at));
                self.planes.deduct(&mut sum, self.terms[set].meeting, length, axis, at);
                self.planes.set(branches, plane, at, &sum);
                let mut sum = [L::default(); N];
                for (one, rest) in splits(set) {
                    let one = self.planes.get(self.terms[one].branches[ship], plane, at);
                    let rest = self.planes.get(self.terms[rest].rooted[ship], plane, at);
                    add_product(&mut sum, one, rest);
                }
                self.planes.set(rooted, plane, at, &sum);
            }
        }
    }

    /// For each position of `ship`, counts the ways to place the `others` clear of it and of each
    /// other. Adds those to `weights`, and returns their sum.
    fn weigh(&self, ship: usize, others: usize, scale: f64, weights: &mut Weights) -> u64 {
        let mut layouts = 0;
        for at in self.planes.blocks() {
            for axis in Axis::BOTH {
                let rooted =
                    |set: usize| self.planes.get(self.terms[set].rooted[ship], axis as usize, at);
                let mut ways = *rooted(others);
                for set in subsets(others).skip(1) {
                    let rest = self.terms[others & !set].layouts;
                    combine(&mut ways, rooted(set), |ways, clusters| ways + clusters * rest);
                }
                let plane = &mut weights.plane(self.lengths[ship], axis)[at..at + N];
                for (weight, ways) in plane.iter_mut().zip(&ways) {
                    *weight += scale * f64::from(ways.get());
                }
                layouts += L::sum(&ways);
            }
        }
        layouts
    }
}

#[inline]
fn members(set: usize) -> impl Iterator<Item = usize> {
    (0..MOST_SHIPS).filter(move |ship| set >> ship & 1 != 0)
}

/// From `set` itself down to the empty one.
#[inline]
fn subsets(set: usize) -> impl Iterator<Item = usize> {
    core::iter::successors(Some(set), move |subset| Some(subset.checked_sub(1)? & set))
}

/// Each way to divide `set` into a subset with its first ship, and the rest.
#[inline]
fn splits(set: usize) -> impl Iterator<Item = (usize, usize)> {
    subsets(set & (set - 1)).map(move |rest| (set & !rest, rest))
}
