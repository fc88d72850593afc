use alloc::vec::Vec;
use core::fmt;

use super::trial::turns;
use crate::dice::Dice;
use crate::placement::FillError;
use crate::strategy::alternatives::Contacts;
use crate::strategy::balance::Balance;
use crate::strategy::{Learner, place_weighted};
use crate::vocabulary::{Layout, Rules};

/// Fits the weights of [`Balanced`](crate::strategy::Balanced) by multiplicative weights. A shooter
/// that knows the weights sinks fleets that were placed by them. A kind of position gains weight if
/// its fleets took more shots than the mean. It displays as the logarithms of the weights.
#[derive(Clone, Debug)]
pub struct SelfPlay {
    rules: Rules,
    balance: Balance,
    dice: Dice,
}

impl SelfPlay {
    /// Starts from even weights.
    pub fn new(rules: &Rules, seed: u64) -> Self {
        let balance = Balance { kinds: [0.0; _], side: 0.0, corner: 0.0 };
        Self { rules: rules.for_practice(), balance, dice: Dice::new(seed) }
    }

    /// Plays `games`, and returns their mean shots. Each weight's logarithm moves by `rate` times
    /// the shots that its use added.
    ///
    /// # Errors
    /// If the fleet can't be placed.
    pub fn round(&mut self, games: u32, rate: f64) -> Result<f64, FillError> {
        let mut shooter = Learner::expecting(&self.rules, self.balance);
        let mut played = Vec::new();
        for _ in 0..games {
            let layout = place_weighted(&self.rules, &mut self.dice, &self.balance, |_| 1.0)?;
            let shots = turns(&mut shooter, &self.rules, &layout, self.dice.next_seed())?;
            played.push((self.uses(&layout), shots));
        }
        let mean = played.iter().map(|(_, shots)| shots).sum::<f64>() / f64::from(games);
        let Balance { kinds, side, corner } = &mut self.balance;
        for (index, weight) in kinds.iter_mut().chain([side, corner]).enumerate() {
            let added: f64 = played.iter().map(|(uses, shots)| uses[index] * (shots - mean)).sum();
            let uses: f64 = played.iter().map(|(uses, _)| uses[index]).sum();
            *weight += (rate * added / (uses + 1.0)) as f32;
        }
        Ok(mean)
    }

    /// How many times `layout` uses each weight.
    fn uses(&self, layout: &Layout) -> [f64; Balance::KINDS + 2] {
        let fleet = layout.positions();
        let mut uses = [0.0; _];
        for (ship, &position) in fleet.iter().enumerate() {
            let earlier = Contacts::of(&fleet[..ship], ship, position).unwrap_or_default();
            uses[Balance::kind(self.rules.board(), position)] += 1.0;
            uses[Balance::KINDS] += f64::from(earlier.sides);
            uses[Balance::KINDS + 1] += f64::from(earlier.corners);
        }
        uses
    }
}

impl fmt::Display for SelfPlay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.balance.kinds.chunks(9) {
            for weight in row {
                write!(f, "{weight:.2}, ")?;
            }
            writeln!(f)?;
        }
        write!(f, "side: {:.2}, corner: {:.2}", self.balance.side, self.balance.corner)
    }
}
