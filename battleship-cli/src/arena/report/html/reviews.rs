//! What the sample of a run's games shows of each player.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};

use battleship_core::arena::Results;
use battleship_core::review::{PlayerSummary, Survey};
use battleship_core::{ByPlayer, Record};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::sample::Sample;
use crate::shared::notes::contestant_key;
use crate::shared::survey;

/// The game's page, in which the links open.
pub const VIEWER: &str = "battleship.html";

/// About how many milliseconds of one core the reviews take, for each player and at most.
const BUDGET_FOR_A_PLAYER: u32 = 2_000;
const LARGEST_BUDGET: u32 = 60_000;

/// What JavaScript's `encodeURIComponent` escapes, and a few more.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');

/// A run's games, and the means to review them.
pub struct Games<'a> {
    pub sample: Sample<'a>,
    pub threads: usize,
    /// Once it is set, the reviews make do with what they have.
    pub stop: &'a AtomicBool,
}

pub struct Reviews {
    /// By the name that a summary has for the game.
    records: BTreeMap<String, String>,
    players: Vec<PlayerSummary>,
    pub were_cut_short: bool,
}

impl Reviews {
    pub fn of(games: Games<'_>, results: &Results) -> anyhow::Result<Self> {
        let Games { sample, threads, stop } = games;
        let first = results.contest().games().start;
        let records = sample.into_records(|lineup| first + results.games_of(lineup));
        let mut survey = Survey::default();
        let mut by_name = BTreeMap::new();
        for (index, text) in records {
            let record: Record = text.parse()?;
            let names =
                ByPlayer::from_fn(|it| record.note(&contestant_key(it)).unwrap_or_default());
            let name = format!("game {index}");
            survey.add(&name, record.game(), names);
            by_name.insert(name, text);
        }
        let entrants = results.contest().entrants().len() as u32;
        let budget = LARGEST_BUDGET.min(BUDGET_FOR_A_PLAYER * entrants);
        let players = survey::summaries(&survey, budget, threads, stop);
        Ok(Self { records: by_name, players, were_cut_short: stop.load(Ordering::Relaxed) })
    }

    pub fn games(&self) -> usize {
        self.records.len()
    }

    pub fn player(&self, label: &str) -> Option<&PlayerSummary> {
        self.players.iter().find(|player| player.name == label)
    }

    /// The address at which `game` opens.
    pub fn link(&self, game: &str) -> Option<String> {
        let record = utf8_percent_encode(self.records.get(game)?, ESCAPED);
        Some(format!("{VIEWER}#review?record={record}"))
    }
}
