//! Saving, ending and leaving a game. Every way out goes through here, so that none loses it.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::bail;

use super::LocalGame;
use crate::play::command::Command;
use crate::play::messages;
use crate::play::start::OpenGame;
use crate::play::table::news::{News, Tone};

const SET_ASIDE: &str = "The last battle is kept: type `continue` to go back to it.";

impl LocalGame {
    /// Whether leaving now would leave a battle unfinished.
    pub fn is_mid_battle(&self) -> bool {
        self.game.session.is_mid_battle()
    }

    /// Leaves the table, and returns what to say of where the game is kept. A battle that is broken
    /// off is saved now, or its record is printed if that fails.
    pub fn close(self) -> anyhow::Result<Option<String>> {
        if self.has_quit {
            return Ok(self.farewell);
        }
        match self.storage.keep_unfinished(&self.game) {
            Ok(Some(path)) => Ok(Some(messages::left_unfinished(&path))),
            Ok(None) => Ok(self.farewell),
            Err(error) => {
                let _ = write!(io::stdout(), "{}", self.game.record());
                Err(error.context("the battle's record is printed above, for --resume"))
            }
        }
    }

    pub(super) fn quit(&mut self) -> anyhow::Result<()> {
        if let Some(path) = self.leave(&Command::Quit)? {
            self.farewell = Some(messages::left_unfinished(&path));
        }
        self.has_quit = true;
        self.news.push(News::Quit);
        Ok(())
    }

    pub(super) fn save(&mut self, path: Option<PathBuf>) -> anyhow::Result<()> {
        if let Some(file) = &path
            && self.storage.would_replace_another_game(file, &self.game)
            && !self.insists(&Command::Save(path.clone()))
        {
            return Err(messages::holds_another_game(file));
        }
        let path = self.storage.save(&self.game, path)?;
        self.news.push(News::Note(Tone::Done, messages::saved(&path)));
        Ok(())
    }

    /// Takes note of a game that has just ended.
    pub(super) fn finish(&mut self) {
        match self.storage.keep_finished(&self.game) {
            Ok(path) => self.farewell = path.as_deref().map(messages::left_finished),
            Err(error) => self.remark(Err(error.context("The finished game is not kept"))),
        }
        self.remark(self.storage.add_to_profile(&self.game.session));
    }

    /// Starts a new game, or continues another.
    pub(super) fn switch(&mut self, command: &Command) -> anyhow::Result<()> {
        let other = match command {
            Command::Continue(number) => Some(self.open_waiting(*number)?),
            _ => None,
        };
        let path = self.leave(command)?;
        let is_set_aside = self.is_mid_battle() && !self.storage.is_interactive();
        let left = is_set_aside.then(|| self.game.record());
        match other {
            Some(other) => self.game = other,
            None => self.storage.rematch(&mut self.game.session)?,
        }
        if *command == Command::Cheat {
            self.game.session.uncover();
        }
        if is_set_aside || matches!(command, Command::Continue(_)) {
            self.set_aside = left;
        }
        if is_set_aside || path.is_some() {
            self.news.push(News::Note(Tone::Done, SET_ASIDE.into()));
        }
        self.farewell = None;
        self.announce_game();
        Ok(())
    }

    /// One of the unfinished battles, counted from 1 for the latest.
    fn open_waiting(&self, number: usize) -> anyhow::Result<OpenGame> {
        let waiting = self.storage.waiting(Some(&self.game));
        let path = number.checked_sub(1).and_then(|index| waiting.get(index));
        match (path, &self.set_aside) {
            (Some(path), _) => self.storage.open(path),
            (None, Some(record)) if number == 1 => self.storage.resume(record),
            _ if waiting.is_empty() => bail!("no unfinished battle is waiting"),
            _ => bail!("the unfinished battles are numbered from 1 to {}", waiting.len()),
        }
    }

    /// Keeps a battle that `command` is about to leave, and returns where. If it can't be kept, the
    /// command is refused until it is given again.
    fn leave(&mut self, command: &Command) -> anyhow::Result<Option<PathBuf>> {
        match self.storage.keep_unfinished(&self.game) {
            Ok(path) => Ok(path),
            Err(_) if self.insists(command) => Ok(None),
            Err(error) => bail!(
                "{error:#}. Type `save FILE` to save it elsewhere, or do this again to lose it."
            ),
        }
    }

    /// Whether `command` was the last to be warned against, with the game as it now stands. If not,
    /// it is from now on.
    fn insists(&mut self, command: &Command) -> bool {
        let attempt = (command.clone(), self.game.record());
        let is_repeated = self.warned.take().is_some_and(|warned| warned == attempt);
        if !is_repeated {
            self.warned = Some(attempt);
        }
        is_repeated
    }
}
