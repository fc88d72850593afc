//! Saving and leaving a game on a server. There is no record of it here until it is over.

use std::path::PathBuf;

use anyhow::{Context, bail, ensure};
use battleship_core::Record;

use super::{Contact, RemoteGame};
use crate::play::messages;
use crate::play::storage::Storage;
use crate::play::table::news::{News, Tone};
use crate::shared::{notes, wording};

impl RemoteGame {
    pub(in crate::play::table) fn record(&self) -> anyhow::Result<Record> {
        ensure!(!self.state().is_called_off(), "a game that was called off has no record");
        ensure!(self.is_over(), "a save shows both fleets, so it must wait until the game is over");
        let mut record = self.room().record().context("the server sent no record")?.clone();
        notes::set_coordinates(&mut record, self.coordinates);
        Ok(record)
    }

    pub(in crate::play::table) fn close(self) -> anyhow::Result<Option<String>> {
        if self.is_over() {
            return Ok(self.kept.as_deref().map(messages::left_finished));
        }
        let way_back = format!("To come back to the game, run: {}", self.venue.way_back);
        if let Contact::Lost(reason) = &self.contact {
            bail!("{reason}. {way_back}");
        }
        let mut lines = Vec::new();
        if self.is_sending() {
            lines.push("Your last move may not have arrived.");
        }
        if self.venue.invitation.is_some() {
            lines.push("The game is kept, and stands still while you are gone.");
        } else if self.player().is_some() && self.seconds_left().is_some() {
            lines.push("Your seat is kept, but the clock runs on.");
        } else if self.player().is_some() {
            lines.push("Your seat is kept.");
        }
        lines.push(&way_back);
        Ok(Some(lines.join("\n")))
    }

    pub(super) fn save(&mut self, path: Option<PathBuf>) -> anyhow::Result<()> {
        let record = self.record()?;
        let path = match path {
            Some(path) => {
                let insists = self.warned.take().is_some_and(|warned| warned == path);
                if !insists && self.storage.would_replace_another_record(&path, &record) {
                    let refusal = messages::holds_another_game(&path);
                    self.warned = Some(path);
                    return Err(refusal);
                }
                Storage::save_record(&record, &path)?;
                path
            }
            None => self.storage.keep_once(&record)?,
        };
        self.news.push(News::Note(Tone::Done, messages::saved(&path)));
        Ok(())
    }

    /// Keeps a player's game that has ended, if it has a shot to review.
    pub(super) fn keep_if_finished(&mut self) {
        let is_worth_keeping = self.player().is_some() && !self.state().history().is_empty();
        let Some(record) = self.record().ok().filter(|_| is_worth_keeping) else { return };
        match self.storage.keep_once(&record).context("The finished game is not kept") {
            Ok(path) => self.kept = Some(path),
            Err(error) => self.news.push(News::Note(Tone::Trouble, wording::trouble(&error))),
        }
    }
}
