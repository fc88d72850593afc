//! The flags that `bench` and `duel` share.

use std::time::Duration;

use anyhow::Context;
use battleship_core::Preset;
use battleship_core::arena::Schedule;

use super::report::Format;
use super::setup::{self, Setup};
use super::shard::Shard;
use crate::options::{RulesOption, SeedOption};
use crate::outside::{PREFIX, Supervision};

#[derive(clap::Args)]
pub struct RunArgs {
    /// Let players keep their memory for N games at a time
    #[arg(long = "match", value_name = "N", default_value_t = 1)]
    pub match_length: u64,

    #[command(flatten)]
    pub rules: RulesOption,

    #[command(flatten)]
    pub seed: SeedOption,

    /// Print the results as JSON
    #[arg(long, help_heading = "Output", conflicts_with_all = ["csv", "record"])]
    json: bool,

    /// Print a row of CSV for each game, in place of the results
    #[arg(long, help_heading = "Output", conflicts_with = "record")]
    csv: bool,

    /// Print only the record of one game, by its index in the CSV (from 0)
    #[arg(long, value_name = "INDEX", help_heading = "Output", conflicts_with = "shard")]
    pub record: Option<u64>,

    /// How many games to play at once; the results are the same [default: one for each core]
    #[arg(long, value_name = "N", help_heading = "Running")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,

    /// Play only part I of N (from 1), and print JSON for `merge`
    #[arg(long, value_name = "I/N", help_heading = "Running", requires = "seed")]
    pub shard: Option<Shard>,

    /// How long an outside bot may take over a reply
    #[arg(long, value_name = "SECONDS", help_heading = "Running", default_value = "2")]
    #[arg(value_parser = parse_seconds)]
    pub timeout: Duration,

    /// Let outside bots write to standard error
    #[arg(long, help_heading = "Running")]
    bot_stderr: bool,
}

impl RunArgs {
    pub fn setup(&self, players: &[String], games: u64) -> anyhow::Result<Setup> {
        let schedule = Schedule::new(games).context("--games")?;
        let has_outsiders = players.iter().any(|name| name.trim().starts_with(PREFIX));
        Ok(Setup {
            rules: self.rules.resolve(Preset::Classic)?,
            seed: self.seed.resolve(),
            schedule: schedule.with_match_length(self.match_length).context("--match")?,
            players: setup::entries(players)?,
            placer: None,
            timeout: has_outsiders.then_some(self.timeout.as_secs_f64()),
        })
    }

    pub const fn format(&self) -> Format {
        if self.csv {
            Format::Csv
        } else if self.json || self.shard.is_some() {
            Format::Json
        } else {
            Format::Tables
        }
    }

    pub fn supervision(&self) -> Supervision {
        Supervision {
            timeout: self.timeout,
            shows_stderr: self.bot_stderr,
            ..Supervision::default()
        }
    }
}

fn parse_seconds(text: &str) -> anyhow::Result<Duration> {
    let number = text.trim();
    let (number, unit) = match number.strip_suffix("ms") {
        Some(milliseconds) => (milliseconds, 0.001),
        None => (number.strip_suffix('s').unwrap_or(number), 1.0),
    };
    let seconds = number.trim().parse().ok().map(|number: f64| number * unit);
    let seconds = seconds.filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).context("write seconds from 0.001 to 86400, such as 0.5")
}
