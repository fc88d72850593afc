//! The results of a run, and their JSON.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::contest::Contest;
use super::setup::Setup;
use super::shard::{Shard, ShardData};

/// Strategies may change between versions, so results say which one they are from.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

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
    /// The time spent on each lineup, summed over the threads.
    #[serde(rename = "seconds_playing")]
    pub lineup_seconds: Vec<f64>,
}

impl Timing {
    pub fn merge(&mut self, other: &Self) {
        self.seconds = self.seconds.max(other.seconds);
        self.threads = self.threads.saturating_add(other.threads);
        self.lineup_seconds.resize(self.lineup_seconds.len().max(other.lineup_seconds.len()), 0.0);
        self.lineup_seconds
            .iter_mut()
            .zip(&other.lineup_seconds)
            .for_each(|(own, more)| *own += more);
    }
}

impl<C: Contest> Results<C> {
    pub fn to_json(&self) -> Value {
        let mut json =
            json!({ "command": C::NAME, "version": VERSION, "games": self.contest.games() });
        extend(&mut json, self.setup.to_json());
        json["interrupted"] = self.interrupted.into();
        extend(&mut json, self.contest.json(&self.setup));
        if let Some(shard) = self.shard {
            let total_games = self.contest.schedule().games();
            json["shard"] = json!(ShardData { shard, total_games, tally: self.contest.save() });
        }
        json["timing"] = json!(self.timing);
        let lineups = 0..self.timing.lineup_seconds.len();
        json["timing"]["seconds_per_game"] =
            lineups.map(|lineup| self.seconds_per_game(lineup)).collect();
        json
    }

    pub fn seconds_per_game(&self, lineup: usize) -> Option<f64> {
        Some(self.timing.lineup_seconds.get(lineup)? / self.contest.games() as f64)
    }

    pub fn label(&self, player: usize) -> String {
        self.setup.players[player].label.clone()
    }
}

fn extend(object: &mut Value, more: Value) {
    if let (Value::Object(object), Value::Object(more)) = (object, more) {
        object.extend(more);
    }
}
