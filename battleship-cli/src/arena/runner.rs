//! A bench or duel, from its setup to its printed results.

use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use anyhow::Context;
use battleship_core::{Dice, Layout};
use signal_hook::consts::{SIGINT, SIGTERM};

use super::args::RunArgs;
use super::collector::Collector;
use super::contest::Contest;
use super::report::Format;
use super::results::{Results, Timing};
use super::setup::Setup;
use super::shard::Shard;
use super::{record, workers};
use crate::output::remark;

/// What shells report for a process that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

/// Runs `contest` as `args` say, and hands its results to `publish`.
pub fn run<C: Contest>(
    setup: Setup,
    contest: C,
    args: &RunArgs,
    publish: impl FnOnce(&Results<C>) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    // An outside bot must not be blamed for a fleet that nobody could place.
    Layout::random(&setup.rules, &mut Dice::new(0)).context("--rules")?;
    if let Some(index) = args.record {
        return record::print(&setup, contest, index, args);
    }
    // The other formats hold the seed themselves.
    if args.seed.seed.is_none() && args.format() == Format::Csv {
        remark(format_args!("seed {}", setup.seed));
    }
    let results = play(setup, contest, args)?;
    publish(&results)?;
    if results.interrupted {
        remark(format_args!(
            "interrupted: the results are of the first {} games",
            results.contest.games()
        ));
        std::process::exit(INTERRUPTED);
    }
    Ok(())
}

fn play<C: Contest>(setup: Setup, contest: C, args: &RunArgs) -> anyhow::Result<Results<C>> {
    let rounds =
        args.shard.unwrap_or(Shard::WHOLE).rounds(contest.schedule()).context("--shard")?;
    let games = contest.schedule().games_in(rounds.clone());
    let planned = games.end - games.start;
    let supervision = args.supervision();
    halt_on_signals(&supervision.halt)?;

    let start = Instant::now();
    let mut collector = Collector::new(&setup, contest, planned, args.format() == Format::Csv)?;
    let threads = workers::play(&setup, rounds, args.threads, &supervision, &mut collector);
    let (contest, lineup_seconds) = collector.finish();
    Ok(Results {
        timing: Timing {
            seconds: start.elapsed().as_secs_f64(),
            threads: threads?,
            lineup_seconds,
        },
        interrupted: contest.games() < planned && !contest.is_settled(),
        shard: args.shard,
        setup,
        contest,
    })
}

/// Ctrl-C, and the signal with which a scheduler ends a job.
fn halt_on_signals(halt: &Arc<AtomicBool>) -> io::Result<()> {
    [SIGINT, SIGTERM]
        .into_iter()
        .try_for_each(|signal| signal_hook::flag::register(signal, halt.clone()).map(drop))
}
