//! What outlasts a game. Every way of leaving a battle goes through here, so that none loses it.

mod folder;
mod players;
mod profiles;
mod saves;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use battleship_core::session::{Session, Setup, noted_name};
use battleship_core::{Player, Preset, Record};

use super::args::Args;
use super::command::Command;
use super::{names, start, wording};
use crate::shared::input;
use crate::shared::options::outside_command;
use folder::Folder;
pub use players::Remark;

#[derive(Clone)]
pub struct Storage {
    folder: Folder,
    /// Whether to write and offer battles unasked. Piped play does neither.
    is_interactive: bool,
    /// In piped play, the battle that was last left for another.
    set_aside: Option<Record>,
    /// The outside bot that `--opponent` names, which a save never does.
    outside_bot: Option<String>,
    /// The command that was refused as it would lose a battle, and that battle.
    warned: Option<(Command, Record)>,
    /// The seeds of the game that `--seed` began and of its rematches, which go in no profile.
    seeded: Vec<u64>,
}

impl Storage {
    pub fn new(folder: Option<PathBuf>, is_interactive: bool) -> Self {
        Self {
            folder: Folder(folder),
            is_interactive,
            set_aside: None,
            outside_bot: None,
            warned: None,
            seeded: Vec::new(),
        }
    }

    pub fn for_user(args: &Args, is_interactive: bool) -> Self {
        let outside_bot = args.opponent.clone().filter(|it| outside_command(it).is_some());
        let seeded = Vec::from_iter(args.seed.seed);
        Self { outside_bot, seeded, ..Self::new(Folder::for_user().0, is_interactive) }
    }

    /// Saves on request, and returns what to tell the player.
    pub fn save(&self, session: &Session, path: Option<PathBuf>) -> anyhow::Result<String> {
        Ok(wording::saved(&saves::save(&self.folder, session, path)?))
    }

    /// Starts a new game or continues another, and returns what to say of the battle that it left.
    pub fn switch(
        &mut self,
        session: &mut Session,
        command: &Command,
    ) -> anyhow::Result<Option<String>> {
        let other = match command {
            Command::Continue(number) => Some(self.open_waiting(*number, Some(session))?),
            _ => None,
        };
        let path = self.leave(session, command)?;
        let left = (session.is_mid_battle() && !self.is_interactive).then(|| session.record());
        match other {
            Some(other) => *session = other,
            None => self.rematch(session)?,
        }
        if *command == Command::Cheat {
            session.uncover();
        }
        let is_kept = path.is_some() || left.is_some();
        if left.is_some() || matches!(command, Command::Continue(_)) {
            self.set_aside = left;
        }
        Ok(is_kept.then(|| wording::SET_ASIDE.into()))
    }

    /// Keeps a battle that `command` is about to leave, and returns where. If it can't be kept, the
    /// command is refused until it is given again.
    pub fn leave(
        &mut self,
        session: &Session,
        command: &Command,
    ) -> anyhow::Result<Option<PathBuf>> {
        let attempt = Some((command.clone(), session.record()));
        match self.keep(session) {
            Err(error) if self.warned != attempt => {
                self.warned = attempt;
                bail!("{error:#}. {}", wording::UNSAVED)
            }
            kept => Ok(kept.unwrap_or_default()),
        }
    }

    /// Keeps a battle that is broken off with no chance to ask. If it can't be written, its record
    /// is printed.
    pub fn keep_or_print(&self, session: &Session) -> anyhow::Result<Option<PathBuf>> {
        self.keep(session).map_err(|error| {
            let _ = write!(io::stdout(), "{}", session.record());
            error.context("the battle's record is printed above, for --resume")
        })
    }

    fn keep(&self, session: &Session) -> anyhow::Result<Option<PathBuf>> {
        let is_due = self.is_interactive && session.is_mid_battle();
        is_due.then(|| saves::save_unfinished(&self.folder, session)).transpose()
    }

    /// Takes note of a game that has just ended.
    pub fn finish(&self, session: &Session) -> Remark {
        if self.is_interactive {
            saves::remove_unfinished(&self.folder, session);
        }
        self.add_to_profile(session)
    }

    /// The battles that can be continued, the latest first, but for the one being played.
    pub fn waiting(&self, current: Option<&Session>) -> Vec<PathBuf> {
        let mut files =
            if self.is_interactive { saves::unfinished(&self.folder) } else { Vec::new() };
        files.retain(|path| current.is_none_or(|session| !saves::holds(path, session)));
        files
    }

    fn open_waiting(&self, number: usize, current: Option<&Session>) -> anyhow::Result<Session> {
        let waiting = self.waiting(current);
        match (number.checked_sub(1).and_then(|at| waiting.get(at)), &self.set_aside) {
            (Some(path), _) => self.open(path),
            (None, Some(record)) if number == 1 => self.resume(record),
            _ if waiting.is_empty() => bail!("no unfinished battle is waiting"),
            _ => bail!("the unfinished battles are numbered from 1 to {}", waiting.len()),
        }
    }

    /// Goes on with one of the [waiting](Self::waiting) battles.
    pub fn open(&self, path: &Path) -> anyhow::Result<Session> {
        self.resume(&input::read_record(path)?).with_context(|| input::name_of(path))
    }

    fn resume(&self, record: &Record) -> anyhow::Result<Session> {
        match (start::resume(record, Setup::new()), &self.outside_bot) {
            (Err(error), Some(bot)) if start::needs_outside_bot(&error) => {
                start::resume(record, Setup::new().against(start::seat(bot)?))
            }
            (session, _) => session,
        }
    }
}

/// A few words on a waiting battle. What is wrong with a damaged file is told on continuing it.
pub fn describe(path: &Path) -> String {
    let Ok(record) = input::read_record(path) else {
        return "a battle whose file is damaged".into();
    };
    let name = names::made_safe(noted_name(&record, Player::One).unwrap_or(names::unnamed()));
    let shots = wording::count(record.game().history().len(), "shot");
    let rules = record.game().rules().preset().map_or("custom", Preset::name);
    format!("{name}'s battle, after {shots} ({rules})")
}
