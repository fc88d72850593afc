//! `battleship review`

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use crate::play::names;
use crate::play::review::{self, text};
use crate::shared::input;
use crate::shared::options::CoordinatesOption;

/// Judge each shot of a game record by what its player knew, and tell skill from luck
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  battleship review game.txt\n  battleship review --json - < game.txt"
)]
pub struct Args {
    /// The record, or - for standard input
    file: PathBuf,

    /// Write JSON for programs
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    cells: CoordinatesOption,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let record = input::read_record(&args.file)?;
    let (game, _) = record.game_and_forfeit();
    let review = review::showing_progress(&game, || true);
    let mut out = BufWriter::new(io::stdout());
    if args.json {
        writeln!(out, "{}", serde_json::to_string(&review)?)?;
    } else {
        let names = names::of_record(&record);
        for line in text::lines(&game, &review, &names, args.cells.coordinates) {
            writeln!(out, "{}", line.trim_end())?;
        }
    }
    Ok(out.flush()?)
}
