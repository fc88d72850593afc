//! A bench or duel, from its setup to its printed results.

use std::time::Instant;

use anyhow::Context;
use battleship_core::arena::{Contest, Results};

use super::args::RunArgs;
use super::collector::Collector;
use super::inputs::Inputs;
use super::players::Entry;
use super::records::{self, RecordFolder};
use super::report::{Format, Games, Sample};
use super::signals::Signals;
use super::{names, workers};
use crate::shared::output::{conclude, remark};
use crate::shared::outside::Supervision;

/// Runs `contest` between `entries` as `args` say, and prints its results.
pub fn run(
    mut contest: Contest,
    entries: &[Entry],
    inputs: &Inputs,
    args: &RunArgs,
) -> anyhow::Result<()> {
    if let Some(shard) = args.shard {
        contest = contest.with_shard(shard).context("--shard")?;
    }
    if entries.iter().any(|entry| entry.program.is_some()) {
        contest = contest.with_timeout(args.bots.timeout.as_secs_f64());
    }
    let supervision = args.bots.supervision();
    if let Some(index) = args.record {
        records::print(&contest, entries, index, &supervision)?;
        warn_of_kills(&contest, entries, args);
        return Ok(());
    }
    let report = args.report.prepare(args.format(), inputs)?;
    let folder = match &args.records {
        Some(path) => Some(RecordFolder::open(path, &contest, inputs, &args.report.files())?),
        None => None,
    };
    // The other formats hold the seed themselves.
    if args.seed.seed.is_none() && args.format() == Format::Csv {
        remark(format_args!("seed {}", contest.seed()));
    }

    let signals = Signals::watch(&supervision.halt)?;
    let mut is_cut_short = false;
    let sample = report.sample(&contest);
    let played = play(&contest, entries, args, &supervision, folder.as_ref(), sample.as_ref());
    let published = played.and_then(|results| {
        warn_of_kills(&contest, entries, args);
        let threads = args.bots.threads();
        let games = sample.map(|sample| Games { sample, threads, stop: &signals.had_any });
        report.publish(&results, games)?;
        is_cut_short = !results.is_complete();
        if is_cut_short {
            let games = results.games();
            remark(format_args!("interrupted: the results are of the first {games} games"));
        }
        Ok(())
    });
    if is_cut_short || signals.had_ctrl_c() {
        conclude(published);
        signals.exit();
    }
    published
}

fn play(
    contest: &Contest,
    entries: &[Entry],
    args: &RunArgs,
    supervision: &Supervision,
    folder: Option<&RecordFolder<'_>>,
    sample: Option<&Sample<'_>>,
) -> anyhow::Result<Results> {
    let start = Instant::now();
    let threads = args.bots.threads();
    let mut collector = Collector::new(contest, args.format() == Format::Csv)?;
    workers::play(contest, entries, threads, supervision, folder, sample, &mut collector)?;
    let mut results = collector.finish();
    results.timing.seconds = start.elapsed().as_secs_f64();
    results.timing.threads = threads;
    if let Some(folder) = folder {
        folder.discard_from(results.next_game());
    }
    Ok(results)
}

fn warn_of_kills(contest: &Contest, entries: &[Entry], args: &RunArgs) {
    for (entry, label) in entries.iter().zip(names::labels(contest.entrants())) {
        if entry.program.as_ref().is_some_and(|program| program.was_killed()) {
            remark(format_args!("{label} {}", args.bots.kill_warning()));
        }
    }
}
