//! Saved games. In the data folder, one replaces another only if it is the same game, further on.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use battleship_core::session::noted_name;
use battleship_core::{Phase, Player, Record};

use crate::play::start::OpenGame;
use crate::shared::folder::{self, Folder, LockedFolder, write_whole};
use crate::shared::input::read_record;

/// What the files of battles that were left unfinished are called, before any number.
const UNFINISHED: &str = "unfinished";

/// The folder of finished games, and what its files are called before their numbers.
const FINISHED: &str = "finished";
const FINISHED_GAME: &str = "game";

pub fn save_to(path: &Path, record: &Record) -> anyhow::Result<()> {
    ensure_replaceable(path).with_context(|| format!("could not save to {}", path.display()))?;
    write_whole(path, &record.to_string())
}

pub fn save_by_seed(folder: &Folder, game: &OpenGame) -> anyhow::Result<PathBuf> {
    save_as(folder, game, &format!("game-{}", game.session.seed()))
}

pub fn save_unfinished(folder: &Folder, game: &OpenGame) -> anyhow::Result<PathBuf> {
    save_as(folder, game, UNFINISHED)
}

pub fn save_finished(folder: &Folder, record: &Record) -> anyhow::Result<PathBuf> {
    add_finished(folder, &folder.lock()?, record)
}

/// As [`save_finished`], for a game whose end may be seen again, or in two terminals.
pub fn save_finished_once(folder: &Folder, record: &Record) -> anyhow::Result<PathBuf> {
    let locked = folder.lock()?;
    let is_it = |path: &PathBuf| read_record(path).is_ok_and(|kept| is_same(&kept, record));
    match finished(folder).into_iter().map(|(_, path)| path).find(is_it) {
        Some(path) => Ok(path),
        None => add_finished(folder, &locked, record),
    }
}

/// Whether saving `record` to `path` would lose a game.
pub fn holds_another_record(path: &Path, record: &Record) -> bool {
    path.is_file() && read_record(path).is_ok_and(|saved| !is_same(&saved, record))
}

/// Whether two records have the same players, fleets and shots.
fn is_same(one: &Record, other: &Record) -> bool {
    let is_same_player = |player| noted_name(one, player) == noted_name(other, player);
    Player::ALL.into_iter().all(is_same_player)
        && one.game().to_string() == other.game().to_string()
}

fn add_finished(
    folder: &Folder,
    locked: &LockedFolder,
    record: &Record,
) -> anyhow::Result<PathBuf> {
    let subfolder = locked.subfolder(FINISHED)?;
    let latest = finished(folder).first().map_or(0, |&(number, _)| number);
    let names = (latest..u32::MAX).map(|number| format!("{FINISHED_GAME}-{:04}.txt", number + 1));
    let path = first_free(&subfolder, names)?;
    write_whole(&path, &record.to_string())?;
    Ok(path)
}

/// The files of the unfinished battles, the latest first.
pub fn unfinished(folder: &Folder) -> Vec<PathBuf> {
    let Some(folder) = folder.path() else { return Vec::new() };
    let mut files: Vec<_> = numbered(folder, UNFINISHED).map(|(_, path)| path).collect();
    let modified = |path: &PathBuf| fs::metadata(path).and_then(|it| it.modified()).ok();
    files.sort_by_cached_key(|path| Reverse((modified(path), path.clone())));
    files
}

/// The numbers and files of the finished games, the latest first.
pub fn finished(folder: &Folder) -> Vec<(u32, PathBuf)> {
    let Some(folder) = folder.path() else { return Vec::new() };
    let mut files: Vec<_> = numbered(&folder.join(FINISHED), FINISHED_GAME).collect();
    files.sort_by(|a, b| b.cmp(a));
    files
}

/// Stops offering a battle that `game` has now played to its end.
pub fn remove_unfinished(folder: &Folder, game: &OpenGame) {
    if unfinished(folder).is_empty() {
        return;
    }
    let _locked = folder.lock();
    for path in unfinished(folder).iter().filter(|path| holds(path, game)) {
        // At worst the battle is offered once more, which is no reason to spoil the ending.
        let _ = fs::remove_file(path);
    }
}

/// Whether the file has `game`, as it is or as it was.
pub fn holds(path: &Path, game: &OpenGame) -> bool {
    read_record(path).is_ok_and(|saved| game.session.continues(&saved))
}

/// Whether saving `game` to `path` would lose a game. Its own save from before a ship was moved
/// is not one.
pub fn holds_another_game(path: &Path, game: &OpenGame) -> bool {
    // Reading anything but a file could wait for ever.
    let Some(Ok(saved)) = path.is_file().then(|| read_record(path)) else { return false };
    let is_own_placing = saved.game().phase() == Phase::Placement
        && saved.note("seed") == Some(&game.session.seed().to_string());
    !is_own_placing && !game.session.continues(&saved)
}

/// Saves as `STEM.txt`, or if another game has that name, as `STEM-2.txt` and so on.
fn save_as(folder: &Folder, game: &OpenGame, stem: &str) -> anyhow::Result<PathBuf> {
    let locked = folder.lock()?;
    let own = numbered(locked.path, stem).map(|(_, path)| path).find(|path| holds(path, game));
    let name = |number| match number {
        1 => format!("{stem}.txt"),
        _ => format!("{stem}-{number}.txt"),
    };
    let path = match own {
        Some(own) => own,
        None => first_free(locked.path, (1..u32::MAX).map(name))?,
    };
    write_whole(&path, &game.record().to_string())?;
    Ok(path)
}

/// The lock keeps the name free until it is written.
fn first_free(folder: &Path, names: impl Iterator<Item = String>) -> anyhow::Result<PathBuf> {
    let mut paths = names.map(|name| folder.join(name));
    paths.find(|path| path.symlink_metadata().is_err()).context("could not save: no name is free")
}

/// The files `STEM.txt`, which is number 1, and `STEM-N.txt`. An empty one holds no game.
fn numbered<'a>(folder: &Path, stem: &'a str) -> impl Iterator<Item = (u32, PathBuf)> + use<'a> {
    folder::entries(folder).filter_map(move |path| {
        let rest = path.file_name()?.to_str()?.strip_prefix(stem)?.strip_suffix(".txt")?;
        let number = if rest.is_empty() { 1 } else { rest.strip_prefix('-')?.parse().ok()? };
        let file = fs::metadata(&path).ok()?;
        (file.is_file() && file.len() > 0).then_some((number, path))
    })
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
