//! Several guesses at how the opponent places, each trusted as far as it has been right.

use alloc::vec::Vec;

use libm::{exp, log};

use super::features::{self, COUNT, History, Vector, with_contacts};
use super::habit::Habit;
use super::regression::{Choice, Regression, log_likelihood};
use super::repeats::Repeats;
use crate::bitboard::Bits;
use crate::clues::Clues;
use crate::strategy::alternatives::alternatives;
use crate::strategy::balance::Balance;
use crate::strategy::memory::PastGame;
use crate::strategy::shooters::admiral::Chances;
use crate::vocabulary::{Layout, Position, Rules, Ship};

/// The chance that each guess is right. Five are [`Habit`]s: the opponent places uniformly, as
/// `balanced` does, further out than that, by a lasting habit, or by a recent one. The last is that
/// they repeat a layout.
pub(super) type Trust = [f64; HABITS + 1];

const HABITS: usize = 5;

/// Before any game, the guesses that are learnt from games have no trust.
pub(super) const FIRST_TRUST: Trust = [0.2, 0.72, 0.08, 0.0, 0.0, 0.0];

/// How many times as far as `balanced` the third guess leans to the edges.
const FURTHER_OUT: f32 = 3.0;

/// The layouts that cost most hide the smallest ship in a pocket between others, so the guesses
/// about a wary opponent favour pockets by this much.
const POCKETS: [f32; HABITS] = [1.0, 1.5, 1.5, 1.0, 1.0];

/// After each game, every guess gets back this much, so that a change is soon noticed.
const RESTORED_TRUST: f64 = 0.01;

/// For the lasting habit and the recent one: how firmly it starts as `balanced`, and what is left
/// of a game's weight after each later one.
const LEARNT: [(f32, f32); 2] = [(3.0, 0.98), (1.0, 0.8)];

/// The most positions that are weighed after a game. Beyond that, each game fits only some ships.
const MOST_OPTIONS: usize = 4_000;

#[derive(Clone, Debug)]
pub(super) struct Opinion<B> {
    balance: Balance,
    history: History,
    /// The features of each position of each length, for the next game.
    features: Vec<Vec<Vector>>,
    learnt: [Regression; 2],
    repeats: Repeats<B>,
    trust: Trust,
    fleets_seen: usize,
    /// Each guess that has any trust, once it has been needed for this game.
    habits: Vec<(f64, Habit<B>)>,
}

impl<B: Bits> Opinion<B> {
    pub(super) fn new(rules: &Rules, balance: Balance, trust: Trust) -> Self {
        let history = History::new(rules);
        let first = features::balanced(&balance, 1.0);
        Self {
            features: history.features(&balance),
            learnt: LEARNT.map(|(precision, fade)| Regression::new(first, precision, fade)),
            repeats: Repeats::new(),
            fleets_seen: 0,
            habits: Vec::new(),
            balance,
            history,
            trust,
        }
    }

    fn coefficients(&self) -> [Vector; HABITS] {
        let [lasting, recent] = self.learnt.each_ref().map(|it| it.coefficients);
        let balanced = |lean| features::balanced(&self.balance, lean);
        [[0.0; COUNT], balanced(1.0), balanced(FURTHER_OUT), lasting, recent]
    }

    /// How sure it is that the opponent places uniformly, and so pays no heed to its search.
    pub(super) fn trust_in_uniform(&self) -> f64 {
        self.trust[0]
    }

    /// Takes in a game, unless it was on another board. Only a fleet of these ships is learnt from.
    pub(super) fn learn(&mut self, rules: &Rules, game: &PastGame) {
        if game.board != rules.board() {
            return;
        }
        let lengths = || rules.ships().iter().map(Ship::length);
        let fleet = game.fleet.as_ref().map(Layout::positions);
        let fleet = fleet.filter(|fleet| fleet.iter().map(|it| it.length()).eq(lengths()));
        if let Some(fleet) = fleet {
            let choices = self.choices(rules, fleet);
            self.weigh_guesses(rules, fleet, &choices);
            for regression in &mut self.learnt {
                regression.learn(&choices);
            }
            self.repeats.add(game.board, fleet);
            self.fleets_seen += 1;
        }
        self.history.add(game, fleet);
        self.features = self.history.features(&self.balance);
        self.habits.clear();
    }

    /// The ships of `fleet` that are fitted this time, each among the positions that it could have
    /// had.
    fn choices(&self, rules: &Rules, fleet: &[Position]) -> Vec<Choice> {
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
        (0..count).map(|turn| choice((self.fleets_seen * count + turn) % fleet.len())).collect()
    }

    /// Bayes's rule, with each ship's chance taken given the others, which needs no sum over fleets.
    fn weigh_guesses(&mut self, rules: &Rules, fleet: &[Position], choices: &[Choice]) {
        // These are logarithms: of each guess's likelihood, over that of uniform placing.
        let habits = self.coefficients().map(|guess| f64::from(log_likelihood(choices, &guess)));
        let layouts: f64 = choices.iter().map(|choice| log(choice.options.len() as f64)).sum();
        let repeat = layouts + log(self.repeats.chance_of(rules.board(), fleet));
        let log_posteriors: Trust =
            core::array::from_fn(|at| log(self.trust[at]) + habits.get(at).unwrap_or(&repeat));
        let most = log_posteriors.into_iter().fold(f64::MIN, f64::max);
        let weights = log_posteriors.map(|posterior| exp(posterior - most));
        let scale = (1.0 - RESTORED_TRUST * weights.len() as f64) / weights.iter().sum::<f64>();
        self.trust = weights.map(|weight| weight * scale + RESTORED_TRUST);
    }

    /// Sets `chances` to the guesses' forecasts, mixed by how well each explains this game so far.
    pub(super) fn foresee(
        &mut self,
        clues: &Clues<B>,
        chances: &mut Chances<B>,
        nodes: usize,
    ) -> Option<()> {
        if self.habits.is_empty() {
            for (guess, coefficients) in self.coefficients().iter().enumerate() {
                if self.trust[guess] > 0.0 {
                    let habit = Habit::new(clues, &self.features, coefficients, POCKETS[guess]);
                    self.habits.push((self.trust[guess], habit));
                }
            }
        }
        let mut shares = [0.0; HABITS];
        for (share, (trust, habit)) in shares.iter_mut().zip(&mut self.habits) {
            *share = *trust * habit.foresee(clues, nodes)?;
        }
        let repeat = self.trust[HABITS] * self.repeats.likelihood(clues);
        let total = repeat + shares.iter().sum::<f64>();
        if !total.is_normal() {
            return None;
        }
        chances.clear();
        for (share, (_, habit)) in shares.into_iter().zip(&self.habits) {
            habit.add_to(chances, share / total);
        }
        if repeat > 0.0 {
            self.repeats.add_to(clues, chances, repeat / total);
        }
        for group in &mut chances.untouched {
            group.measure(clues);
        }
        Some(())
    }
}
