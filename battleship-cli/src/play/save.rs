//! Saved games: game records, with notes that say who was playing.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use anyhow::{Context, bail, ensure};
use battleship_core::{Excerpt, Phase, Record};

use super::computer::{Computer, outside_command};
use super::session::Session;
use super::setup::{Opponent, Setup};
use super::{Args, names};
use crate::input;

/// Overrides the folder for saves.
const FOLDER_VARIABLE: &str = "BATTLESHIP_DATA_DIR";

/// The file in that folder for a battle that was left by quitting.
const AUTOSAVE: &str = "unfinished.txt";

/// The `opponent` note of a game between two people.
const PERSON: &str = "person";

/// The `opponent` note of a game against an outside bot. The command itself is never kept.
const OUTSIDE_BOT: &str = "cmd:";

fn record_of(session: &Session) -> Record {
    let mut record = Record::new(session.game().clone());
    let opponent = match session.computer() {
        Some(Computer::BuiltIn { player, .. }) => player,
        Some(Computer::Outside(_)) => OUTSIDE_BOT,
        None => PERSON,
    };
    record.set_note("opponent", opponent);
    record.set_note("seed", session.seed().to_string());
    if session.is_uncovered() {
        record.set_note("uncovered", "yes");
    }
    names::write(session.names(), &mut record);
    record
}

pub fn read_record(path: &Path) -> anyhow::Result<Record> {
    input::read_file(path)?.parse().with_context(|| input::name_of(path))
}

/// Goes on with the game saved at `path`. Flags override its notes.
pub fn resume(path: &Path, flags: &Args) -> anyhow::Result<Session> {
    let record = read_record(path)?;
    let open = || {
        let noted = match record.note("opponent") {
            Some(player) if player.eq_ignore_ascii_case(PERSON) => Opponent::Person,
            Some(player) => Opponent::Computer(player.into()),
            None => Opponent::default(),
        };
        let opponent = match (Opponent::from_flags(flags), noted) {
            (None, Opponent::Computer(player)) if outside_command(&player).is_some() => bail!(
                "this game was against an outside bot, and a save never runs a command; open it \
                 with --resume and name the bot again with --opponent"
            ),
            (chosen, noted) => chosen.unwrap_or(noted),
        };
        let seed = match (flags.seed.seed, record.note("seed")) {
            (None, Some(seed)) => seed.parse().ok().with_context(|| {
                format!("the seed note must be a whole number, not {}", Excerpt::from(seed))
            })?,
            _ => flags.seed.resolve(),
        };
        let mut setup = Setup::new(record.game().rules().clone(), opponent);
        setup.names = names::read(&record, &setup.names);
        setup.rename(&flags.names)?;
        let uncovered = record.note("uncovered").is_some_and(|it| it.eq_ignore_ascii_case("yes"));
        Session::resume(setup, seed, record.game().clone(), uncovered)
    };
    open().with_context(|| input::name_of(path))
}

/// Where games are saved when no file is named.
#[derive(Clone)]
pub struct Saves {
    folder: Option<PathBuf>,
    /// Whether to save on quitting and offer to continue. Piped play does neither.
    unasked: bool,
}

impl Saves {
    pub fn new(folder: Option<PathBuf>, unasked: bool) -> Self {
        Self { folder, unasked }
    }

    pub fn for_user(unasked: bool) -> Self {
        let chosen = env::var_os(FOLDER_VARIABLE).filter(|folder| !folder.is_empty());
        let usual = || Some(dirs::data_dir()?.join("battleship"));
        Self::new(chosen.map(PathBuf::from).or_else(usual), unasked)
    }

    /// Saves on request, and returns where. With no `path`, each game has a file of its own.
    pub fn save(&self, session: &Session, path: Option<PathBuf>) -> anyhow::Result<PathBuf> {
        let path = match path {
            Some(path) => path,
            None => self.prepare(&format!("game-{}.txt", session.seed()))?,
        };
        let write = || {
            ensure_replaceable(&path)?;
            write_atomically(&path, &record_of(session).to_string())
        };
        write().with_context(|| format!("could not save to {}", path.display()))?;
        Ok(path)
    }

    /// Keeps a battle that is being left unfinished, and returns where if it did.
    pub fn autosave(&self, session: &Session) -> anyhow::Result<Option<PathBuf>> {
        if !self.unasked || !session.is_mid_battle() {
            return Ok(None);
        }
        let path = self.prepare(AUTOSAVE)?;
        write_atomically(&path, &record_of(session).to_string())
            .with_context(|| format!("could not save to {}", path.display()))?;
        Ok(Some(path))
    }

    /// The file of the battle that was last left unfinished, if there is one to offer.
    pub fn unfinished(&self) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(AUTOSAVE)).filter(|path| self.unasked && path.is_file())
    }

    /// A few words on that battle. What is wrong with a damaged file is told on continuing it.
    #[cfg(feature = "tui")]
    pub fn describe_unfinished(&self) -> Option<String> {
        let Ok(record) = read_record(&self.unfinished()?) else {
            return Some("a battle whose file is damaged".into());
        };
        let name = &names::read(&record, &names::against_computer())[battleship_core::Player::One];
        let shots = super::wording::count(record.game().history().len(), "shot");
        Some(format!("{name}'s battle, after {shots}"))
    }

    pub fn continue_unfinished(&self) -> anyhow::Result<Session> {
        resume(&self.unfinished().context("no unfinished battle is waiting")?, &Args::default())
    }

    /// Stops offering the unfinished battle if `session` has now played it to its end.
    pub fn forget_if_finished(&self, session: &Session) {
        let game = session.game();
        let Some(path) = self.unfinished().filter(|_| game.phase() == Phase::Over) else { return };
        let is_this_game = |saved: Record| game.to_string().starts_with(&saved.game().to_string());
        if read_record(&path).is_ok_and(is_this_game) {
            // At worst the battle is offered once more, which is no reason to spoil the ending.
            let _ = fs::remove_file(path);
        }
    }

    fn prepare(&self, name: &str) -> anyhow::Result<PathBuf> {
        let Some(folder) = &self.folder else {
            bail!("could not save: there is no data folder; set {FOLDER_VARIABLE}, or name a file");
        };
        fs::create_dir_all(folder)
            .with_context(|| format!("could not save in {}", folder.display()))?;
        Ok(folder.join(name))
    }
}

/// A slip in a file name must not destroy something that is not a saved game.
fn ensure_replaceable(path: &Path) -> anyhow::Result<()> {
    let Ok(existing) = fs::metadata(path) else { return Ok(()) };
    ensure!(existing.is_file(), "it is not a regular file");
    ensure!(!existing.permissions().readonly(), "it is read-only");
    ensure!(
        existing.len() == 0 || read_record(path).is_ok(),
        "it exists and is not a game record; choose another name"
    );
    Ok(())
}

/// Leaves at `path` either all of `text` or whatever was there before.
fn write_atomically(path: &Path, text: &str) -> anyhow::Result<()> {
    // Following a link keeps it a link.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().context("it is not a file name")?;
    // The crate's own errors name the temporary file, which means nothing to a player.
    let cause = |error: io::Error| io::Error::from(error.kind());
    let mut file = tempfile::NamedTempFile::new_in(folder).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => io::Error::other("there is no such folder"),
        _ => cause(error),
    })?;
    file.as_file_mut().write_all(text.as_bytes())?;
    if let Ok(earlier) = fs::metadata(&path) {
        file.as_file().set_permissions(earlier.permissions())?;
    }
    file.as_file().sync_all()?;
    file.persist(&path).map_err(|failure| failure.error)?;
    Ok(())
}
