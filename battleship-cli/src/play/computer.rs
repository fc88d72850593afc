//! The computer's side of a session. It is always player 2.

use anyhow::Context;
use battleship_core::{Bot, Cell, Dice, Game, Layout, PlacerKind, Player, Preset, Rules};

use super::setup::Setup;

/// Each difficulty level, its shooter under `skirmish`, and its shooter under other rules.
pub const LEVELS: [(&str, &str, &str); 3] = [
    ("easy", "spy-easy", "hunt"),
    ("medium", "spy-medium", "density"),
    ("hard", "spy-hard", "admiral"),
];

/// The player that `choice` stands for: itself, unless it is a difficulty level.
pub fn resolve_level(choice: &str, preset: Option<Preset>) -> &str {
    match LEVELS.iter().find(|(level, ..)| level.eq_ignore_ascii_case(choice.trim())) {
        Some((_, spy, _)) if preset == Some(Preset::Skirmish) => spy,
        Some((_, _, shooter)) => shooter,
        None => choice.trim(),
    }
}

/// Whether `player` is a command to run.
pub fn is_outside(player: &str) -> bool {
    player.trim_start().get(..4).is_some_and(|start| start.eq_ignore_ascii_case("cmd:"))
}

pub struct Computer {
    /// As `--opponent` would name it.
    player: String,
    bot: Bot,
}

impl Computer {
    /// The player called `choice`, at the start of a match.
    pub fn new(choice: &str, setup: &Setup, seed: u64) -> anyhow::Result<Self> {
        let mut player = resolve_level(choice, setup.preset).to_owned();
        if !player.contains('+') && hides_in_quadrants(setup) {
            player = format!("{player}+{}", PlacerKind::Quadrants);
        }
        let mut bot: Bot = player.parse()?;
        bot.new_match(seed);
        Ok(Self { player, bot })
    }

    pub fn player(&self) -> &str {
        &self.player
    }

    /// What to call it: its shooter.
    pub fn name(&self) -> &str {
        self.player.split('+').next().unwrap_or_default()
    }

    pub fn peeks(&self) -> bool {
        self.bot.peeks()
    }

    /// Begins the next game of the match, and returns the seed that would repeat it.
    pub fn new_game(&mut self) -> u64 {
        self.bot.new_game();
        self.bot.game_seed()
    }

    pub fn place(&mut self, rules: &Rules) -> anyhow::Result<Layout> {
        Ok(self.bot.place(rules)?)
    }

    pub fn choose(&mut self, game: &Game) -> anyhow::Result<Cell> {
        self.bot.choose(game, Player::Two).context("it has no shot to fire")
    }

    /// Shows it the game after a shot.
    pub fn observe(&mut self, game: &Game) {
        self.bot.review(game, Player::Two);
    }
}

fn hides_in_quadrants(setup: &Setup) -> bool {
    setup.preset == Some(Preset::Skirmish)
        && PlacerKind::Quadrants.build().place(&setup.rules, &mut Dice::new(0)).is_ok()
}
