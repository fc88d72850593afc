use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;

use serde::{Deserialize, Deserializer};

use super::{Seed, ShardForm, TimingForm};
use crate::arena::contest::Kind;
use crate::arena::fleets::{Custom, Source};
use crate::arena::results::VERSION;
use crate::arena::{Contest, Entrant, Fleets, Results, Schedule, Shard, Timing};
use crate::text::Excerpt;

/// It reads the tallies of versions that start with this.
const READABLE: &str = "0.1.";

type Invalid = Box<dyn core::error::Error>;

/// The keys that don't follow from the tally.
#[derive(Deserialize)]
#[serde(expecting = "the results of a shard")]
struct Form {
    command: String,
    version: String,
    rules: String,
    seed: Seed,
    #[serde(rename = "match")]
    match_length: u64,
    players: Vec<String>,
    placer: Option<String>,
    timeout: Option<f64>,
    #[serde(default)]
    hide_fleets: bool,
    #[serde(alias = "ratings")]
    results: Vec<Marked>,
    shard: ShardForm,
    /// It may be stripped, as it is the one thing that differs between runs.
    timing: Option<TimingForm>,
}

/// All that is read of a player's row.
#[derive(Deserialize)]
struct Marked {
    peeks: bool,
}

/// Only a shard reads back, as other results lack the exact counts.
impl<'de> Deserialize<'de> for Results {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Form::deserialize(deserializer)?.results().map_err(serde::de::Error::custom)
    }
}

impl Form {
    fn results(self) -> Result<Results, Invalid> {
        if !self.version.starts_with(READABLE) {
            let version = Excerpt::from(self.version.as_str());
            let reason = format!("it was written by version {version}, and this is {VERSION}");
            return Err(reason.into());
        }
        let mut results = Results::new(self.contest()?);
        // Merging into an empty tally checks that the counts are of this contest.
        results.tally.merge_text(&self.shard.tally)?;
        let TimingForm { seconds, threads, seconds_playing, .. } = self.timing.unwrap_or_default();
        let timing = Timing { seconds, threads, seconds_playing };
        Ok(Results { version: self.version, timing, ..results })
    }

    fn contest(&self) -> Result<Contest, Invalid> {
        let seed = match &self.seed {
            Seed::Number(seed) => *seed,
            Seed::Text(seed) => seed.parse().map_err(|_| "the seed is not a whole number")?,
        };
        let ShardForm { number, count, total_games, roster, layouts, .. } = &self.shard;
        let schedule = Schedule::new(*total_games)?.with_match_length(self.match_length)?;
        let roster = roster.as_ref().unwrap_or(&self.players);
        let mut entrants = Vec::new();
        for ((player, name), marked) in roster.iter().zip(&self.players).zip(&self.results) {
            entrants.push(Entrant::new(player, marked.peeks).named(name));
        }
        let kind = match (self.command.as_str(), &self.placer, layouts) {
            ("bench", Some(name), None) if self.shard.custom_placer => {
                Kind::Bench(Fleets(Source::Custom(Custom { name: name.clone(), make: None })))
            }
            ("bench", Some(placer), None) => Kind::Bench(Fleets(Source::Placer(placer.parse()?))),
            ("bench", Some(name), Some(digest)) => Kind::Bench(Fleets(Source::List {
                name: name.clone(),
                digest: u64::from_str_radix(digest, 16).map_err(|_| "`layouts` is damaged")?,
                layouts: Arc::default(),
            })),
            ("duel", None, None) => Kind::Duel(None),
            _ => return Err("it is not a shard of a bench or a duel".into()),
        };
        let mut contest = Contest::new(self.rules.parse()?, seed, schedule, entrants, kind)?;
        contest.timeout = self.timeout;
        contest.hides_fleets = self.hide_fleets;
        Ok(contest.with_shard(Shard { number: *number, count: *count })?)
    }
}
