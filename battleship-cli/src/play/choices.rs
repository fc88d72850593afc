//! What the menu is set to. It is stored, so that the next run opens as this one was left.

use battleship_core::strategy::Level;
use battleship_core::{Coordinates, Player, Preset, Rules};
use serde::{Deserialize, Serialize};

use super::args::Args;
use crate::shared::names::{self, Names};
use crate::shared::options::outside_command;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    AgainstComputer,
    TwoPlayers,
    Solo,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    /// An empty name stands for the usual one.
    pub names: Names,
    pub mode: Mode,
    pub preset: Preset,
    /// The rules, where `--rules` changed more of the preset than the menu can.
    pub custom_rules: Option<Rules>,
    pub board: String,
    pub opponent: String,
    pub hints: bool,
    pub coordinates: Coordinates,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            names: Names::default(),
            mode: Mode::AgainstComputer,
            preset: Preset::Standard,
            custom_rules: None,
            board: Rules::standard().board().to_string(),
            opponent: Level::Easy.to_string(),
            hints: true,
            coordinates: Coordinates::default(),
        }
    }
}

impl Choices {
    /// The choices that start the same new game as `args`.
    pub fn of_flags(args: &Args) -> anyhow::Result<Self> {
        let rules = args.rules.resolve(Preset::Standard)?;
        // Solo is a mode in the menu, which goes with any preset.
        let preset =
            args.rules.preset().filter(|&it| it != Preset::Solo).unwrap_or(Preset::Standard);
        let name = |player: Player| args.names.get(usize::from(player.number()) - 1).cloned();
        let mut choices = Self {
            names: Names::from_fn(|player| name(player).unwrap_or_default()),
            mode: match (args.two_players, rules.is_solo() && !preset.rules().is_solo()) {
                (_, true) => Mode::Solo,
                (true, false) => Mode::TwoPlayers,
                (false, false) => Mode::AgainstComputer,
            },
            preset,
            board: rules.board().to_string(),
            hints: !args.no_hints,
            coordinates: args.display.cells.resolve(),
            ..Self::default()
        };
        if let Some(opponent) = &args.opponent {
            choices.opponent.clone_from(opponent);
        }
        if choices.rules().ok().as_ref() != Some(&rules) {
            choices.custom_rules = Some(rules);
        }
        Ok(choices)
    }

    /// These choices as a file may be trusted with them: safe to show, and with no command to run.
    pub fn made_safe(mut self) -> Self {
        if outside_command(&self.opponent).is_some() {
            self.opponent = Self::default().opponent;
        }
        self.names = Names::from_fn(|player| names::made_safe(&self.names[player]));
        self.board = names::made_safe(&self.board);
        self.opponent = names::made_safe(&self.opponent);
        self
    }

    /// Takes another preset. The board follows it, unless the player has chosen a size.
    pub fn set_preset(&mut self, preset: Preset) {
        if self.board == self.preset.rules().board().to_string() {
            self.board = preset.rules().board().to_string();
        }
        self.preset = preset;
        self.custom_rules = None;
    }

    pub fn rules(&self) -> anyhow::Result<Rules> {
        // One number is enough for a square.
        let board = match self.board.trim().parse::<u8>() {
            Ok(side) => format!("{side}x{side}").parse()?,
            Err(_) => self.board.parse()?,
        };
        let is_solo = self.mode == Mode::Solo || self.preset.rules().is_solo();
        let rules = self.custom_rules.clone().unwrap_or_else(|| self.preset.rules());
        Ok(rules.to_builder().board(board).solo(is_solo).build()?)
    }

    /// What player 1 is called in a game against the computer.
    pub fn name(&self) -> String {
        names::check(&self.names[Player::One]).unwrap_or_else(|_| names::unnamed().into())
    }
}
