//! Several guesses at how the opponent places, each trusted as far as it has been right.

mod cache;
mod features;
mod fleets;
mod lateness;
mod regression;

use alloc::string::String;
use alloc::vec::Vec;
use core::array::from_fn;

use libm::{exp, log};

use features::{CORNERS, COUNT, History, SIDES, Vector, with_contacts};
pub(crate) use fleets::Fleets;
use regression::{Choice, Regression, log_likelihood, softmax};

use super::alternatives::alternatives;
use super::balance::Balance;
use super::past_game::PastGame;
use crate::vocabulary::{Layout, Position, Rules, Ship};

/// The chance that each guess is right. Five are [`Habit`]s: the opponent places uniformly, as
/// `balanced` does, further out than that, by a lasting habit, or by a recent one. The last is that
/// they repeat a layout.
pub(crate) type Trust = [f64; HABITS + 1];

pub(crate) const HABITS: usize = 5;

/// So many of the habits are the same whatever games were played.
pub(crate) const FIXED_HABITS: usize = 3;

/// Before any game, the guesses that are learnt from games have no trust.
const FIRST_TRUST: Trust = [0.2, 0.72, 0.08, 0.0, 0.0, 0.0];

/// How many times as far as `balanced` the third guess leans to the edges.
const FURTHER_OUT: f32 = 3.0;

/// After each game, every guess gets back this much, so that a change is soon noticed.
const RESTORED_TRUST: f64 = 0.01;

/// For the lasting habit and the recent one: how firmly it starts as `balanced`, and what is left
/// of a game's weight after each later one.
const LEARNT: [(f32, f32); 2] = [(3.0, 0.98), (1.0, 0.8)];

/// The most positions that are weighed after a game. Beyond that, each game fits only some ships.
const MOST_OPTIONS: usize = 4_000;

/// How far each game moves the running mean of lateness.
const LATENESS_RATE: f32 = 0.05;

/// How many numbers are fitted: the trust, the lateness, and those of the learnt habits.
const NUMBERS: usize = (HABITS + 1) + 1 + LEARNT.len() * Regression::NUMBERS;

/// One way of placing.
pub(crate) struct Habit {
    /// For each length from the shortest, the weight of each position that touches no other ship.
    /// Their mean is 1.
    pub(crate) weights: Vec<Vec<f32>>,
    /// The logarithms of the factors for touching another ship.
    pub(crate) side: f32,
    pub(crate) corner: f32,
    pub(crate) is_uniform: bool,
}

/// What follows from some games, under one set of rules.
#[derive(Clone, Debug)]
pub(crate) struct Opinion {
    rules: Rules,
    balance: Balance,
    games: usize,
    history: History,
    /// The features of each position of each length, for the next game.
    features: Vec<Vec<Vector>>,
    fleets: Fleets,
    learnt: [Regression; 2],
    trust: Trust,
    lateness: f32,
}

impl Opinion {
    /// The opinion of no games.
    pub(crate) fn new(rules: &Rules) -> Self {
        Self::unfitted(rules, Balance::FITTED, &[])
    }

    /// One that is sure that the opponent places by `balance`.
    pub(crate) fn expecting(rules: &Rules, balance: Balance) -> Self {
        Self { trust: [0.0, 1.0, 0.0, 0.0, 0.0, 0.0], ..Self::unfitted(rules, balance, &[]) }
    }

    /// The opinion of `games`, if `text` is its [cache](Self::cache).
    pub(crate) fn cached(rules: &Rules, games: &[PastGame], text: &str) -> Option<Self> {
        let numbers = cache::read(rules, games, text).filter(|numbers| numbers.len() == NUMBERS)?;
        let mut opinion = Self::unfitted(rules, Balance::FITTED, games);
        opinion.set_numbers(&numbers);
        Some(opinion)
    }

    /// Has the sums of `games`, which are quick to make, but has fitted nothing to them.
    fn unfitted(rules: &Rules, balance: Balance, games: &[PastGame]) -> Self {
        let first = features::balanced(&balance, 1.0);
        let mut opinion = Self {
            rules: rules.clone(),
            balance,
            games: 0,
            history: History::new(rules),
            features: Vec::new(),
            fleets: Fleets::default(),
            learnt: LEARNT.map(|(precision, fade)| Regression::new(first, precision, fade)),
            trust: FIRST_TRUST,
            lateness: 0.0,
        };
        for game in games {
            opinion.sum_up(game);
        }
        opinion.features = opinion.history.features(&balance);
        opinion
    }

    /// What it has fitted to `games`, which are all that it has learnt.
    pub(crate) fn cache(&self, games: &[PastGame]) -> String {
        cache::write(&self.rules, games, &self.numbers())
    }

    pub(crate) fn has_form_of_cache(text: &str) -> bool {
        cache::has_form(text, NUMBERS)
    }

