use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Deserializer};

use super::{Seed, ShardForm, TimingForm};
use crate::arena::contest::Kind;
use crate::arena::fleets::Source;
use crate::arena::results::VERSION;
use crate::arena::{Contest, Entrant, Fleets, Results, Schedule, Shard, Tally, Timing};
use crate::text::Excerpt;

/// How the versions begin whose tallies this one reads.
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
    #[serde(alias = "ratings")]
    results: Vec<Marked>,
    shard: ShardForm,
    /// It may be stripped, as it is the one thing that differs between runs.
    timing: Option<TimingForm>,
}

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
            return Err(
                format!("it was written by version {version}, and this is {VERSION}").into()
            );
        }
        let mut results = Results::new(self.contest()?);
        results.tally.merge(&match results.tally {
            Tally::Bench(_) => Tally::Bench(self.shard.tally.parse()?),
            Tally::Duel(_) => Tally::Duel(self.shard.tally.parse()?),
        })?;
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
        let entrants = roster.as_ref().unwrap_or(&self.players).iter().zip(&self.results);
        let entrants = entrants.map(|(player, marked)| Entrant::new(player, marked.peeks));
        let entrants = entrants.zip(&self.players).map(|(it, name)| it.named(name)).collect();
        let kind = match (self.command.as_str(), &self.placer, layouts) {
            ("bench", Some(placer), None) => Kind::Bench(Fleets(Source::Placer(placer.parse()?))),
            ("bench", Some(name), Some(digest)) => Kind::Bench(Fleets(Source::List {
                name: name.clone(),
                digest: u64::from_str_radix(digest, 16).map_err(|_| "`layouts` is damaged")?,
                layouts: [].into(),
            })),
            ("duel", None, None) => Kind::Duel(None),
            _ => return Err("it is not a shard of a bench or a duel".into()),
        };
        let mut contest = Contest::new(self.rules.parse()?, seed, schedule, entrants, kind)?;
        contest.timeout = self.timeout;
        Ok(contest.with_shard(Shard { number: *number, count: *count })?)
    }
}
