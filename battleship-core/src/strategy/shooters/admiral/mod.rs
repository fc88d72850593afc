mod chances;
mod scoring;
mod search;
mod tactic;
mod weights;

use alloc::boxed::Box;
use alloc::vec::Vec;

pub(super) use chances::Chances;
pub(super) use tactic::{Forecaster, Workspace};
pub(crate) use weights::Weights as AdmiralWeights;

use super::exact::Likeliest;
use super::{Shooter, volley_one_by_one};
use crate::analysis::Forecast;
use crate::bitboard::Bits;
use crate::clues::{Clues, Tracker};
use crate::game::View;
use crate::vocabulary::{Cell, Reveal};

/// The strongest fast shooter against a fleet placed uniformly at random.
///
/// A game lasts until the last ship is found, and large ships turn up on the way. So it searches
/// where that best corners the smallest ship, and follows up a hit in the order that wastes least
/// if a shot misses. Where the hits have too many explanations to list, it plays as
/// [`Density`](crate::strategy::Density) does. Told only hit or miss, it counts the layouts as
/// [`Exact`](crate::strategy::Exact) does, and leans to a lattice.
#[derive(Clone, Debug)]
pub struct Admiral {
    usual: Tracker<AdmiralTactic>,
    /// For single shots where no sinking is told. Any hit may then be a live ship's, and rough odds
    /// of that cost more than a good search saves.
    untold: Tracker<Likeliest>,
}

impl Admiral {
    /// A shooter ready for a game with `seed`.
    pub fn new(seed: u64) -> Self {
        Self::of(AdmiralTactic::default(), seed)
    }

    pub(crate) fn with_weights(weights: AdmiralWeights) -> Self {
        Self::of(AdmiralTactic { trial_weights: Some(weights.into()) }, 0)
    }

    fn of(tactic: AdmiralTactic, seed: u64) -> Self {
        Self {
            usual: Tracker::turned(tactic, seed),
            untold: Tracker::turned(Likeliest::default(), seed),
        }
    }
}

impl Shooter for Admiral {
    fn shoot(&mut self, view: &View) -> Option<Cell> {
        if view.rules().reveal() != Reveal::None {
            return self.usual.shoot(view);
        }
        let trial_weights = self.usual.tactic.trial_weights.as_deref().copied();
        let weights = trial_weights.unwrap_or_else(|| AdmiralWeights::of(view.rules()));
        self.untold.tactic.lattice_bonus = weights.untold_lattice.into();
        self.untold.shoot(view)
    }

    fn volley(&mut self, view: &View, count: usize) -> Vec<Cell> {
        self.usual.volley(view, count).unwrap_or_else(|| volley_one_by_one(self, view, count))
    }

    fn new_game(&mut self, seed: u64) {
        self.usual.turn_board(seed);
        self.untold.turn_board(seed);
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct AdmiralTactic {
    /// While it is being tuned, these take the place of the fitted weights.
    trial_weights: Option<Box<AdmiralWeights>>,
}

impl Forecaster for AdmiralTactic {
    type Kept<B: Bits> = Forecast<B>;

    #[inline]
    fn prepare<B: Bits>(
        &self,
        clues: &Clues<B>,
        workspace: &mut Workspace<B, Forecast<B>>,
        shots: usize,
    ) -> Option<()> {
        let Workspace { kept: forecast, chances, scoring } = workspace;
        if let Some(weights) = &self.trial_weights {
            scoring.weights = **weights;
        }
        // Volleys wound several ships at once, and so does a search that is told of no sinking.
        if shots > 1 || clues.rules.reveal() == Reveal::None {
            forecast.make(clues, Forecast::<B>::nodes_for(shots))?;
        } else {
            forecast.make_quickly(clues)?;
        }
        chances.set_even(clues, forecast);
        Some(())
    }
}
