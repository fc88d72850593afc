//! Saved games. One takes the place of another only if it is the same game, further on.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use battleship_core::session::Session;

use super::folder::{Folder, write_whole};
use crate::shared::input::read_record;

/// What the files of battles that were left unfinished are called, before any number.
const UNFINISHED: &str = "unfinished";

/// Saves on request, and returns where. With no `path`, each game has a file of its own.
pub fn save(folder: &Folder, session: &Session, path: Option<PathBuf>) -> anyhow::Result<PathBuf> {
    let Some(path) = path else {
        return save_as(folder, session, &format!("game-{}", session.seed()));
    };
    ensure_replaceable(&path).with_context(|| format!("could not save to {}", path.display()))?;
    write_whole(&path, &session.record().to_string())?;
    Ok(path)
}

pub fn save_unfinished(folder: &Folder, session: &Session) -> anyhow::Result<PathBuf> {
    save_as(folder, session, UNFINISHED)
}

/// The files of the unfinished battles, the latest first.
pub fn unfinished(folder: &Folder) -> Vec<PathBuf> {
    let mut files = folder.0.as_deref().map(|it| files_called(it, UNFINISHED)).unwrap_or_default();
    files.sort_by_cached_key(|it| {
        Reverse((fs::metadata(it).and_then(|it| it.modified()).ok(), it.clone()))
    });
    files
}

/// Stops offering a battle that `session` has now played to its end.
pub fn remove_unfinished(folder: &Folder, session: &Session) {
    if unfinished(folder).is_empty() {
        return;
    }
    let _locked = folder.lock();
    for path in unfinished(folder).iter().filter(|path| holds(path, session)) {
        // At worst the battle is offered once more, which is no reason to spoil the ending.
        let _ = fs::remove_file(path);
    }
}

/// Whether the file has the game of `session`, as it is or as it was.
pub fn holds(path: &Path, session: &Session) -> bool {
    read_record(path).is_ok_and(|saved| session.continues(&saved))
}

/// Saves as `STEM.txt`, or if another game has that name, as `STEM-2.txt` and so on.
fn save_as(folder: &Folder, session: &Session, stem: &str) -> anyhow::Result<PathBuf> {
    let folder = folder.lock()?;
    let text = session.record().to_string();
    if let Some(own) = files_called(folder.path, stem).into_iter().find(|it| holds(it, session)) {
        return write_whole(&own, &text).map(|()| own);
    }
    let name =
        |number| if number == 1 { format!("{stem}.txt") } else { format!("{stem}-{number}.txt") };
    let mut names = (1..u32::MAX).map(|number| folder.path.join(name(number)));
    // Creating the file claims the name. Any other failure comes up again in writing it.
    let is_free =
        |path: &PathBuf| File::create_new(path).is_ok() || path.symlink_metadata().is_err();
    let path = names.find(is_free).context("could not save: every name is taken")?;
    write_whole(&path, &text).inspect_err(|_| _ = fs::remove_file(&path))?;
    Ok(path)
}

fn files_called(folder: &Path, stem: &str) -> Vec<PathBuf> {
    let is_called = |path: &Path| {
        let rest = path.file_name()?.to_str()?.strip_prefix(stem)?.strip_suffix(".txt")?;
        Some(rest.is_empty() || rest.strip_prefix('-')?.parse::<u32>().is_ok())
    };
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(|path| is_called(path) == Some(true) && path.is_file()).collect()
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