    pub(crate) fn is_cache_of(rules: &Rules, games: &[PastGame], text: &str) -> bool {
        cache::read(rules, games, text).is_some()
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    /// How many games it has taken in.
    pub(crate) fn games(&self) -> usize {
        self.games
    }

    pub(crate) fn trust(&self) -> Trust {
        self.trust
    }

    /// How sure it is that the opponent places uniformly, and so pays no heed to its search.
    pub(crate) fn trust_in_uniform(&self) -> f64 {
        self.trust[0]
    }

    /// A running mean of each game's [`lateness`](lateness::lateness).
    pub(crate) fn lateness(&self) -> f32 {
        self.lateness
    }

    pub(crate) fn fleets(&self) -> &Fleets {
        &self.fleets
    }

    pub(crate) fn habit(&self, guess: usize) -> Habit {
        let coefficients = self.coefficients()[guess];
        Habit {
            weights: self.features.iter().map(|it| softmax(it, &coefficients).weights).collect(),
            side: coefficients[SIDES],
            corner: coefficients[CORNERS],
            is_uniform: coefficients.iter().all(|&coefficient| coefficient == 0.0),
        }
    }

    /// Takes in the next game.
    pub(crate) fn learn(&mut self, game: &PastGame) {
        if let Some(fleet) = self.fleet_of(game) {
            let choices = self.choices(fleet.positions());
            self.weigh_guesses(fleet, &choices);
            for regression in &mut self.learnt {
                regression.learn(&choices);
            }
            let lateness = lateness::lateness(&self.rules, game, fleet.positions());
            self.lateness += LATENESS_RATE * (lateness - self.lateness);
        }
        // It keeps no more than a cache does, so that one restored from that is the same.
        let numbers: Vec<f32> = self.numbers().into_iter().map(cache::rounded).collect();
        self.set_numbers(&numbers);
        self.sum_up(game);
        self.features = self.history.features(&self.balance);
    }

    /// The fleet of `game`, if it is one of these ships on this board.
    fn fleet_of<'a>(&self, game: &'a PastGame) -> Option<&'a Layout> {
        let fleet = game.fleet.as_ref().filter(|_| game.board == self.rules.board())?;
        let lengths = fleet.positions().iter().map(|ship| ship.length());
        lengths.eq(self.rules.ships().iter().map(Ship::length)).then_some(fleet)
    }

    fn sum_up(&mut self, game: &PastGame) {
        self.games += 1;
        if game.board != self.rules.board() {
            return;
        }
        let fleet = self.fleet_of(game);
        self.history.add(game, fleet.map(Layout::positions));
        if let Some(fleet) = fleet {
            self.fleets.add(fleet);
        }
    }

    fn numbers(&self) -> Vec<f32> {
        let trust = self.trust.into_iter().map(|trust| trust as f32);
        let learnt = self.learnt.iter().flat_map(Regression::numbers);
        trust.chain([self.lateness]).chain(learnt).collect()
    }

    fn set_numbers(&mut self, numbers: &[f32]) {
        let (trust, rest) = numbers.split_at(self.trust.len());
        self.trust = from_fn(|guess| trust[guess].into());
        self.lateness = rest[0];
        let learnt = &rest[1..];
        for (regression, numbers) in self.learnt.iter_mut().zip(learnt.chunks(Regression::NUMBERS))
        {
            regression.set_numbers(numbers);
        }
    }

    fn coefficients(&self) -> [Vector; HABITS] {
        let [lasting, recent] = self.learnt.each_ref().map(|it| it.coefficients);
        let balanced = |lean| features::balanced(&self.balance, lean);
        [[0.0; COUNT], balanced(1.0), balanced(FURTHER_OUT), lasting, recent]
    }

    /// The ships of `fleet` that are fitted this time, each among the positions that it could have
    /// had.
    fn choices(&self, fleet: &[Position]) -> Vec<Choice> {
        let rules = &self.rules;
        let count = fleet.len().min(MOST_OPTIONS / (2 * rules.board().area()));
        let choice = |ship: usize| {
            let shorter = rules.distinct_lengths().take_while(|&it| it < fleet[ship].length());
            let features = &self.features[shorter.count()];
            let mut choice =
                Choice { taken: [0.0; COUNT], options: Vec::with_capacity(features.len()) };
            for (number, position, contacts) in alternatives(rules, fleet, ship) {
                let option = with_contacts(features[number], contacts);
                choice.options.push(option);
                if position == fleet[ship] {
                    choice.taken = option;
                }
            }
            choice
        };
        (0..count).map(|turn| choice((self.fleets.len() * count + turn) % fleet.len())).collect()
    }

    /// Bayes's rule, with each ship's chance taken given the others, which needs no sum over fleets.
    fn weigh_guesses(&mut self, fleet: &Layout, choices: &[Choice]) {
        // These are logarithms: of each guess's likelihood, over that of uniform placing.
        let habits = self.coefficients().map(|guess| f64::from(log_likelihood(choices, &guess)));
        let layouts: f64 = choices.iter().map(|choice| log(choice.options.len() as f64)).sum();
        let repeat = layouts + log(self.fleets.chance_of(self.rules.board(), fleet));
        let log_posteriors: Trust =
            from_fn(|at| log(self.trust[at]) + habits.get(at).unwrap_or(&repeat));
        let most = log_posteriors.into_iter().fold(f64::MIN, f64::max);
        let weights = log_posteriors.map(|posterior| exp(posterior - most));
        let scale = (1.0 - RESTORED_TRUST * weights.len() as f64) / weights.iter().sum::<f64>();
        self.trust = weights.map(|weight| weight * scale + RESTORED_TRUST);
    }
}
