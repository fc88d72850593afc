//! `battleship review`

mod chart;
mod text;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use battleship_core::Game;
use battleship_core::review::{Review, Reviewer};

use crate::input;
use crate::options::CoordinatesOption;
use crate::play::names;

/// A review that takes longer than this shows how far it has come.
const QUIET_WAIT: Duration = Duration::from_millis(500);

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
    let review = review_showing_progress(&game);
    let mut out = BufWriter::new(io::stdout());
    if args.json {
        writeln!(out, "{}", serde_json::to_string(&review)?)?;
    } else {
        let defaults = names::of_contestants(&record).unwrap_or_else(names::for_two_people);
        let names = names::read(&record, &defaults);
        for line in text::lines(&game, &review, &names, args.cells.coordinates) {
            writeln!(out, "{}", line.trim_end())?;
        }
    }
    Ok(out.flush()?)
}

fn review_showing_progress(game: &Game) -> Review {
    let (start, shots, mut shown) = (Instant::now(), game.history().len(), String::new());
    let mut stderr = io::stderr();
    // The review is still wanted if its progress can't be written.
    let review = Reviewer::new(game)
        .inspect(|shot| {
            if stderr.is_terminal() && start.elapsed() > QUIET_WAIT {
                shown = format!("Reviewed {} of {shots} shots", shot.index() + 1);
                let _ = write!(stderr, "\r{shown}");
            }
        })
        .collect();
    if !shown.is_empty() {
        let _ = write!(stderr, "\r{:1$}\r", "", shown.len());
    }
    review
}
