use alloc::vec::Vec;

use crate::dice::Dice;
use crate::strategy::{Admiral, AdmiralWeights};
use crate::vocabulary::Rules;

/// A number to be tuned.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Weight {
    /// What it is called.
    pub name: &'static str,
    /// The best guess so far.
    pub value: f64,
    /// How far to either side it is tried: enough to change the play a little.
    pub nudge: f64,
}

impl Weight {
    /// A weight from its parts.
    pub const fn new(name: &'static str, value: f64, nudge: f64) -> Self {
        Self { name, value, nudge }
    }
}

/// Tunes many weights at once, by Spall's simultaneous perturbation. The [module](super) has an
/// example.
#[derive(Clone, Debug)]
pub struct Tuner {
    weights: Vec<Weight>,
    dice: Dice,
}

impl Tuner {
    /// A tuner that starts from `weights`.
    pub fn new(weights: Vec<Weight>, seed: u64) -> Self {
        Self { weights, dice: Dice::new(seed) }
    }

    /// The weights as they stand.
    pub fn weights(&self) -> &[Weight] {
        &self.weights
    }

    /// Nudges each weight up or down at random, and asks for the `cost` of those values and of the
    /// opposite nudges, with one seed. Each weight then moves to the cheaper side, by its nudge
    /// times `rate` times the difference in cost, and by no more than its nudge.
    ///
    /// # Errors
    /// The first that `cost` gives, in which case nothing moves.
    pub fn step<E>(
        &mut self,
        rate: f64,
        mut cost: impl FnMut(&[f64], u64) -> Result<f64, E>,
    ) -> Result<(), E> {
        let mut nudges = Vec::new();
        for weight in &self.weights {
            let is_up = self.dice.below(2) == 0;
            nudges.push(if is_up { weight.nudge } else { -weight.nudge });
        }
        let seed = self.dice.next_seed();
        let moved = |by: f64| -> Vec<f64> {
            let weights = self.weights.iter().zip(&nudges);
            weights.map(|(weight, nudge)| weight.value + by * nudge).collect()
        };
        let saving = cost(&moved(-1.0), seed)? - cost(&moved(1.0), seed)?;
        let step = (rate * saving).clamp(-1.0, 1.0);
        for (weight, nudge) in self.weights.iter_mut().zip(nudges) {
            weight.value += step * nudge;
        }
        Ok(())
    }
}

/// The weights that [`Admiral`] has under `rules`. Which there are may change in any release.
pub fn admiral_weights(rules: &Rules) -> Vec<Weight> {
    let weight = |(name, value, nudge): (_, &mut f32, _)| Weight::new(name, (*value).into(), nudge);
    AdmiralWeights::of(rules).rows().map(weight).collect()
}

/// An admiral with `values` in place of the first of its [weights](admiral_weights) for `rules`.
pub fn admiral_with(rules: &Rules, values: &[f64]) -> Admiral {
    let mut weights = AdmiralWeights::of(rules);
    for ((_, weight, _), &value) in weights.rows().zip(values) {
        *weight = value as f32;
    }
    Admiral::with_weights(weights)
}
