//! The `battleship` command: a thin frontend to `battleship-core`.

#[cfg(feature = "arena")]
mod arena;
mod list;
mod odds;
#[cfg(feature = "online")]
mod online;
mod place;
mod play;
mod review;
mod shared;

use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use shared::output;

/// Play Battleship, analyse positions and benchmark strategies.
#[derive(Parser)]
#[command(name = "battleship", version, max_term_width = 100)]
#[command(args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    #[command(flatten, next_help_heading = "With no command, as for play")]
    play: play::Args,
}

const EXAMPLES: &str = "Examples:
  battleship
  battleship play --rules salvo --opponent expert
  battleship assist
  battleship help replay";

#[derive(Subcommand)]
enum Command {
    Play(play::Args),
    #[cfg(feature = "online")]
    Host(online::host::Args),
    #[cfg(feature = "online")]
    Join(online::join::Args),
    #[cfg(feature = "online")]
    Serve(online::serve::Args),
    Forget(play::forget::Args),
    Place(place::Args),
    Replay(review::ReplayArgs),
    Review(review::Args),
    Analyze(odds::analyze::Args),
    Assist(odds::assist::Args),
    #[cfg(feature = "arena")]
    #[command(flatten)]
    Arena(Box<arena::Command>),
    List(list::Args),

    /// Print a script that completes commands and flags in a shell
    #[command(after_help = "Example:\n  source <(battleship completions bash)")]
    Completions {
        /// The shell to write it for
        shell: clap_complete::Shell,
    },
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    output::conclude(match cli.command.unwrap_or(Command::Play(cli.play)) {
        Command::Play(args) => play::run(&args),
        #[cfg(feature = "online")]
        Command::Host(args) => online::host::run(&args),
        #[cfg(feature = "online")]
        Command::Join(args) => online::join::run(&args),
        #[cfg(feature = "online")]
        Command::Serve(args) => online::serve::run(&args),
        Command::Forget(args) => play::forget::run(&args),
        Command::Place(args) => place::run(&args),
        Command::Replay(args) => review::replay(&args),
        Command::Review(args) => review::run(&args),
        Command::Analyze(args) => odds::analyze::run(&args),
        Command::Assist(args) => odds::assist::run(&args),
        #[cfg(feature = "arena")]
        Command::Arena(command) => arena::run(&command),
        Command::List(args) => list::run(&args),
        Command::Completions { shell } => print_completions(shell),
    })
}

fn print_completions(shell: clap_complete::Shell) -> anyhow::Result<()> {
    // The generator panics if a write fails, so it must not see a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "battleship", &mut script);
    Ok(std::io::stdout().write_all(&script)?)
}
