//! What outlasts a game: saves, finished games, profiles and the menu's choices.

#[cfg(feature = "tui")]
mod choices;
mod players;
mod profiles;
mod saves;

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use anyhow::Context;
use battleship_core::session::{Setup, noted_name};
use battleship_core::{Player, Preset, Record};

use super::args::Args;
use super::start::{self, OpenGame};
use crate::shared::folder::{self, Folder};
use crate::shared::options::{CoordinatesOption, outside_command};
use crate::shared::{input, names, wording};
pub use players::Remark;

/// A run has one, which its menu and its games share.
pub struct Storage {
    folder: Folder,
    /// Whether to keep and offer games unasked. Piped play does neither.
    is_interactive: bool,
    /// The outside bot that `--opponent` names, which a save never does.
    outside_bot: Option<String>,
    coordinates: CoordinatesOption,
    /// The seeds of the game that `--seed` began and of its rematches, which go in no profile.
    seeded: RefCell<Vec<u64>>,
}

impl Storage {
    pub fn new(folder: Option<PathBuf>, args: &Args, is_interactive: bool) -> Self {
        Self {
            folder: Folder::new(folder),
            is_interactive,
            outside_bot: args.opponent.clone().filter(|it| outside_command(it).is_some()),
            coordinates: args.display.cells,
            seeded: RefCell::new(Vec::from_iter(args.seed.seed)),
        }
    }

    pub fn for_user(args: &Args, is_interactive: bool) -> Self {
        Self::new(folder::for_user(), args, is_interactive)
    }

    pub fn is_interactive(&self) -> bool {
        self.is_interactive
    }

    /// Saves on request, and returns where. With no `path`, each game has a file of its own.
    pub fn save(&self, game: &OpenGame, path: Option<PathBuf>) -> anyhow::Result<PathBuf> {
        match path {
            Some(path) => saves::save_to(&path, &game.record()).map(|()| path),
            None => saves::save_by_seed(&self.folder, game),
        }
    }

    /// Whether to ask before saving to `path`. A script is never asked.
    pub fn would_replace_another_game(&self, path: &Path, game: &OpenGame) -> bool {
        self.is_interactive && saves::holds_another_game(path, game)
    }

    /// Keeps `game` if it is a battle that is being left, and returns where.
    pub fn keep_unfinished(&self, game: &OpenGame) -> anyhow::Result<Option<PathBuf>> {
        if !self.is_interactive || !game.session.is_mid_battle() {
            return Ok(None);
        }
        saves::save_unfinished(&self.folder, game).map(Some)
    }

    /// Keeps a game that has just ended, if it has a shot to review, and returns where. It is no
    /// longer offered as unfinished.
    pub fn keep_finished(&self, game: &OpenGame) -> anyhow::Result<Option<PathBuf>> {
        if !self.is_interactive {
            return Ok(None);
        }
        saves::remove_unfinished(&self.folder, game);
        if game.session.state().history().is_empty() {
            return Ok(None);
        }
        saves::save_finished(&self.folder, &game.record()).map(Some)
    }

    /// As [`Self::save`] to a path, for a game that was played on a server.
    pub fn save_record(record: &Record, path: &Path) -> anyhow::Result<()> {
        saves::save_to(path, record)
    }

    /// As [`Self::would_replace_another_game`].
    pub fn would_replace_another_record(&self, path: &Path, record: &Record) -> bool {
        self.is_interactive && saves::holds_another_record(path, record)
    }

    /// Puts a game from a server among the finished ones, unless it is there. Returns where.
    pub fn keep_once(&self, record: &Record) -> anyhow::Result<PathBuf> {
        saves::save_finished_once(&self.folder, record)
    }

    /// The battles that can be continued, the latest first, but for the one being played.
    pub fn waiting(&self, current: Option<&OpenGame>) -> Vec<PathBuf> {
        if !self.is_interactive {
            return Vec::new();
        }
        let mut files = saves::unfinished(&self.folder);
        files.retain(|path| current.is_none_or(|game| !saves::holds(path, game)));
        files
    }

    /// The finished games, the latest first.
    #[cfg(feature = "tui")]
    pub fn finished(&self) -> Vec<PathBuf> {
        saves::finished(&self.folder).into_iter().map(|(_, path)| path).collect()
    }

    /// The record of one of the [finished](Self::finished) games, and how to name its cells.
    #[cfg(feature = "tui")]
    pub fn open_finished(
        &self,
        path: &Path,
    ) -> anyhow::Result<(Record, battleship_core::Coordinates)> {
        let record = input::read_record(path)?;
        let coordinates = self.coordinates.resolve_for(&record);
        Ok((record, coordinates))
    }

    /// Goes on with one of the [waiting](Self::waiting) battles.
    pub fn open(&self, path: &Path) -> anyhow::Result<OpenGame> {
        self.resume(&input::read_record(path)?).with_context(|| input::name_of(path))
    }

    pub fn resume(&self, record: &Record) -> anyhow::Result<OpenGame> {
        let resume = |setup| start::resume(record, setup, self.coordinates);
        match (resume(Setup::new()), &self.outside_bot) {
            (Err(error), Some(bot)) if start::needs_outside_bot(&error) => {
                resume(Setup::new().against(start::seat(bot)?))
            }
            (game, _) => game,
        }
    }
}

/// A few words on a kept game. What is wrong with a damaged file is told on opening it.
pub fn describe(path: &Path) -> String {
    let Ok(record) = input::read_record(path) else {
        return "a battle whose file is damaged".into();
    };
    let name = names::made_safe(noted_name(&record, Player::One).unwrap_or(names::unnamed()));
    let end = names::replay(&record).end();
    let rules = end.rules().preset().map_or("custom", Preset::name);
    let shots = wording::count(end.history().len(), "shot");
    let Some(winner) = end.winner() else {
        return format!("{name}'s battle, after {shots} ({rules})");
    };
    let level = record.note("level").map(names::made_safe);
    let rival = level.as_ref().unwrap_or(&end.names()[Player::Two]);
    let result = match (winner, end.rules().is_solo()) {
        (Player::One, true) => "won".into(),
        (Player::Two, true) => "lost".into(),
        (Player::One, false) => format!("beat {rival}"),
        (Player::Two, false) => format!("lost to {rival}"),
    };
    format!("{name} {result} after {shots} ({rules})")
}
