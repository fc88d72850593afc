//! `battleship bench`

use std::io::{self, Write};
use std::ops::Range;
use std::path::PathBuf;

use anyhow::Context;
use battleship_core::arena::{Bench, BenchTally, Bout, Foul, Outcome, Schedule, TallyError};
use battleship_core::{Dice, Placer, PlacerKind};
use serde_json::Value;

use super::args::RunArgs;
use super::contest::{Contest, Lane};
use super::entrant::Entrant;
use super::outside::PREFIX;
use super::report::{self, Chart, ChartFile, Results};
use super::runner;
use super::setup::{DEFAULT_GAMES, Setup};
use crate::output::{printable, remark};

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
    let setup =
        Setup { placer: Some(args.placer), ..Setup::new(&args.players, args.games, &args.run)? };
    args.placer.build().place(&setup.rules, &mut Dice::new(0))?;
    let chart = ChartFile::prepare(args.svg.as_deref(), args.run.format())?;
    let names = setup.players.iter().map(|entry| &entry.name);
    for name in names.filter(|name| name.contains('+') && !name.starts_with(PREFIX)) {
        remark(format_args!("`{name}` only shoots in a bench; --placer chooses the fleets"));
    }
    if args.placer == PlacerKind::Evasive && args.run.match_length == 1 {
        remark("`evasive` learns over a match, so without --match it is the same as `uniform`");
    }
    let contest = BenchContest::new(&setup);
    runner::run(setup, contest, &args.run, chart)
}

pub struct BenchContest {
    bench: Bench,
    placer: Box<dyn Placer>,
    pub tally: BenchTally,
}

impl Contest for BenchContest {
    const NAME: &str = "bench";

    const CSV_HEADER: &[&str] = &["player", "peeks", "shots", "failure"];

    fn new(setup: &Setup) -> Self {
        let bench = Bench::new(&setup.rules, setup.seed, setup.schedule);
        let placer = setup.placer.unwrap_or(PlacerKind::Uniform).build();
        Self { tally: BenchTally::new(&bench, setup.players.len()), bench, placer }
    }

    fn schedule(&self) -> Schedule {
        self.bench.schedule()
    }

    fn lanes(&self) -> Vec<Lane> {
        (0..self.tally.contenders().len()).map(|player| vec![player]).collect()
    }

    fn play(
        &mut self,
        lane: &Lane,
        games: Range<u64>,
        entrants: &mut [Entrant],
    ) -> impl Iterator<Item = anyhow::Result<Bout>> {
        let bouts = self.bench.play(games, &mut entrants[lane[0]], &mut self.placer);
        bouts.map(|bout| bout.context("--placer"))
    }

    fn add(&mut self, outcomes: &[&[Outcome]]) -> Result<(), TallyError> {
        self.tally.add(outcomes)
    }

    fn games(&self) -> u64 {
        self.tally.games()
    }

    fn save(&self) -> String {
        self.tally.to_string()
    }

    fn absorb(&mut self, saved: &str) -> Result<(), TallyError> {
        self.tally.merge(&saved.parse()?)
    }

    fn csv_fields(&self, setup: &Setup, lane: &Lane, outcome: Outcome) -> Vec<String> {
        let (entry, tally) = (&setup.players[lane[0]], &self.tally.contenders()[lane[0]]);
        vec![
            printable(&entry.name),
            entry.peeks.to_string(),
            tally.charge(outcome).to_string(),
            outcome.foul().map_or("", Foul::name).into(),
        ]
    }

    fn json(results: &Results<Self>) -> Value {
        report::bench::json(results)
    }

    fn write_tables(results: &Results<Self>, out: &mut dyn Write) -> io::Result<()> {
        report::bench::write_tables(results, out)
    }

    fn chart(results: &Results<Self>) -> Option<String> {
        Some(Chart(results).to_string())
    }
}
