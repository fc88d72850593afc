//! `battleship review`

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use super::{progress, text};
use crate::shared::options::CoordinatesOption;
use crate::shared::{input, names, output};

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
    let replay = names::replay(&record);
    let review = progress::showing_progress(&replay, || true);
    let mut out = BufWriter::new(io::stdout());
    if args.json {
        writeln!(out, "{}", serde_json::to_string(&review)?)?;
    } else {
        if let Some(warning) = names::unreadable(&record) {
            output::remark(warning);
        }
        for line in text::lines(&replay.end(), &review, args.cells.resolve_for(&record)) {
            writeln!(out, "{}", line.trim_end())?;
        }
    }
    Ok(out.flush()?)
}
