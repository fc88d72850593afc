//! A game's file, `ID.jsonl`: the whole game on its first line, and then a line for each change.
//!
//! Adding a line takes a small part of the time that replacing the file does, and outlasts a kill as
//! well. A power cut may lose the last lines.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use battleship_core::session::Room;
use battleship_core::{ByPlayer, Player};
use serde::{Deserialize, Serialize};

use super::limits::KEYS_KEPT;
use super::refusal::Refusal;
use super::secret::Secret;
use crate::shared::{folder, input};

const FORMAT: u32 = 1;

/// In bytes.
const LARGEST: u64 = 16 << 20;

#[derive(Clone, Serialize, Deserialize)]
pub struct GameFile {
    format: u32,
    pub tokens: ByPlayer<Secret>,
    /// The `Idempotency-Key`s that the seats were taken with.
    pub seat_keys: ByPlayer<Option<String>>,
    #[serde(flatten)]
    pub latest: Moment,
    /// The latest requests that had a key, the oldest first.
    pub answered: Vec<Answered>,
}

/// What a request or the clock has done to a game.
#[derive(Serialize, Deserialize)]
pub struct Change {
    #[serde(flatten)]
    pub latest: Moment,
    pub answered: Option<Answered>,
}

/// A game at one time, from which that time's states can be made again.
#[derive(Clone, Serialize, Deserialize)]
pub struct Moment {
    /// Since the Unix epoch.
    pub millis: u64,
    /// The rematch.
    pub next: Option<Secret>,
    /// The text of a saved room.
    pub room: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Answered {
    pub player: Player,
    pub key: String,
    pub request: String,
    pub answer: Answer,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Answer {
    State(Moment),
    Refusal(Refusal),
}

impl Moment {
    pub fn restore(&self) -> anyhow::Result<Room> {
        Ok(Room::restore(&self.room.parse()?)?)
    }
}

impl GameFile {
    pub fn new(tokens: ByPlayer<Secret>, key: Option<String>, latest: Moment) -> Self {
        let seat_keys = ByPlayer::new(key, None);
        Self { format: FORMAT, tokens, seat_keys, latest, answered: Vec::new() }
    }

    pub fn read(path: &Path) -> anyhow::Result<Self> {
        #[derive(Deserialize)]
        struct AnyFormat {
            format: u32,
        }

        let text = input::read_file_up_to(path, LARGEST)?;
        let (first, changes) = text.split_once('\n').unwrap_or((&text, ""));
        let AnyFormat { format } = serde_json::from_str(first).context("it is damaged")?;
        ensure!(format <= FORMAT, "it is in format {format}, which needs a newer battleship");
        let mut file: Self = serde_json::from_str(first).context("it is damaged")?;
        for change in serde_json::Deserializer::from_str(changes).into_iter() {
            match change {
                Ok(change) => file.apply(change),
                // A line that was cut short was never answered.
                Err(error) if error.is_eof() => break,
                Err(error) => return Err(error).context("it is damaged"),
            }
        }
        Ok(file)
    }

    pub fn write(&self, path: &Path) -> anyhow::Result<()> {
        folder::write_whole(path, &(serde_json::to_string(self)? + "\n"))
    }

    pub fn apply(&mut self, change: Change) {
        self.latest = change.latest;
        let Some(newest) = change.answered else { return };
        let is_same_seat = |it: &Answered| it.player == newest.player;
        let is_full = self.answered.iter().filter(|it| is_same_seat(it)).count() >= KEYS_KEPT;
        if is_full && let Some(oldest) = self.answered.iter().position(is_same_seat) {
            self.answered.remove(oldest);
        }
        self.answered.push(newest);
    }
}

impl Change {
    /// Adds it to the file at `path`, and returns its size in bytes.
    pub fn append(&self, path: &Path) -> anyhow::Result<usize> {
        let line = serde_json::to_string(self)? + "\n";
        let file = File::options().append(true).open(path);
        let written = file.and_then(|mut file| file.write_all(line.as_bytes()));
        written.with_context(|| format!("could not save to {}", path.display()))?;
        Ok(line.len())
    }
}

pub fn path_of(folder: &Path, id: Secret) -> PathBuf {
    folder.join(format!("{id}.jsonl"))
}

/// The game that the file at `path` is named for, if it is.
pub fn id_of(path: &Path) -> Option<Secret> {
    path.file_name()?.to_str()?.strip_suffix(".jsonl")?.parse().ok()
}
