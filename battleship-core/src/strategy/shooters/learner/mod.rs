mod features;
mod habit;
mod opinion;
mod regression;
mod repeats;

use alloc::boxed::Box;
use alloc::vec::Vec;

use opinion::{FIRST_TRUST, Opinion, Trust};

use super::admiral::{Forecaster, Workspace};
use super::{Shooter, volley_one_by_one};
use crate::analysis::Forecast;
use crate::bitboard::{Bits, Plane};
use crate::clues::{Clues, Tracker};
use crate::dice::{Dice, Purpose};
use crate::game::View;
use crate::strategy::balance::Balance;
use crate::strategy::{Debrief, Memory};
use crate::vocabulary::Cell;

/// What each cell is worth to search is off by up to this share for a whole game, so that no layout
/// can count on the order of the search.
const NOISE: f64 = 0.14;

/// The strongest shooter against real opponents: it is hard to hide from, and learns over a match.
///
/// It chooses as [`Admiral`](super::Admiral) does, but from several guesses at how the opponent
/// places, and trusts each as far as it has been right. Its shots depend only on its seed, its view
/// and its [`Memory`].
#[derive(Clone, Debug)]
pub struct Learner(Tracker<Learning>);

impl Learner {
    /// A shooter that has met nobody yet, ready for a game with `seed`.
    pub fn new(seed: u64) -> Self {
        Self::starting_from(Balance::FITTED, FIRST_TRUST, seed)
    }

    /// One that is sure that the opponent places by `balance`.
    pub(crate) fn expecting(balance: Balance) -> Self {
        Self::starting_from(balance, [0.0, 1.0, 0.0, 0.0, 0.0, 0.0], 0)
    }

    fn starting_from(balance: Balance, trust: Trust, seed: u64) -> Self {
        let first_opinion = Box::new((balance, trust));
        Self(Tracker::new(Learning { first_opinion, seed, memory: Memory::new(), edition: 0 }))
    }
}

impl Shooter for Learner {
    fn shoot(&mut self, view: &View) -> Option<Cell> {
        self.0.shoot(view)
    }

    fn volley(&mut self, view: &View, count: usize) -> Vec<Cell> {
        self.0.volley(view, count).unwrap_or_else(|| volley_one_by_one(self, view, count))
    }

    fn new_game(&mut self, seed: u64) {
        self.0.tactic.seed = seed;
    }

    fn game_over(&mut self, debrief: &Debrief<'_>) {
        let Learning { memory, edition, .. } = &mut self.0.tactic;
        let before = memory.len();
        memory.add(debrief);
        let has_dropped_games = memory.len() <= before;
        if has_dropped_games {
            *edition += 1;
        }
    }

    fn new_match(&mut self) {
        self.recall(&Memory::new());
    }

    fn memory(&self) -> Option<&Memory> {
        Some(&self.0.tactic.memory)
    }

    fn recall(&mut self, memory: &Memory) {
        let own = &mut self.0.tactic;
        if own.memory != *memory {
            own.memory = memory.clone();
            own.edition += 1;
        }
    }
}

#[derive(Clone, Debug)]
struct Learning {
    /// What it thinks before any game.
    first_opinion: Box<(Balance, Trust)>,
    seed: u64,
    memory: Memory,
    /// Goes up whenever the memory changes other than by growing.
    edition: u64,
}

/// What follows from the memory under one set of rules.
#[derive(Clone, Debug)]
struct Learnt<B> {
    /// It has learnt from the first `games` of this `edition` of the memory.
    opinion: Opinion<B>,
    edition: u64,
    games: usize,
    /// The seed from which the scoring's noise was drawn, unless that must be drawn again.
    noise_seed: Option<u64>,
}

impl Forecaster for Learning {
    type Kept<B: Bits> = Option<Learnt<B>>;

    fn prepare<B: Bits>(
        &self,
        clues: &Clues<B>,
        workspace: &mut Workspace<B, Self::Kept<B>>,
        shots: usize,
    ) -> Option<()> {
        let Workspace { kept, chances, scoring } = workspace;
        kept.take_if(|learnt| learnt.edition != self.edition);
        let learnt = kept.get_or_insert_with(|| {
            let (balance, trust) = *self.first_opinion;
            let opinion = Opinion::new(&clues.rules, balance, trust);
            Learnt { opinion, edition: self.edition, games: 0, noise_seed: None }
        });
        for game in self.memory.games().skip(learnt.games) {
            learnt.opinion.learn(&clues.rules, game);
            learnt.games += 1;
            learnt.noise_seed = None;
        }
        if learnt.noise_seed != Some(self.seed) {
            learnt.noise_seed = Some(self.seed);
            let mut dice = Dice::stream(self.seed, Purpose::SearchNoise, 0);
            let spread = NOISE * (1.0 - learnt.opinion.trust_in_uniform());
            let mut noise = Plane::new(&clues.rules);
            noise.cells_mut().fill_with(|| (1.0 + spread * (2.0 * dice.fraction() - 1.0)) as f32);
            scoring.noise = Some(noise);
            scoring.favorite = dice.below(clues.grid.board.area());
        }
        learnt.opinion.foresee(clues, chances, Forecast::<B>::nodes_for(shots) / 2)
    }
}
