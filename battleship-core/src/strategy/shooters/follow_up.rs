//! Where the quick shooters fire when they have hits to follow up.

use alloc::vec;

use crate::bitboard::{Axis, Bits};
use crate::clues::{Clues, Unresolved};
use crate::vocabulary::Reveal;

/// Each further hit that a position explains makes it this many doublings likelier.
const DOUBLINGS_PER_HIT: usize = 4;

/// Beyond this many hits the weights stop growing, which keeps their sums within 32 bits.
const MOST_HITS_WEIGHED: usize = 5;

/// The cells next to a loose hit that are crossed by the most positions through those hits.
#[inline]
pub(super) fn best_targets<B: Bits>(clues: &Clues<B>, unresolved: Unresolved<B>) -> B {
    if unresolved.loose_hits.is_empty() {
        return B::EMPTY;
    }
    let mut best = Best::<B>::NONE;
    ends_of_line(clues, unresolved, |cell, places| best.offer(cell, places));
    if best.cells.is_empty() { beside_any_hits(clues, unresolved) } else { best.cells }
}

/// The untried cells next to a hit, on the ship positions that would explain the most hits.
#[inline]
pub(super) fn along_longest_line<B: Bits>(clues: &Clues<B>, unresolved: Unresolved<B>) -> B {
    let mut targets = B::EMPTY;
    if unresolved.loose_hits.is_empty() {
        return targets;
    }
    ends_of_line(clues, unresolved, |cell, places| {
        if places > 0 {
            targets = targets | B::bit(cell);
        }
    });
    if !targets.is_empty() {
        return targets;
    }
    let mut most_hits = 0;
    let places = clues
        .kinds(unresolved)
        .flat_map(|(ship, _)| clues.places_through(unresolved.loose_hits, ship, unresolved));
    for place in places.filter(|place| place.meets(unresolved.unknown)) {
        let hits = place & unresolved.loose_hits;
        let next = clues.grid.neighbors(hits) & place & unresolved.unknown;
        if hits.count() > most_hits {
            most_hits = hits.count();
            targets = next;
        } else if hits.count() == most_hits {
            targets = targets | next;
        }
    }
    targets
}

/// The usual case, where the hits are one unbroken line that one ship can explain. The positions
/// through it can then be counted from the room at its two ends. `offer` is given the cell past
/// each end and its count.
#[inline]
fn ends_of_line<B: Bits>(
    clues: &Clues<B>,
    unresolved: Unresolved<B>,
    mut offer: impl FnMut(usize, u32),
) {
    let grid = &clues.grid;
    let line = unresolved.loose_hits;
    let first = line.lowest();
    let hits = line.count();
    let is_owner = |&ship: &_| clues.rules.reveal() != Reveal::Hit || clues.named(ship) == line;
    let lengths = unresolved.ships().filter(is_owner).map(|ship| clues.length(ship));
    let Some(reach) = lengths.clone().max().and_then(|longest| longest.checked_sub(hits)) else {
        return;
    };
    let start = grid.board.cell(first);
    for (axis, offset, side) in [
        (Axis::Across, start.column(), grid.board.width()),
        (Axis::Down, start.row(), grid.board.height()),
    ] {
        if offset + hits > side || (hits > 1 && grid.ship(first, hits, axis) != line) {
            continue;
        }
        let step = grid.step(axis);
        let last = first + (hits - 1) * step;
        let before = (1..=reach.min(offset))
            .take_while(|n| unresolved.unknown.has(first - n * step))
            .count();
        let beyond = reach.min(side - offset - hits);
        let after = (1..=beyond).take_while(|n| unresolved.unknown.has(last + n * step)).count();
        let mut backward = 0;
        let mut forward = 0;
        for spare in lengths.clone().map(|length| length.saturating_sub(hits)) {
            let places = (before.min(spare) + after.min(spare) + 1).saturating_sub(spare);
            // Each position covers the cell past an end, unless all its spare cells are at the other.
            backward += places - usize::from(after >= spare);
            forward += places - usize::from(before >= spare);
        }
        offer(first.wrapping_sub(step), backward as u32);
        offer(last + step, forward as u32);
    }
}

/// The general case of [`best_targets`], which lists every position through the hits.
#[cold]
fn beside_any_hits<B: Bits>(clues: &Clues<B>, unresolved: Unresolved<B>) -> B {
    let frontier = clues.grid.neighbors(unresolved.loose_hits) & unresolved.unknown;
    let mut weights = vec![0; clues.grid.board.area()];
    for (ship, twins) in clues.kinds(unresolved) {
        for place in clues.places_through(unresolved.loose_hits, ship, unresolved) {
            let hits = (place & unresolved.loose_hits).count().min(MOST_HITS_WEIGHED);
            let weight = twins << (DOUBLINGS_PER_HIT * (hits - 1));
            for cell in (place & frontier).indices() {
                weights[cell] += weight;
            }
        }
    }
    let mut best = Best::NONE;
    for cell in frontier.indices() {
        best.offer(cell, weights[cell]);
    }
    best.cells
}

/// The cells with the greatest weight so far, unless that is zero.
struct Best<B> {
    weight: u32,
    cells: B,
}

impl<B: Bits> Best<B> {
    const NONE: Self = Self { weight: 1, cells: B::EMPTY };

    #[inline]
    fn offer(&mut self, cell: usize, weight: u32) {
        if weight >= self.weight {
            let equals = if weight == self.weight { self.cells } else { B::EMPTY };
            *self = Self { weight, cells: equals | B::bit(cell) };
        }
    }
}
