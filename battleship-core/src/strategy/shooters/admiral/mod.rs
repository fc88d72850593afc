mod chances;
mod scoring;
mod search;
mod weights;

use alloc::boxed::Box;
use alloc::vec::Vec;

pub(super) use chances::Chances;
pub(super) use scoring::Scoring;
pub(crate) use weights::Weights as AdmiralWeights;

use super::density::Crossings;
use super::{Shooter, volley_one_by_one};
use crate::analysis::{Even, Forecast};
use crate::bitboard::Bits;
use crate::clues::{Clues, Tactic, Tracker};
use crate::game::View;
use crate::vocabulary::{Cell, Reveal};

/// The strongest shooter against a fleet placed uniformly at random.
///
/// A game lasts until the last ship is found, and large ships turn up on the way. So it searches
/// where that best corners the smallest ship, and follows up a hit in the order that wastes least
/// if a shot misses. Where the hits have too many explanations to list, it plays as
/// [`Density`](crate::Density) does.
#[derive(Clone, Debug)]
pub struct Admiral(Tracker<AdmiralTactic>);

impl Admiral {
    /// A shooter ready for a game with `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Tracker::turned(AdmiralTactic(None), seed))
    }

    pub(crate) fn with_weights(weights: AdmiralWeights) -> Self {
        Self(Tracker::turned(AdmiralTactic(Some(weights.into())), 0))
    }
}

impl Shooter for Admiral {
    fn shoot(&mut self, view: &View) -> Option<Cell> {
        self.0.shoot(view)
    }

    fn volley(&mut self, view: &View, count: usize) -> Vec<Cell> {
        self.0.volley(view, count).unwrap_or_else(|| volley_one_by_one(self, view, count))
    }

    fn new_game(&mut self, seed: u64) {
        self.0.turn_board(seed);
    }
}

/// It holds the weights on trial, if it is being tuned.
#[derive(Clone, Debug)]
struct AdmiralTactic(Option<Box<AdmiralWeights>>);

/// Room to work in, so that a shot need not allocate.
#[derive(Clone, Debug)]
struct Workspace<B> {
    forecast: Forecast<B>,
    chances: Chances<B>,
    scoring: Scoring,
}

impl AdmiralTactic {
    #[inline]
    fn prepare<B: Bits>(
        &self,
        clues: &Clues<B>,
        it: &mut Workspace<B>,
        shots: usize,
    ) -> Option<()> {
        self.0.as_ref().inspect(|weights| it.scoring.weights = ***weights);
        // Volleys wound several ships at once, and so does a search that is told of no sinking.
        if shots > 1 || clues.rules.reveal() == Reveal::None {
            it.forecast.make(clues, &Even, Forecast::<B>::nodes_for(shots))?;
        } else {
            it.forecast.make_quickly(clues)?;
        }
        it.chances.set_even(clues, &it.forecast);
        Some(())
    }
}

impl Tactic for AdmiralTactic {
    type Cache<B: Bits> = Workspace<B>;

    fn cache<B: Bits>(clues: &Clues<B>) -> Workspace<B> {
        let (chances, scoring) = (Chances::new(clues), Scoring::new(clues));
        Workspace { forecast: Forecast::new(), chances, scoring }
    }

    fn choose<B: Bits>(&mut self, clues: &Clues<B>, it: &mut Workspace<B>) -> Option<usize> {
        self.prepare(clues, it, 1)
            .and_then(|()| it.scoring.best_shot(clues, &it.chances))
            .or_else(|| Crossings.choose(clues, &mut ()))
    }

    fn choose_volley<B: Bits>(
        &mut self,
        clues: &Clues<B>,
        it: &mut Workspace<B>,
        count: usize,
    ) -> Option<Vec<usize>> {
        self.prepare(clues, it, count)?;
        Some(it.scoring.best_volley(clues, &mut it.chances, count))
    }
}
