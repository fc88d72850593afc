//! `battleship bench`

use battleship_core::arena::Contest;
use battleship_core::strategy::PlacerKind;

use super::args::{PlayerArgs, RunArgs};
use super::players::{self, Entry};
use super::runner::Runner;
use crate::shared::output::remark;
use crate::shared::placer::PlacerOption;

/// Count the shots that players need to sink the same fleets
#[derive(clap::Args)]
#[command(after_help = "Examples:
  battleship bench hunt parity density --seed 1 --svg curves.svg
  battleship bench density 'cmd:python3 bot.py' --games 1000
  battleship bench density --placer evasive --match 50
  battleship bench --roster class.csv --placer file:fleets.txt --games 200")]
pub struct Args {
    #[command(flatten)]
    players: PlayerArgs,

    /// How many games each player plays
    #[arg(long, value_name = "N", default_value_t = Contest::DEFAULT_GAMES)]
    games: u64,

    #[command(flatten)]
    placer: PlacerOption,

    #[command(flatten)]
    run: RunArgs,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let rules = args.run.rules()?;
    let entries = args.players.entries()?;
    let schedule = args.run.schedule(args.games)?;
    let mut inputs = args.players.inputs(&entries);
    if let Some(file) = args.placer.file() {
        inputs.add("the layouts", file);
    }
    if let Some(program) = args.placer.program() {
        inputs.add_program(program);
    }
    let runner = Runner::new(&args.run, &entries, inputs)?;
    let fleets = args.placer.supervised(&rules, &runner.supervision)?;
    let placer = fleets.kind();
    let entrants = players::entrants(&entries);
    let contest = Contest::bench(rules, runner.seed(), schedule, entrants, fleets)?;
    warn_of_unused_placers(&entries);
    if args.run.match_length == 1
        && let Some(placer) = placer
    {
        warn_if_it_learns(placer);
    }
    runner.run(contest)
}

fn warn_of_unused_placers(entries: &[Entry]) {
    for entry in entries {
        let player = entry.entrant.player();
        if entry.program.is_none() && player.contains('+') {
            remark(format_args!("`{player}` only shoots in a bench; --placer chooses the fleets"));
        }
    }
}

fn warn_if_it_learns(placer: PlacerKind) {
    let at_first = match placer {
        PlacerKind::Evasive => PlacerKind::Uniform,
        PlacerKind::Adaptive => PlacerKind::Balanced,
        _ => return,
    };
    remark(format_args!(
        "`{placer}` learns over a match, so without --match it is the same as `{at_first}`"
    ));
}
