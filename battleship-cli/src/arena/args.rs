//! The flags that `bench`, `duel` and `check` share.

use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use anyhow::{Context, bail};
use battleship_core::arena::{Schedule, Shard};
use battleship_core::{Preset, Rules};

use super::inputs::Inputs;
use super::players::Entry;
use super::report::{Format, ReportArgs};
use super::roster;
use crate::shared::input;
use crate::shared::options::{RulesOption, SeedOption};
use crate::shared::outside::Supervision;

const MOST_THREADS: u16 = 1024;

#[derive(clap::Args)]
pub struct PlayerArgs {
    /// SHOOTER, SHOOTER+PLACER or a level (see `battleship list`), or 'cmd:COMMAND' for an outside bot
    #[arg(value_name = "PLAYER", required_unless_present = "roster")]
    players: Vec<String>,

    /// Take players from a file: on each line a name, then a comma, semicolon or tab, then the player
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,

    /// The roster's columns, by heading or number: the name, in one or more, and then the player
    #[arg(long, value_name = "NAME,PLAYER", value_delimiter = ',', requires = "roster")]
    roster_columns: Vec<String>,
}

impl PlayerArgs {
    /// The roster's players, and then those of the command line.
    pub fn entries(&self) -> anyhow::Result<Vec<Entry>> {
        let mut entries = Vec::new();
        if let Some(path) = &self.roster {
            let text = input::read_file(path)?;
            entries =
                roster::read(&text, &self.roster_columns).with_context(|| input::name_of(path))?;
        }
        for player in &self.players {
            entries.push(Entry::read(player)?);
        }
        Ok(entries)
    }

    /// The roster, and any file that the command of one of the `entries` names.
    pub fn inputs(&self, entries: &[Entry]) -> Inputs {
        let mut inputs = Inputs::default();
        if let Some(roster) = &self.roster {
            inputs.add("the roster", roster);
        }
        for program in entries.iter().filter_map(|entry| entry.program.as_ref()) {
            inputs.add_program(program);
        }
        inputs
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Running")]
pub struct BotArgs {
    /// How many games to play at once; the results are the same [default: one for each core]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=i64::from(MOST_THREADS)))]
    threads: Option<u16>,

    /// How long an outside bot may take over a reply
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = parse_seconds)]
    pub timeout: Duration,

    /// How long an outside bot may take to start and say `ready` [default: 10, or --timeout if longer]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    start_timeout: Option<Duration>,

    /// How long an outside bot may take to exit after `quit`
    #[arg(long, value_name = "SECONDS", default_value = "0.5", value_parser = parse_seconds)]
    quit_wait: Duration,

    /// Let outside bots write to standard error
    #[arg(long)]
    bot_stderr: bool,
}

impl BotArgs {
    pub fn threads(&self) -> usize {
        if let Some(threads) = self.threads {
            return threads.into();
        }
        let cores = thread::available_parallelism().map_or(1, usize::from);
        cores.min(MOST_THREADS.into())
    }

    pub fn supervision(&self) -> Supervision {
        let usual = Supervision::default();
        Supervision {
            timeout: self.timeout,
            start_timeout: self.start_timeout.unwrap_or(usual.start_timeout.max(self.timeout)),
            quit_wait: self.quit_wait,
            shows_stderr: self.bot_stderr,
            ..usual
        }
    }

    /// The warning for a bot that [was killed](crate::shared::outside::Program::was_killed).
    pub fn kill_warning(&self) -> String {
        let seconds = self.quit_wait.as_secs_f64();
        format!("was killed, still running {seconds} s after `quit`; --quit-wait allows longer")
    }
}

#[derive(clap::Args)]
pub struct RunArgs {
    /// Let players keep their memory for N games at a time
    #[arg(long = "match", value_name = "N", default_value_t = 1)]
    pub match_length: u64,

    /// Don't show a player the other's fleet after a game
    #[arg(long)]
    pub hide_fleets: bool,

    #[command(flatten)]
    rules: RulesOption,

    #[command(flatten)]
    pub seed: SeedOption,

    #[command(flatten, next_help_heading = "Output")]
    pub report: ReportArgs,

    /// Print a row of CSV for each game, in place of the results
    #[arg(long, help_heading = "Output", conflicts_with = "json")]
    csv: bool,

    /// Keep every game as it was played, a file each in this folder
    #[arg(long, value_name = "DIR", help_heading = "Output")]
    pub records: Option<PathBuf>,

    /// Print only the record of one game, by its index in the CSV (from 0)
    #[arg(long, value_name = "INDEX", help_heading = "Output")]
    #[arg(conflicts_with_all = ["json", "csv", "svg", "html", "pairs", "records", "shard"])]
    pub record: Option<u64>,

    #[command(flatten)]
    pub bots: BotArgs,

    /// Keep the run's progress in this file, and carry on from it if it is there
    #[arg(long, value_name = "FILE", help_heading = "Running", conflicts_with = "record")]
    pub checkpoint: Option<PathBuf>,

    /// Play only part I of N (from 1), and print JSON for `merge`
    #[arg(long, value_name = "I/N", help_heading = "Running", requires = "seed")]
    #[arg(value_parser = parse_shard)]
    pub shard: Option<Shard>,
}

impl RunArgs {
    pub fn rules(&self) -> anyhow::Result<Rules> {
        self.rules.resolve(Preset::Classic)
    }

    pub fn schedule(&self, games: u64) -> anyhow::Result<Schedule> {
        let schedule = Schedule::new(games).context("--games")?;
        schedule.with_match_length(self.match_length).context("--match")
    }

    pub const fn format(&self) -> Format {
        if self.csv {
            Format::Csv
        } else if self.shard.is_some() {
            Format::Json
        } else {
            self.report.format()
        }
    }
}

fn parse_shard(text: &str) -> anyhow::Result<Shard> {
    if let Some((number, count)) = text.split_once('/')
        && let Ok(number) = number.trim().parse()
        && let Ok(count) = count.trim().parse()
    {
        return Ok(Shard { number, count });
    }
    bail!("write the shard and their count, such as 2/8")
}

fn parse_seconds(text: &str) -> anyhow::Result<Duration> {
    let text = text.trim();
    let (number, unit) = match text.strip_suffix("ms") {
        Some(milliseconds) => (milliseconds, 0.001),
        None => (text.strip_suffix('s').unwrap_or(text), 1.0),
    };
    match number.trim().parse().map(|number: f64| number * unit) {
        Ok(seconds @ 0.001..=86_400.0) => Ok(Duration::from_secs_f64(seconds)),
        _ => bail!("write seconds from 0.001 to 86400, such as 0.5"),
    }
}
