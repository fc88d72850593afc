//! `battleship review`

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::thread;

use serde_json::json;

use super::collection::Collection;
use super::{progress, summaries, text};
use crate::shared::options::CoordinatesOption;
use crate::shared::{input, names, output, survey};

/// Judge each shot of a game by what its player knew, or sum up each player of many games
#[derive(clap::Args)]
#[command(after_help = "Examples:
  battleship review game.txt
  battleship review --json - < game.txt
  battleship review games/")]
pub struct Args {
    /// A record, or - for standard input; several records, or folders of them (but not their
    /// subfolders), are summed up
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,

    /// Write JSON for programs
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    cells: CoordinatesOption,

    /// For many games: about how many seconds of a fast core to spend, on a sample if need be
    #[arg(long, value_name = "SECONDS", default_value_t = 45)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    effort: u32,

    /// For many games: how many threads to use; the results are the same [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let lines = match &args.paths[..] {
        [path] if path == "-" || !path.is_dir() => review_one(path, args)?,
        _ => review_many(args)?,
    };
    let mut out = BufWriter::new(io::stdout());
    for line in lines {
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(out.flush()?)
}

fn review_one(path: &Path, args: &Args) -> anyhow::Result<Vec<String>> {
    let record = input::read_record(path)?;
    let replay = names::replay(&record);
    let review = progress::showing_progress(&replay, || true);
    if args.json {
        return Ok(vec![serde_json::to_string(&review)?]);
    }
    if let Some(warning) = names::unreadable(&record) {
        output::remark(warning);
    }
    Ok(text::lines(&replay.end(), &review, args.cells.resolve_for(&record)))
}

fn review_many(args: &Args) -> anyhow::Result<Vec<String>> {
    let Collection { survey, games, skipped, coordinates } = Collection::read(&args.paths)?;
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let threads = args.threads.map_or(cores, usize::from);
    let players = survey::summaries(&survey, 1_000 * args.effort, threads, &AtomicBool::new(false));
    if args.json {
        return Ok(vec![
            json!({ "games": games, "players": players, "skipped": skipped }).to_string(),
        ]);
    }
    Ok(summaries::lines(games, &players, args.cells.coordinates.unwrap_or(coordinates)))
}
