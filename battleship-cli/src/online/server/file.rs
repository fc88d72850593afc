//! A game's file, `ID.json`.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use battleship_core::session::Room;
use battleship_core::{ByPlayer, Player};
use serde::{Deserialize, Serialize};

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
        let AnyFormat { format } = serde_json::from_str(&text).context("it is damaged")?;
        ensure!(format <= FORMAT, "it is in format {format}, which needs a newer battleship");
        serde_json::from_str(&text).context("it is damaged")
    }

    pub fn write(&self, path: &Path) -> anyhow::Result<()> {
        folder::write_whole(path, &serde_json::to_string(self)?)
    }
}

pub fn path_of(folder: &Path, id: Secret) -> PathBuf {
    folder.join(format!("{id}.json"))
}

/// The game that the file at `path` is named for, if it is.
pub fn id_of(path: &Path) -> Option<Secret> {
    path.file_name()?.to_str()?.strip_suffix(".json")?.parse().ok()
}
