//! `battleship play`
//!
//! Both frontends turn what the player does into a [`session::Move`], and draw the
//! [`session::Session`] that results. Only the session changes the game.

pub mod chart;
mod command;
mod computer;
mod exit;
mod hint;
pub mod line;
pub mod names;
pub mod save;
#[cfg(feature = "tui")]
pub mod screen;
mod session;
mod setup;
pub mod wording;

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use crate::options::{RulesOption, SeedOption};
use save::Saves;
use session::Session;
use setup::Setup;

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
    rules: RulesOption,

    /// easy, medium, hard, SHOOTER, SHOOTER+PLACER or cmd:COMMAND [default: hunt]
    #[arg(long, value_name = "PLAYER")]
    opponent: Option<String>,

    /// Two people take turns at one keyboard
    #[arg(long, conflicts_with = "opponent")]
    two_players: bool,

    /// Your name; give it twice for two players
    #[arg(long = "name", value_name = "NAME", value_parser = names::check)]
    names: Vec<String>,

    /// Go on with a saved game
    #[arg(long, value_name = "FILE", conflicts_with = "rules")]
    resume: Option<PathBuf>,

    #[command(flatten)]
    seed: SeedOption,

    #[command(flatten)]
    display: DisplayOptions,
}

impl Args {
    /// Whether the flags say what to play, so that there is nothing to ask or offer.
    fn choose_a_game(&self) -> bool {
        self.rules.rules.is_some()
            || self.opponent.is_some()
            || self.two_players
            || !self.names.is_empty()
            || self.resume.is_some()
            || self.seed.seed.is_some()
    }

    fn open_session(&self) -> anyhow::Result<Session> {
        match &self.resume {
            Some(path) => save::resume(path, self),
            None => Session::new(Setup::from_flags(self)?, self.seed.resolve()),
        }
    }
}

/// How a game is shown.
#[derive(clap::Args, Clone, Copy, Default)]
pub struct DisplayOptions {
    /// Print line by line, even on a terminal
    #[arg(long)]
    plain: bool,

    /// Draw the full screen with ASCII characters only
    #[arg(long)]
    ascii: bool,

    /// Leave out the explosions and the spinning coin
    #[arg(long)]
    no_animation: bool,
}

#[cfg(feature = "tui")]
impl DisplayOptions {
    pub fn is_full_screen(self) -> bool {
        !self.plain && is_capable_terminal()
    }
}

/// Whether someone is typing and watching, as opposed to a pipe at either end.
fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Whether they also have a terminal that can erase and redraw.
fn is_capable_terminal() -> bool {
    is_interactive() && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let saves = Saves::for_user(is_interactive());
    #[cfg(feature = "tui")]
    if args.display.is_full_screen() {
        return screen::play(args, saves);
    }
    line::play(args.open_session()?, saves, !args.choose_a_game())
}
