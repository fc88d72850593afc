//! Players whose results are known beforehand.

use battleship_core::arena::{Contender, Forfeit, Foul};
use battleship_core::strategy::{Bot, Debrief, Placer, Shooter, Uniform};
use battleship_core::{Cell, Dice, FillError, Layout, Rules, View};

/// Always hides its fleet in the same place.
pub struct Anchored(pub &'static str);

impl Placer for Anchored {
    fn place(&mut self, _: &Rules, _: &mut Dice) -> Result<Layout, FillError> {
        Ok(self.0.parse().unwrap())
    }
}

struct Following(fn(&View) -> Option<Cell>);

impl Shooter for Following {
    fn shoot(&mut self, view: &View) -> Option<Cell> {
        self.0(view)
    }
}

/// A bot that fires by `rule`.
pub fn following(rule: fn(&View) -> Option<Cell>) -> Bot {
    Bot::new(Following(rule), Uniform)
}

/// Fires in reading order, and hides its fleet at `layout`.
pub fn sweeper(layout: &'static str) -> Bot {
    Bot::new(Following(|view| view.untried().first()), Anchored(layout))
}

/// Fires in reading order and hides at random. For each match it draws a mood, with which it gives
/// up more or fewer games: on average `quits` in 100, but the games of a match go together.
#[derive(Debug)]
pub struct Moody {
    quits: usize,
    mood: usize,
    dice: Dice,
    /// The seed of every match, and how many of its games were seen to the end.
    pub matches: Vec<(u64, usize)>,
}

impl Moody {
    pub fn new(quits: usize) -> Self {
        Self { quits, mood: 0, dice: Dice::new(0), matches: Vec::new() }
    }
}

/// Three players of different strengths.
pub fn players() -> [Moody; 3] {
    [0, 10, 30].map(Moody::new)
}

impl Contender for Moody {
    fn begin_match(&mut self, _: &Rules, seed: u64) {
        self.dice = Dice::new(seed);
        self.mood = self.dice.below(2 * self.quits + 1);
        self.matches.push((seed, 0));
    }

    fn begin_game(&mut self) -> Result<(), Forfeit> {
        if self.dice.below(100) < self.mood {
            Err(Forfeit::new(Foul::Stall, "sulks"))
        } else {
            Ok(())
        }
    }

    fn hide_fleet(&mut self, rules: &Rules) -> Result<Layout, Forfeit> {
        Ok(Layout::random(rules, &mut self.dice).unwrap())
    }

    fn aim(&mut self, view: &View, _: &View) -> Result<Cell, Forfeit> {
        Ok(view.untried().first().unwrap())
    }

    fn end_game(&mut self, _: &Debrief<'_>) {
        self.matches.last_mut().unwrap().1 += 1;
    }
}
