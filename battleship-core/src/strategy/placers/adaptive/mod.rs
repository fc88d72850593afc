mod hazards;
mod lean;

use alloc::vec::Vec;

use hazards::Searches;
use lean::ByLean;

use super::Placer;
use super::balanced::place_weighted;
use crate::dice::Dice;
use crate::placement::FillError;
use crate::strategy::balance::Balance;
use crate::strategy::past_game::{PastGame, searches};
use crate::strategy::{Debrief, Memory};
use crate::vocabulary::{Layout, Rules};

/// The placer that starts as [`Balanced`](super::Balanced), and over a match leans away from where
/// this opponent has been searching. It learns how far to lean: a long way against one who always
/// searches alike, and the other way against one who counts on its leaning.
#[derive(Clone, Debug, Default)]
pub struct Adaptive {
    memory: Memory,
    /// What follows from the first games of the memory, once that has been needed.
    study: Option<Study>,
}

#[derive(Clone, Debug)]
struct Study {
    rules: Rules,
    /// How many games of the memory it has been through, on this board or not.
    games: usize,
    searches: Searches,
    /// For the latest games on this board, from the oldest.
    gains: Vec<ByLean>,
}

impl Adaptive {
    /// A placer that has met nobody yet.
    pub fn new() -> Self {
        Self::default()
    }
}

impl Study {
    fn new(rules: &Rules) -> Self {
        let searches = Searches::new(rules.board());
        Self { rules: rules.clone(), games: 0, searches, gains: Vec::new() }
    }

    fn catch_up(&mut self, games: &[PastGame]) {
        let board = self.rules.board();
        let new: Vec<_> = games[self.games..].iter().filter(|game| game.board == board).collect();
        for (index, game) in new.iter().enumerate() {
            let shots = searches(board, &game.incoming);
            if index + lean::MOST_GAMES >= new.len() {
                self.gains.push(lean::gains(&self.rules, &self.searches.hazards(), &shots));
            }
            self.searches.add(&shots);
        }
        self.gains.drain(..self.gains.len().saturating_sub(lean::MOST_GAMES));
        self.games = games.len();
    }
}

impl Placer for Adaptive {
    fn place(&mut self, rules: &Rules, dice: &mut Dice) -> Result<Layout, FillError> {
        self.study.take_if(|study| study.rules != *rules);
        let study = self.study.get_or_insert_with(|| Study::new(rules));
        study.catch_up(self.memory.games());
        let hazards = study.searches.hazards();
        let lean = lean::choose(&study.gains);
        place_weighted(rules, dice, &Balance::FITTED, |it| libm::powf(hazards.of(it), -lean))
    }

    fn game_over(&mut self, debrief: &Debrief<'_>) {
        let before = self.memory.len();
        self.memory.add_uncached(debrief);
        let has_dropped_games = self.memory.len() <= before;
        if has_dropped_games {
            self.study = None;
        }
    }

    fn new_match(&mut self) {
        *self = Self::new();
    }

    fn memory(&self) -> Option<&Memory> {
        Some(&self.memory)
    }

    fn recall(&mut self, memory: &Memory) {
        *self = Self { memory: memory.clone(), study: None };
    }
}
