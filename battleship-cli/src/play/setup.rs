//! What is settled before a game, and holds for its rematches: the rules and who plays.

use anyhow::ensure;
use battleship_core::{Player, Preset, Rules};

use super::Args;
use super::names::{self, Names};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// A second person at the same keyboard.
    Person,
    /// A difficulty level, a built-in player or an outside bot, as `--opponent` names it.
    Computer(String),
}

impl Default for Opponent {
    fn default() -> Self {
        Self::Computer("hunt".into())
    }
}

impl Opponent {
    pub fn from_flags(args: &Args) -> Option<Self> {
        args.two_players.then_some(Self::Person).or(args.opponent.clone().map(Self::Computer))
    }

    pub fn default_names(&self) -> Names {
        match self {
            Self::Person => names::for_two_people(),
            Self::Computer(_) => names::against_computer(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Setup {
    pub rules: Rules,
    /// The preset that the rules were made from, where that is known.
    pub preset: Option<Preset>,
    pub opponent: Opponent,
    pub names: Names,
}

impl Setup {
    pub fn new(rules: Rules, opponent: Opponent) -> Self {
        Self { preset: preset_of(&rules), names: opponent.default_names(), rules, opponent }
    }

    pub fn from_flags(args: &Args) -> anyhow::Result<Self> {
        let rules = args.rules.resolve(Preset::Standard)?;
        let mut setup = Self::new(rules, Opponent::from_flags(args).unwrap_or_default());
        let named = |text: &str| text.split_whitespace().next()?.parse().ok();
        setup.preset = setup.preset.or(args.rules.rules.as_deref().and_then(named));
        setup.rename(&args.names)?;
        Ok(setup)
    }

    pub fn rename(&mut self, names: &[String]) -> anyhow::Result<()> {
        ensure!(names.len() <= 2, "--name is given {} times, for two players", names.len());
        for (player, name) in Player::ALL.into_iter().zip(names) {
            self.names[player].clone_from(name);
        }
        Ok(())
    }
}

/// The preset that has these rules, whatever the size of the board.
fn preset_of(rules: &Rules) -> Option<Preset> {
    rules.to_builder().board(Rules::standard().board()).build().ok()?.preset()
}
