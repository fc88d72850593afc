//! `battleship duel`

use anyhow::Context;
use battleship_core::arena::{Contest, ContestError, Sprt};

use super::args::{PlayerArgs, RunArgs};
use super::players;
use super::runner::Runner;
use crate::shared::output::remark;

/// Play a round robin, in pairs of games with the first move swapped
#[derive(clap::Args)]
#[command(after_help = "Examples:
  battleship duel hunt parity density --seed 1
  battleship duel density 'cmd:python3 bot.py' --sprt
  battleship duel density+evasive density --match 50 --rules salvo
  battleship duel --roster class.csv --games 100 --records games --svg table.svg")]
pub struct Args {
    #[command(flatten)]
    players: PlayerArgs,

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
    let rules = args.run.rules()?;
    let entries = args.players.entries()?;
    let sprt = args.sprt.then(|| args.margin.unwrap_or_default());
    let default_games =
        if args.sprt { Contest::DEFAULT_SPRT_GAMES } else { Contest::DEFAULT_GAMES };
    let games = args.games.unwrap_or(default_games);
    let schedule = args.run.schedule(games)?;
    let runner = Runner::new(&args.run, &entries, args.players.inputs(&entries))?;
    let seed = runner.seed();
    let contest = match Contest::duel(rules, seed, schedule, players::entrants(&entries), sprt) {
        Err(error @ ContestError::Fleets(_)) => return Err(error).context("--rules"),
        contest => contest?,
    };
    let rounded = contest.schedule().games();
    if rounded != games {
        remark(format_args!("games come in pairs, so --games {games} is rounded up to {rounded}"));
    }
    runner.run(contest)
}
