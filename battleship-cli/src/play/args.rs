//! The flags of `play`.

use std::ffi::OsStr;
use std::path::PathBuf;

use battleship_core::Level;
use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};

use crate::shared::display::DisplayOptions;
use crate::shared::names;
use crate::shared::options::{RulesOption, SeedOption};

const EXAMPLES: &str = "Examples:
  battleship play
  battleship play --rules skirmish --opponent hard --name Ada
  battleship play --two-players --rules 'salvo board=8x8'
  battleship play --plain --resume game.txt";

/// Play a game: full screen on a terminal, line by line with --plain or a pipe
#[derive(clap::Args, Default)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    pub rules: RulesOption,

    /// beginner, easy, medium, hard, expert, SHOOTER, SHOOTER+PLACER or cmd:COMMAND [default: hunt, which is easy]
    #[arg(long, value_name = "PLAYER", value_parser = AnyPlayer, hide_possible_values = true)]
    pub opponent: Option<String>,

    /// Two people take turns at one keyboard
    #[arg(long, conflicts_with = "opponent")]
    pub two_players: bool,

    /// Your name, which the expert remembers you by; give it twice for two players
    #[arg(long = "name", value_name = "NAME", value_parser = names::check)]
    pub names: Vec<String>,

    /// Play without the hint
    #[arg(long)]
    pub no_hints: bool,

    /// Go on with a saved game
    #[arg(long, value_name = "FILE", conflicts_with = "rules")]
    pub resume: Option<PathBuf>,

    #[command(flatten)]
    pub seed: SeedOption,

    #[command(flatten)]
    pub display: DisplayOptions,
}

impl Args {
    /// Whether the flags say what to play, so that there is nothing to ask or offer.
    pub fn choose_a_game(&self) -> bool {
        self.rules.rules.is_some()
            || self.opponent.is_some()
            || self.two_players
            || self.no_hints
            || !self.names.is_empty()
            || self.resume.is_some()
            || self.seed.seed.is_some()
    }
}

/// Takes any text, and gives a shell the levels to complete.
#[derive(Clone)]
struct AnyPlayer;

impl TypedValueParser for AnyPlayer {
    type Value = String;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Level::ALL.iter().map(|level| level.name().into())))
    }
}
