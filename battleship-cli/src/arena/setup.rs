//! Everything that decides the results of a run.

use anyhow::{Context, ensure};
use battleship_core::arena::Schedule;
use battleship_core::{Bot, PlacerKind, Rules};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::output::printable;
use crate::outside::PREFIX;

/// The games that a run has unless it is told otherwise.
pub const DEFAULT_GAMES: u64 = 10_000;

/// A run compares every two players, so its cost and its output grow with their square.
const MOST_PLAYERS: usize = 32;

const LARGEST_SAFE_IN_JAVASCRIPT: u64 = (1 << 53) - 1;

#[derive(Clone, Debug)]
pub struct Setup {
    pub rules: Rules,
    pub seed: u64,
    pub schedule: Schedule,
    pub players: Vec<Entry>,
    /// What hides the fleets of a bench.
    pub placer: Option<PlacerKind>,
    /// The seconds allowed for a reply, if there are outside bots.
    pub timeout: Option<f64>,
}

/// A player as it was entered.
#[derive(Clone, Debug)]
pub struct Entry {
    pub name: String,
    pub peeks: bool,
    /// What people are shown: printable, unique, and marked if it peeks.
    pub label: String,
}

/// The keys that [`Setup::to_json`] writes.
#[derive(Deserialize)]
struct Written {
    rules: String,
    seed: Value,
    #[serde(rename = "match")]
    match_length: u64,
    players: Vec<String>,
    placer: Option<String>,
    timeout: Option<f64>,
}

impl Setup {
    /// All of it but the number of games.
    pub fn to_json(&self) -> Value {
        let seed = match self.seed {
            0..=LARGEST_SAFE_IN_JAVASCRIPT => json!(self.seed),
            _ => json!(self.seed.to_string()),
        };
        let mut json = json!({
            "rules": self.rules.to_string(),
            "seed": seed,
            "match": self.schedule.match_length(),
            "players": self.players.iter().map(|entry| &entry.name).collect::<Vec<_>>(),
        });
        if let Some(placer) = self.placer {
            json["placer"] = placer.name().into();
        }
        if let Some(timeout) = self.timeout {
            json["timeout"] = timeout.into();
        }
        json
    }

    pub fn from_json(json: &Value, games: u64) -> anyhow::Result<Self> {
        let written = Written::deserialize(json)?;
        let seed = written.seed.as_u64().or_else(|| written.seed.as_str()?.parse().ok());
        Ok(Self {
            rules: written.rules.parse()?,
            seed: seed.context("the seed is not a whole number")?,
            schedule: Schedule::new(games)?.with_match_length(written.match_length)?,
            players: entries(&written.players)?,
            placer: written.placer.map(|name| name.parse()).transpose()?,
            timeout: written.timeout,
        })
    }

    /// The two lines above a table or chart, for `games` played by each player or pair.
    pub fn headline(&self, games: u64, by_whom: &str) -> [String; 2] {
        let rules = self.rules.preset().map_or(self.rules.to_string(), |preset| preset.to_string());
        let matches = match self.schedule.match_length() {
            1 => String::new(),
            length => format!(" in matches of {length}"),
        };
        let fleets = self.placer.map(|placer| format!(", {placer} fleets")).unwrap_or_default();
        let (plural, seed) = (if games == 1 { "" } else { "s" }, self.seed);
        [
            format!("{games} game{plural} {by_whom}{matches}{fleets}, seed {seed}"),
            format!("Rules: {rules}"),
        ]
    }
}

pub fn entries(players: &[String]) -> anyhow::Result<Vec<Entry>> {
    let names: Vec<&str> = players.iter().map(|name| name.trim()).collect();
    ensure!(
        (1..=MOST_PLAYERS).contains(&names.len()),
        "a run takes 1 to {MOST_PLAYERS} players, not {}",
        names.len()
    );
    let entry = |(index, &name): (usize, &&str)| {
        let peeks = !name.starts_with(PREFIX) && name.parse::<Bot>()?.peeks();
        let number = match names[..index].iter().filter(|&&earlier| earlier == name).count() {
            0 => String::new(),
            namesakes => format!(" #{}", namesakes + 1),
        };
        let label = format!("{}{number}{}", printable(name), if peeks { " (peeks)" } else { "" });
        Ok(Entry { name: name.into(), peeks, label })
    };
    names.iter().enumerate().map(entry).collect()
}
