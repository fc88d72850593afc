//! The results of a run, for people and for programs.

pub mod bench;
mod chart;
pub mod duel;
mod histogram;
mod table;

use std::io::{self, BufWriter, Write};

use battleship_core::arena::{Estimate, Fouls};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub use chart::{Chart, ChartFile};

use super::contest::Contest;
use super::setup::Setup;
use super::shard::{Shard, ShardData};

/// Strategies may change between versions, so results say which one they are from.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Tables,
    Json,
    /// A row for each game, printed as it is played.
    Csv,
}

pub struct Results<C> {
    pub setup: Setup,
    pub contest: C,
    pub timing: Timing,
    pub shard: Option<Shard>,
    pub interrupted: bool,
}

/// All that differs between two runs with one seed.
#[derive(Default, Serialize, Deserialize)]
pub struct Timing {
    /// From start to finish; for merged shards, the longest.
    pub seconds: f64,
    pub threads: usize,
    /// The time spent on each lane, summed over the threads.
    #[serde(rename = "seconds_playing")]
    pub lane_seconds: Vec<f64>,
}

impl Timing {
    pub fn merge(&mut self, other: &Self) {
        self.seconds = self.seconds.max(other.seconds);
        self.threads = self.threads.saturating_add(other.threads);
        self.lane_seconds.resize(self.lane_seconds.len().max(other.lane_seconds.len()), 0.0);
        self.lane_seconds.iter_mut().zip(&other.lane_seconds).for_each(|(own, more)| *own += more);
    }
}

impl<C: Contest> Results<C> {
    /// Prints the results and draws `chart`, which takes their place if it goes to standard output.
    pub fn publish(&self, format: Format, chart: Option<ChartFile>) -> anyhow::Result<()> {
        let is_displaced = chart.as_ref().is_some_and(ChartFile::is_stdout);
        // Neither failure may cost the other its output.
        let printed = if is_displaced { Ok(()) } else { self.print(format) };
        chart.zip(C::chart(self)).map_or(Ok(()), |(file, svg)| file.write(&svg))?;
        Ok(printed?)
    }

    fn print(&self, format: Format) -> io::Result<()> {
        let mut out = BufWriter::new(anstream::stdout());
        match format {
            Format::Tables if self.contest.games() == 0 => writeln!(out, "No games to show.")?,
            Format::Tables => C::write_tables(self, &mut out)?,
            // Past `anstream`, which would take control characters out of the names.
            Format::Json => writeln!(io::stdout(), "{}", self.to_json())?,
            Format::Csv => {}
        }
        out.flush()
    }

    pub fn to_json(&self) -> Value {
        let mut json =
            json!({ "command": C::NAME, "version": VERSION, "games": self.contest.games() });
        extend(&mut json, self.setup.to_json());
        json["interrupted"] = self.interrupted.into();
        extend(&mut json, C::json(self));
        if let Some(shard) = self.shard {
            let total_games = self.contest.schedule().games();
            json["shard"] = json!(ShardData { shard, total_games, tally: self.contest.save() });
        }
        json["timing"] = json!(self.timing);
        let lanes = 0..self.timing.lane_seconds.len();
        json["timing"]["seconds_per_game"] =
            lanes.map(|lane| self.seconds_per_game(lane)).collect();
        json
    }

    fn seconds_per_game(&self, lane: usize) -> Option<f64> {
        Some(self.timing.lane_seconds.get(lane)? / self.contest.games() as f64)
    }

    fn label(&self, player: usize) -> String {
        self.setup.players[player].label.clone()
    }

    /// A line for each player that forfeited, with the reasons.
    fn write_forfeits<'a>(
        out: &mut dyn Write,
        offenders: impl Iterator<Item = (String, &'a Fouls)>,
        consequence: &str,
    ) -> io::Result<()> {
        for (number, (who, fouls)) in offenders.filter(|(_, fouls)| fouls.total() > 0).enumerate() {
            if number == 0 {
                writeln!(out, "\nForfeited games, each counted as {consequence}:")?;
            }
            let kinds: Vec<_> =
                fouls.by_kind().map(|(foul, count)| format!("{count} {foul}")).collect();
            writeln!(out, "  {who}: {}", kinds.join(", "))?;
        }
        Ok(())
    }
}

fn extend(object: &mut Value, more: Value) {
    if let (Value::Object(object), Value::Object(more)) = (object, more) {
        object.extend(more);
    }
}

/// An estimate's ends. JSON has `null` for one that is infinite.
fn interval_json(estimate: Option<Estimate>) -> Value {
    json!([estimate.map(Estimate::low), estimate.map(Estimate::high)])
}

fn fouls_json(fouls: &Fouls) -> Value {
    fouls.by_kind().map(|(foul, count)| (foul.name(), count)).collect()
}

/// The cells for an estimate's value and its interval.
fn estimate_cells(estimate: Option<Estimate>, show: impl Fn(f64) -> String) -> [String; 2] {
    let Some(estimate) = estimate else { return Default::default() };
    let interval = match (estimate.low(), estimate.high()) {
        (f64::NEG_INFINITY, f64::INFINITY) => "unknown".into(),
        (f64::NEG_INFINITY, high) => format!("{} or less", show(high)),
        (low, f64::INFINITY) => format!("{} or more", show(low)),
        (low, high) => format!("{} to {}", show(low), show(high)),
    };
    [show(estimate.value()), interval]
}

/// The decimals that show an error to two figures or so, from `fewest` to 4.
fn decimals(standard_error: f64, fewest: usize) -> usize {
    (fewest..4)
        .find(|&digits| standard_error * 10_f64.powi(digits as i32) >= 1.0 || standard_error == 0.0)
        .unwrap_or(4)
}
