//! `battleship bench`

use battleship_core::arena::Contest;
use battleship_core::{PlacerKind, Preset};

use super::args::{PlayerArgs, RunArgs};
use super::{players, runner};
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
    let (rules, entries) = (args.run.rules.resolve(Preset::Classic)?, args.players.entries()?);
    let (schedule, fleets) = (args.run.schedule(args.games)?, args.placer.resolve(&rules)?);
    let kind = fleets.kind();
    let contest = Contest::bench(
        rules,
        args.run.seed.resolve(),
        schedule,
        players::entrants(&entries),
        fleets,
    )?;
    let built_in = entries.iter().filter(|entry| entry.program.is_none());
    for player in built_in.map(|entry| entry.entrant.player()).filter(|it| it.contains('+')) {
        remark(format_args!("`{player}` only shoots in a bench; --placer chooses the fleets"));
    }
    let learners = [("evasive", "uniform"), ("adaptive", "balanced")];
    let learner = learners.iter().find(|(name, _)| kind.map(PlacerKind::name) == Some(name));
    if let Some((name, at_first)) = learner.filter(|_| args.run.match_length == 1) {
        remark(format_args!(
            "`{name}` learns over a match, so without --match it is the same as `{at_first}`"
        ));
    }
    let mut inputs = args.players.inputs(&entries);
    if let Some(file) = args.placer.file() {
        inputs.add("the layouts", file);
    }
    runner::run(contest, &entries, &inputs, &args.run)
}
