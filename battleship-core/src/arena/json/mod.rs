//! [`Results`](super::Results) as the JSON of `bench` and `duel`. Keys may be added, but released
//! ones stay as they are.

mod read;
mod rows;
mod write;

use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "the seed is not a whole number")]
enum Seed {
    Number(u64),
    /// A seed so large that JavaScript would round it as a number.
    Text(String),
}

/// What a shard has beside its own results.
#[derive(Serialize, Deserialize)]
struct ShardForm {
    number: u32,
    count: u32,
    /// The games of the whole run.
    total_games: u64,
    /// What each player is, if any has another name.
    #[serde(skip_serializing_if = "Option::is_none")]
    roster: Option<Vec<String>>,
    /// The digest of a list of layouts.
    #[serde(skip_serializing_if = "Option::is_none")]
    layouts: Option<String>,
    /// Whether the placer is one that is not built in.
    #[serde(default, skip_serializing_if = "core::ops::Not::not")]
    custom_placer: bool,
    /// The exact counts, from which the results are worked out again.
    tally: String,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct TimingForm {
    seconds: f64,
    threads: usize,
    seconds_playing: Vec<f64>,
    #[serde(skip_deserializing)]
    seconds_per_game: Vec<Option<f64>>,
}
