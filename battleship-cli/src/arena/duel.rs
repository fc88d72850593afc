//! `battleship duel`

use std::io::{self, Write};
use std::ops::Range;

use anyhow::Context;
use battleship_core::Bot;
use battleship_core::arena::{Bout, Duel, DuelTally, Foul, Outcome, Schedule, Sprt, TallyError};
use serde_json::Value;

use super::args::RunArgs;
use super::contest::{Contest, Lane};
use super::entrant::Entrant;
use super::report::{self, Results};
use super::runner;
use super::setup::{DEFAULT_GAMES, Setup};
use crate::output::{printable, remark};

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
    let setup = Setup::new(&args.players, games, &args.run)?;
    // A placer that doesn't suit the rules is a mistake to point out, not a run of forfeits.
    for entry in &setup.players {
        if let Ok(mut bot) = entry.name.parse::<Bot>() {
            bot.place(&setup.rules).with_context(|| entry.name.clone())?;
        }
    }
    let sprt = args.sprt.then(|| args.margin.unwrap_or_default());
    let contest = DuelContest { sprt, ..DuelContest::new(&setup) };
    let rounded = contest.schedule().games();
    if rounded != games {
        remark(format_args!("games come in pairs, so --games {games} is rounded up to {rounded}"));
    }
    runner::run(setup, contest, &args.run, None)
}

pub struct DuelContest {
    duel: Duel,
    pub tally: DuelTally,
    pub sprt: Option<Sprt>,
}

impl Contest for DuelContest {
    const NAME: &str = "duel";

    const CSV_HEADER: &[&str] = &[
        "player1", "player2", "peeks1", "peeks2", "first", "winner", "shots1", "shots2", "ending",
        "failure",
    ];

    fn new(setup: &Setup) -> Self {
        let duel = Duel::new(&setup.rules, setup.seed, setup.schedule);
        Self { tally: DuelTally::new(&duel, setup.players.len()), duel, sprt: None }
    }

    fn schedule(&self) -> Schedule {
        self.duel.schedule()
    }

    fn lanes(&self) -> Vec<Lane> {
        self.tally.pairs().iter().map(|pair| pair.pairing().into()).collect()
    }

    fn play(
        &mut self,
        lane: &Lane,
        games: Range<u64>,
        entrants: &mut [Entrant],
    ) -> impl Iterator<Item = anyhow::Result<Bout>> {
        self.duel.play(games, entrants, [lane[0], lane[1]]).map(Ok)
    }

    fn add(&mut self, outcomes: &[&[Outcome]]) -> Result<(), TallyError> {
        self.tally.add(outcomes)
    }

    fn games(&self) -> u64 {
        self.tally.games()
    }

    fn rounds_between_stops(&self) -> Option<u64> {
        self.sprt.map(|_| Sprt::ROUNDS_BETWEEN_TESTS)
    }

    fn is_settled(&self) -> bool {
        self.sprt.is_some_and(|sprt| sprt.is_settled(&self.tally))
    }

    fn save(&self) -> String {
        self.tally.to_string()
    }

    fn absorb(&mut self, saved: &str) -> Result<(), TallyError> {
        self.tally.merge(&saved.parse()?)
    }

    fn csv_fields(&self, setup: &Setup, lane: &Lane, outcome: Outcome) -> Vec<String> {
        let entries = lane.iter().map(|&player| &setup.players[player]);
        let [first, winner] =
            [Duel::opening_side(outcome.index()), outcome.winner()].map(|side| side + 1);
        let mut fields: Vec<_> = entries.clone().map(|entry| printable(&entry.name)).collect();
        fields.extend(entries.map(|entry| entry.peeks.to_string()));
        fields
            .extend([[first, winner], outcome.shots()].as_flattened().iter().map(usize::to_string));
        fields.push(outcome.ending().map_or("forfeit".into(), |ending| ending.to_string()));
        fields.push(outcome.foul().map_or("", Foul::name).into());
        fields
    }

    fn json(results: &Results<Self>) -> Value {
        report::duel::json(results)
    }

    fn write_tables(results: &Results<Self>, out: &mut dyn Write) -> io::Result<()> {
        report::duel::write_tables(results, out)
    }
}
