//! `battleship bench`

use std::path::PathBuf;

use battleship_core::{Dice, PlacerKind};

use super::args::RunArgs;
use super::contest::Contest;
use super::contest::bench::BenchContest;
use super::report::{self, ChartFile};
use super::runner;
use super::setup::{DEFAULT_GAMES, Setup};
use crate::output::remark;
use crate::outside::PREFIX;

/// Count the shots that players need to sink the same fleets
#[derive(clap::Args)]
#[command(after_help = "Examples:
  battleship bench hunt parity density --seed 1 --svg curves.svg
  battleship bench density 'cmd:python3 bot.py' --games 1000
  battleship bench density --placer evasive --match 50")]
pub struct Args {
    /// A shooter (see `battleship list`), or 'cmd:COMMAND' for an outside bot
    #[arg(value_name = "PLAYER", required = true)]
    players: Vec<String>,

    /// How many games each player plays
    #[arg(long, value_name = "N", default_value_t = DEFAULT_GAMES)]
    games: u64,

    /// How the fleets are hidden (see `battleship list`)
    #[arg(long, value_name = "NAME", default_value_t = PlacerKind::Uniform)]
    placer: PlacerKind,

    #[command(flatten)]
    run: RunArgs,

    /// Also draw the share of games finished against shots
    #[arg(long, value_name = "FILE", help_heading = "Output", conflicts_with = "record")]
    svg: Option<PathBuf>,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let setup = Setup { placer: Some(args.placer), ..args.run.setup(&args.players, args.games)? };
    args.placer.build().place(&setup.rules, &mut Dice::new(0))?;
    let format = args.run.format();
    let chart = ChartFile::prepare(args.svg.as_deref(), format)?;
    let names = setup.players.iter().map(|entry| &entry.name);
    for name in names.filter(|name| name.contains('+') && !name.starts_with(PREFIX)) {
        remark(format_args!("`{name}` only shoots in a bench; --placer chooses the fleets"));
    }
    if args.placer == PlacerKind::Evasive && args.run.match_length == 1 {
        remark("`evasive` learns over a match, so without --match it is the same as `uniform`");
    }
    let contest = BenchContest::new(&setup);
    runner::run(setup, contest, &args.run, |results| report::publish_bench(results, format, chart))
}
