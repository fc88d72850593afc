//! What an exact count would cost, found without making it.
//!
//! If you change what a node of the count costs, update the costs here.

use super::closed_form::{MOST_SHIPS, has_narrow_lanes};
use super::weights::{WIDEST_BLOCK, lanes};
use crate::bitboard::Bits;
use crate::clues::{Clues, Unresolved};
use crate::vocabulary::Rules;

/// Work is counted in units of roughly ten nanoseconds.
pub(crate) type Work = u64;

/// Takes the cost of counting below `node` from `budget`. Returns false as soon as that runs out.
pub(super) fn afford<B: Bits>(clues: &Clues<B>, node: Unresolved<B>, budget: &mut Work) -> bool {
    let ships = node.afloat.count_ones() as usize;
    let mut cost = branching(clues, node);
    // With so few ships left, the cost of the subtree is known without walking it.
    let is_leaf = clues.is_explained(node) && ships <= MOST_SHIPS + 1;
    if is_leaf {
        cost += untouched(clues, &sorted_lengths(clues, node)[..ships], node.unknown);
    }
    if cost > *budget {
        return false;
    }
    *budget -= cost;
    let mut is_affordable = true;
    if !is_leaf {
        clues.steps(node, |step| {
            is_affordable = is_affordable && afford(clues, clues.after(node, step), budget);
        });
    }
    is_affordable
}

/// The cost of finding the branches from `node`.
pub(super) fn branching<B: Bits>(clues: &Clues<B>, node: Unresolved<B>) -> Work {
    let words = B::CAPACITY / u128::CAPACITY;
    let mut cost = words * (4 + 4 * node.afloat.count_ones() as usize);
    if words > 1 && !node.loose_hits.is_empty() {
        // A ship through a hit takes a few shifts for each of its cells, and wide shifts are slow.
        let afloat = Unresolved { afloat: node.afloat & clues.unresolved.afloat, ..node };
        cost += 12 * clues.kinds(afloat).map(|(ship, _)| clues.length(ship)).sum::<usize>();
    }
    cost as Work
}

/// The lengths of the ships at `node`, which has at most one more than a closed form can take.
#[inline]
pub(super) fn sorted_lengths<B: Bits>(
    clues: &Clues<B>,
    node: Unresolved<B>,
) -> [usize; MOST_SHIPS + 1] {
    let mut lengths = [usize::MAX; _];
    for (length, ship) in lengths.iter_mut().zip(node.ships()) {
        *length = clues.length(ship);
    }
    lengths.sort_unstable();
    lengths
}

/// Whether the closed form is the quickest way to count untouched ships of these sorted `lengths`.
/// For four, that takes a longest ship with more than a few places.
#[inline]
pub(super) fn is_closed_form_best<B: Bits>(clues: &Clues<B>, lengths: &[usize], open: B) -> bool {
    lengths.len() < MOST_SHIPS
        || closed_form::<B>(&clues.rules, lengths) < place_by_place(clues, lengths, open)
}

fn untouched<B: Bits>(clues: &Clues<B>, lengths: &[usize], open: B) -> Work {
    if lengths.len() <= MOST_SHIPS && is_closed_form_best(clues, lengths, open) {
        closed_form::<B>(&clues.rules, lengths)
    } else {
        place_by_place(clues, lengths, open)
    }
}

/// The cost of counting the other ships once for each place of the longest.
fn place_by_place<B: Bits>(clues: &Clues<B>, lengths: &[usize], open: B) -> Work {
    let Some((&longest, others)) = lengths.split_last() else { return 0 };
    clues.room(longest, open) as Work * untouched(clues, others, open)
}

fn closed_form<B: Bits>(rules: &Rules, lengths: &[usize]) -> Work {
    let ships = lengths.len();
    let gap = rules.gap();
    let mean_length = lengths.iter().sum::<usize>() / ships.max(1);
    let blocks = lanes(rules) / WIDEST_BLOCK * if has_narrow_lanes::<B>(ships) { 1 } else { 2 };
    let Ok(&[a, b, c, d]) = <&[usize; 4]>::try_from(lengths) else {
        return (blocks * ships * (8 + ships * mean_length * (4 + 14 * gap))) as Work;
    };
    let slack = |one: usize, other: usize| one.min(other) + gap - 1;
    // The sizes of ring, with each choice of the ships that are opposite.
    let rings = slack(a, b) * slack(c, d) + slack(a, c) * slack(b, d) + slack(a, d) * slack(b, c);
    let for_a_length =
        90 + 30 * mean_length * (1 + 2 * gap) + rings * (37 + mean_length * (1 + gap));
    (blocks * lengths.chunk_by(|a, b| a == b).count() * for_a_length) as Work
}
