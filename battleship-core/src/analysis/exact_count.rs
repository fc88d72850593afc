//! The exact count: a walk of the tree that stops wherever the closed form can finish.

use super::closed_form::{ClosedForm, MOST_SHIPS};
use super::weights::{WIDEST_BLOCK, Weights, lanes};
use crate::bitboard::Bits;
use crate::clues::{Clues, Unresolved};

/// Work is counted in units of roughly ten nanoseconds.
pub(crate) type Work = u64;

/// How many layouts agree with `clues`, and how many use each position. `None` if counting would
/// take more than `budget`, or more than 128 bits.
pub(super) fn count_layouts<B: Bits>(clues: &Clues<B>, budget: Work) -> Option<(u128, Weights)> {
    count_with(clues, budget, Weights::new(&clues.rules))
}

/// As [`count_layouts`], adding to `weights`.
pub(super) fn count_with<B: Bits>(
    clues: &Clues<B>,
    mut budget: Work,
    weights: Weights,
) -> Option<(u128, Weights)> {
    if budget != Work::MAX && !afford(clues, clues.root(), &mut budget) {
        return None;
    }
    let mut counter = ExactCount::with(clues, weights);
    let layouts = counter.count(clues.root())?;
    Some((layouts, counter.weights))
}

pub(super) struct ExactCount<'a, B> {
    pub(super) clues: &'a Clues<B>,
    closed_form: ClosedForm<B>,
    /// The positions of every layout counted so far.
    weights: Weights,
}

impl<'a, B: Bits> ExactCount<'a, B> {
    pub(super) fn new(clues: &'a Clues<B>) -> Self {
        Self::with(clues, Weights::new(&clues.rules))
    }

    fn with(clues: &'a Clues<B>, weights: Weights) -> Self {
        Self { clues, closed_form: ClosedForm::new(&clues.rules), weights }
    }

    /// The layouts below `node`, or `None` if there are more than 128 bits can count.
    pub(super) fn count(&mut self, node: Unresolved<B>) -> Option<u128> {
        self.walk(node, 1.0)
    }

    /// `scale` is the number of ways to reach `node`.
    fn walk(&mut self, node: Unresolved<B>, scale: f64) -> Option<u128> {
        let clues = self.clues;
        let ships = node.afloat.count_ones() as usize;
        if ships <= MOST_SHIPS && clues.is_explained(node) {
            if ships == 0 {
                return Some(1);
            }
            let mut lengths = [0; MOST_SHIPS];
            for (length, ship) in lengths.iter_mut().zip(node.ships()) {
                *length = clues.length(ship);
            }
            let lengths = &lengths[..ships];
            let layouts = self.closed_form.count(node.unknown, lengths, scale, &mut self.weights);
            return Some(layouts.into());
        }
        let mut total = Some(0_u128);
        clues.steps(node, |step| {
            total = total.and_then(|total| {
                let scale = scale * f64::from(step.ways);
                let below = self.walk(clues.after(node, step), scale)?;
                if below > 0 {
                    let length = clues.length(step.ship);
                    self.weights.add(&clues.grid, step, length, scale * below as f64);
                }
                total.checked_add(below.checked_mul(step.ways.into())?)
            });
        });
        total
    }
}

/// Takes the cost of counting below `node` from `budget`. Returns false as soon as that runs out.
fn afford<B: Bits>(clues: &Clues<B>, node: Unresolved<B>, budget: &mut Work) -> bool {
    let ships = node.afloat.count_ones() as usize;
    let words = (B::CAPACITY / u128::CAPACITY) as Work;
    let mut cost = words * (4 + 4 * ships as Work);
    // With so few ships left, the cost of the subtree is known without walking it.
    let is_leaf = clues.is_explained(node) && ships <= MOST_SHIPS + 1;
    if is_leaf {
        let closed_forms = match clues.longest(node) {
            Some(ship) if ships > MOST_SHIPS => clues.room(clues.length(ship), node.unknown),
            _ => 1,
        };
        cost += closed_forms as Work * closed_form_cost(clues, node);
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

/// The cost of one closed form for up to three of the ships at `node`.
fn closed_form_cost<B: Bits>(clues: &Clues<B>, node: Unresolved<B>) -> Work {
    let all_ships = node.afloat.count_ones() as usize;
    let ships = all_ships.min(MOST_SHIPS);
    let mean_length = node.ships().map(|ship| clues.length(ship)).sum::<usize>() / all_ships.max(1);
    let blocks = lanes(&clues.rules) / WIDEST_BLOCK * if B::CAPACITY <= 128 { 1 } else { 2 };
    (blocks * ships * (8 + ships * mean_length * (4 + 14 * clues.rules.gap()))) as Work
}
