mod mixture;
mod noise;
mod open_water;
mod prior;
mod repeats;

use alloc::boxed::Box;
use alloc::vec::Vec;

use mixture::Mixture;

use super::admiral::{Forecaster, Workspace};
use super::{Shooter, volley_one_by_one};
use crate::analysis::Forecast;
use crate::bitboard::Bits;
use crate::clues::{Clues, Tracker};
use crate::dice::{Dice, Purpose};
use crate::game::View;
use crate::strategy::balance::Balance;
use crate::strategy::opinion::Opinion;
use crate::strategy::{Debrief, Memory};
use crate::vocabulary::{Cell, Rules};

/// The strongest shooter against real opponents: it is hard to hide from, and learns over a match.
///
/// It chooses as [`Admiral`](super::Admiral) does, but from several guesses at how the opponent
/// places, and trusts each as far as it has been right. Its shots depend only on its seed, its view
/// and its [`Memory`].
#[derive(Clone, Debug)]
pub struct Learner(Box<Tracker<Learning>>);

impl Learner {
    /// A shooter that has met nobody yet, ready for a game with `seed`.
    pub fn new(seed: u64) -> Self {
        let learning = Learning { seed, memory: Memory::new(), opinion: None, edition: 0 };
        Self(Box::new(Tracker::new(learning)))
    }

    /// One that is sure that the opponent places by `balance` under `rules`.
    pub(crate) fn expecting(rules: &Rules, balance: Balance) -> Self {
        let mut learner = Self::new(0);
        learner.0.tactic.opinion = Some(Opinion::expecting(rules, balance));
        learner
    }

    /// The tracker, with its opinion up to date for `view`.
    fn ready_for(&mut self, view: &View) -> &mut Tracker<Learning> {
        let Learning { memory, opinion, .. } = &mut self.0.tactic;
        memory.learn(view.rules(), opinion);
        &mut self.0
    }
}

impl Shooter for Learner {
    fn shoot(&mut self, view: &View) -> Option<Cell> {
        self.ready_for(view).shoot(view)
    }

    fn volley(&mut self, view: &View, count: usize) -> Vec<Cell> {
        let whole = self.ready_for(view).volley(view, count);
        whole.unwrap_or_else(|| volley_one_by_one(self, view, count))
    }

    fn new_game(&mut self, seed: u64) {
        self.0.tactic.seed = seed;
    }

    fn game_over(&mut self, debrief: &Debrief<'_>) {
        let Learning { memory, opinion, edition, .. } = &mut self.0.tactic;
        memory.add_and_learn(debrief, opinion);
        *edition += 1;
    }

    fn new_match(&mut self) {
        self.recall(&Memory::new());
    }

    fn memory(&self) -> Option<&Memory> {
        Some(&self.0.tactic.memory)
    }

    fn recall(&mut self, memory: &Memory) {
        let own = &mut self.0.tactic;
        if own.opinion.is_some() && own.memory == *memory {
            return;
        }
        own.memory.clone_from(memory);
        // An opinion of no games is the start of any other.
        own.opinion.take_if(|opinion| opinion.games() > 0 || !memory.is_empty());
        own.edition += 1;
    }
}

#[derive(Clone, Debug)]
struct Learning {
    seed: u64,
    memory: Memory,
    /// What follows from the memory, or from its first games, once that has been needed.
    opinion: Option<Opinion>,
    /// Goes up whenever the memory changes.
    edition: u64,
}

/// The opinion, laid out for one set of rules.
#[derive(Clone, Debug)]
struct Prepared<B> {
    mixture: Mixture<B>,
    /// The edition of the memory that the mixture has adopted.
    edition: Option<u64>,
    /// The seed from which the scoring's noise was drawn, unless that must be drawn again.
    noise_seed: Option<u64>,
}

impl Forecaster for Learning {
    type Kept<B: Bits> = Option<Prepared<B>>;

    fn prepare<B: Bits>(
        &self,
        clues: &Clues<B>,
        workspace: &mut Workspace<B, Self::Kept<B>>,
        shots: usize,
    ) -> Option<()> {
        let Workspace { kept, chances, scoring } = workspace;
        let opinion = self.opinion.as_ref()?;
        let prepared = kept.get_or_insert_with(|| Prepared {
            mixture: Mixture::new(clues, opinion),
            edition: None,
            noise_seed: None,
        });
        if prepared.edition != Some(self.edition) {
            prepared.edition = Some(self.edition);
            prepared.noise_seed = None;
            prepared.mixture.adopt(clues, opinion);
        }
        if prepared.noise_seed != Some(self.seed) {
            prepared.noise_seed = Some(self.seed);
            let mut dice = Dice::stream(self.seed, Purpose::SearchNoise, 0);
            scoring.noise = Some(noise::draw(opinion, &mut dice));
            scoring.favorite = dice.below(clues.grid.board.area());
        }
        prepared.mixture.foresee(clues, chances, Forecast::<B>::nodes_for(shots) / 2)
    }
}
