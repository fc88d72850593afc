//! The exact count: a walk of the tree that stops wherever the closed form can finish.

use super::closed_form::{ClosedForm, MOST_SHIPS};
use super::weights::{WIDEST_BLOCK, Weights, lanes};
use crate::bitboard::Bits;
use crate::clues::{Clues, Unresolved};

/// Work is counted in units of roughly ten nanoseconds.
pub(crate) type Work = u64;

pub(crate) struct ExactCount<'a, B> {
    pub(super) clues: &'a Clues<B>,
    closed_form: ClosedForm<B>,
    /// The positions of every layout counted so far.
    pub(crate) weights: Weights,
}

impl<'a, B: Bits> ExactCount<'a, B> {
    pub(super) fn new(clues: &'a Clues<B>) -> Self {
        Self {
            clues,
            closed_form: ClosedForm::new(&clues.rules),
            weights: Weights::new(&clues.rules),
        }
    }

    /// A counter of the layouts that agree with `clues`, unless it would take more than `budget`.
    pub(crate) fn within(clues: &'a Clues<B>, mut budget: Work) -> Option<Self> {
        let is_affordable =
            budget == Work::MAX || afford(clues, clues.root(), &mut budget).is_some();
        is_affordable.then(|| Self::new(clues))
    }

    /// The layouts below `node`, or `None` if there are more than 128 bits can count.
    pub(crate) fn count(&mut self, node: Unresolved<B>) -> Option<u128> {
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
            lengths
                .iter_mut()
                .zip(node.ships())
                .for_each(|(length, ship)| *length = clues.length(ship));
            let lengths = &lengths[..ships];
            return Some(
                self.closed_form.count(node.unknown, lengths, scale, &mut self.weights).into(),
            );
        }
        let mut total = Some(0_u128);
        clues.steps(node, |step| {
            total = total.and_then(|total| {
                let scale = scale * f64::from(step.ways);
                let below = self.walk(clues.after(node, step), scale)?;
                if below > 0 {
                    let length = clues.length(step.ship);
                    self.weights.add(&clues.grid, length, step.cells, scale * below as f64);
                }
                total.checked_add(below.checked_mul(step.ways.into())?)
            });
        });
        total
    }
}

/// Takes the cost of counting below `node` from `budget`, or stops as soon as that is spent.
fn afford<B: Bits>(clues: &Clues<B>, node: Unresolved<B>, budget: &mut Work) -> Option<()> {
    let ships = node.afloat.count_ones() as usize;
    let is_explained = clues.is_explained(node);
    let words = (B::CAPACITY / u128::CAPACITY) as Work;
    *budget = budget.checked_sub(words * (4 + 4 * ships as Work))?;
    if is_explained && ships <= MOST_SHIPS + 1 {
        let counts = match clues.longest(node) {
            Some(ship) if ships > MOST_SHIPS => clues.room(clues.length(ship), node.unknown),
            _ => 1,
        };
        *budget = budget.checked_sub(counts as Work * closed_form_cost(clues, node))?;
        return Some(());
    }
    let mut afforded = Some(());
    clues.steps(node, |step| {
        afforded = afforded.and_then(|()| afford(clues, clues.after(node, step), budget));
    });
    afforded
}

/// The cost of one closed form for up to three of the ships at `node`.
fn closed_form_cost<B: Bits>(clues: &Clues<B>, node: Unresolved<B>) -> Work {
    let all_ships = node.afloat.count_ones() as usize;
    let ships = all_ships.min(MOST_SHIPS);
    let mean_length = node.ships().map(|ship| clues.length(ship)).sum::<usize>() / all_ships.max(1);
    let blocks = lanes(&clues.rules) / WIDEST_BLOCK * if B::CAPACITY <= 128 { 1 } else { 2 };
    (blocks * ships * (8 + ships * mean_length * (4 + 14 * clues.rules.gap()))) as Work
}
