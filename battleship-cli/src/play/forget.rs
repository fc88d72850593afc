//! `battleship forget`

use std::io::{self, Write};

use super::args;
use super::storage::Storage;
use crate::shared::names;

/// Make the expert forget a player's games; their wins and losses are kept
#[derive(clap::Args)]
#[command(after_help = "Example:\n  battleship forget Ada")]
pub struct Args {
    /// The name that they play under
    #[arg(value_parser = names::check, default_value = names::unnamed())]
    name: String,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let done = Storage::for_user(&args::Args::default(), false).forget(&args.name)?;
    Ok(writeln!(io::stdout(), "{done}")?)
}
