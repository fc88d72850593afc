//! `battleship duel`

use anyhow::Context;
use battleship_core::Bot;
use battleship_core::arena::Sprt;

use super::args::RunArgs;
use super::contest::Contest;
use super::contest::duel::DuelContest;
use super::setup::DEFAULT_GAMES;
use super::{report, runner};
use crate::output::remark;

/// The games after which `--sprt` gives up, unless it is told otherwise.
const DEFAULT_SPRT_GAMES: u64 = 1_000_000;

/// Play a round robin, in pairs of games with the first move swapped
#[derive(clap::Args)]
#[command(after_help = "Examples:
  battleship duel hunt parity density --seed 1
  battleship duel density 'cmd:python3 bot.py' --sprt
  battleship duel density+evasive density --match 50 --rules salvo")]
pub struct Args {
    /// SHOOTER or SHOOTER+PLACER (see `battleship list`), or 'cmd:COMMAND' for an outside bot
    #[arg(value_name = "PLAYER", required = true)]
    players: Vec<String>,

    /// How many games each pair of players plays [default: 10000; with --sprt, 1000000 at most]
    #[arg(long, value_name = "N")]
    games: Option<u64>,

    /// Stop once every pair has a clear winner, or is clearly even
    #[arg(long, conflicts_with = "shard")]
    sprt: bool,

    /// The smallest lead that --sprt must notice, in Elo points [default: 10]
    #[arg(long, value_name = "ELO", requires = "sprt", value_parser = parse_margin)]
    margin: Option<Sprt>,

    #[command(flatten)]
    run: RunArgs,
}

fn parse_margin(text: &str) -> anyhow::Result<Sprt> {
    text.parse().ok().and_then(Sprt::new).context("write Elo points from 0.1 to 400")
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    anyhow::ensure!(args.players.len() > 1, "a duel needs two players or more; `bench` takes one");
    let games = args.games.unwrap_or(if args.sprt { DEFAULT_SPRT_GAMES } else { DEFAULT_GAMES });
    let setup = args.run.setup(&args.players, games)?;
    // A placer that doesn't suit the rules is a mistake to point out, not a run of forfeits.
    for entry in &setup.players {
        if let Ok(mut bot) = entry.name.parse::<Bot>() {
            bot.place(&setup.rules).with_context(|| entry.name.clone())?;
        }
    }
    let mut contest = DuelContest::new(&setup);
    contest.sprt = args.sprt.then(|| args.margin.unwrap_or_default());
    let rounded = contest.schedule().games();
    if rounded != games {
        remark(format_args!("games come in pairs, so --games {games} is rounded up to {rounded}"));
    }
    runner::run(setup, contest, &args.run, |results| {
        report::publish_duel(results, args.run.format())
    })
}
