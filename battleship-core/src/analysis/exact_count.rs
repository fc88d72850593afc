//! The exact count: a walk of the tree that stops wherever the closed form can finish.
//!
//! [`steps`](super::steps) defines the tree, and [`closed_form`](super::closed_form) counts the last
//! four untouched ships at once. Each branch's count is added to its position's weight, so the odds
//! need no second pass. A dry run in [`cost`](super::cost) first finds whether the budget is enough.

use super::closed_form::{ClosedForm, MOST_SHIPS};
use super::cost::{Work, afford, is_closed_form_best, sorted_lengths};
use super::weights::Weights;
use crate::bitboard::Bits;
use crate::clues::{Clues, Unresolved};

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
            let lengths = &sorted_lengths(clues, node)[..ships];
            if is_closed_form_best(clues, lengths, node.unknown) {
                let weights = &mut self.weights;
                return Some(self.closed_form.count(node.unknown, lengths, scale, weights).into());
            }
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
