//! Reading many records, from files and folders.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use battleship_core::review::Survey;
use battleship_core::session::{Seat, noted_name};
use battleship_core::strategy::Bot;
use battleship_core::{ByPlayer, Coordinates, Player, Record};
use unicode_normalization::UnicodeNormalization;

use crate::shared::output::remark;
use crate::shared::progress::ProgressLine;
use crate::shared::{input, names, notes};

#[derive(Default)]
pub struct Collection {
    pub survey: Survey,
    pub games: usize,
    /// The files that are no records.
    pub skipped: Vec<String>,
    /// Those that every game was played with, or else the usual ones.
    pub coordinates: Coordinates,
}

impl Collection {
    /// Reads the records at `paths`, in that order. A file that is no record is named and skipped.
    pub fn read(paths: &[PathBuf]) -> anyhow::Result<Self> {
        let files = files(paths)?;
        let mut collection = Self::default();
        let mut progress = ProgressLine::new();
        for (done, file) in files.iter().enumerate() {
            progress.show(|| format!("Read {done} of {} files", files.len()));
            let source = input::name_of(&file.path);
            match file.read() {
                Ok(record) => {
                    if let Some(warning) = names::unreadable(&record) {
                        progress.erase();
                        remark(format_args!("{source}: {warning}"));
                    }
                    collection.add(&source, &record);
                }
                Err(error) => {
                    progress.erase();
                    remark(format_args!("skipped {error:#}"));
                    collection.skipped.push(source);
                }
            }
        }
        ensure!(collection.games > 0, "there is no game record in {}", list(paths));
        Ok(collection)
    }

    fn add(&mut self, source: &str, record: &Record) {
        let [one, two] = Player::ALL.map(|player| name(record, player));
        self.survey.add(source, record.game(), ByPlayer::new(&one, &two));
        let coordinates = notes::coordinates(record);
        let all_agree = self.games == 0 || coordinates == self.coordinates;
        self.coordinates = if all_agree { coordinates } else { Coordinates::default() };
        self.games += 1;
    }
}

/// The name under which `player`'s games are summed up. It is whole, as two commands may differ only
/// at their ends, and composed, so that an accent typed either way gives one name.
fn name(record: &Record, player: Player) -> String {
    let noted = noted_name(record, player);
    let contestant = record.note(&notes::contestant_key(player)).map(str::trim);
    let name = computer(record, player).or(noted).or(contestant.filter(|name| !name.is_empty()));
    name.unwrap_or(Seat::Person.usual_name(player)).nfc().collect()
}

/// Which built-in player sat as `player`, since a saved game calls them all "Computer".
fn computer(record: &Record, player: Player) -> Option<&str> {
    if player != Player::Two {
        return None;
    }
    let is_built_in = |kind: &&str| kind.parse::<Bot>().is_ok();
    record.note("level").or_else(|| record.note("opponent").filter(is_built_in))
}

struct File {
    path: PathBuf,
    is_in_folder: bool,
}

impl File {
    fn read(&self) -> anyhow::Result<Record> {
        // Opening a pipe that happens to lie in the folder would wait for ever.
        ensure!(!self.is_in_folder || self.path.is_file(), "{}: not a file", self.path.display());
        input::read_record(&self.path)
    }
}

/// The files at `paths`, each once, with a folder's in order of name.
fn files(paths: &[PathBuf]) -> anyhow::Result<Vec<File>> {
    let mut files = Vec::new();
    for path in paths {
        if path != "-" && fs::metadata(path).with_context(|| input::name_of(path))?.is_dir() {
            let inside = contents(path).with_context(|| input::name_of(path))?;
            files.extend(inside.into_iter().map(|path| File { path, is_in_folder: true }));
        } else {
            files.push(File { path: path.clone(), is_in_folder: false });
        }
    }
    let mut seen = HashSet::new();
    files
        .retain(|file| seen.insert(file.path.canonicalize().unwrap_or_else(|_| file.path.clone())));
    Ok(files)
}

fn contents(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        paths.push(entry?.path());
    }
    paths.sort();
    Ok(paths)
}

fn list(paths: &[PathBuf]) -> String {
    match paths {
        [path] => input::name_of(path),
        _ => format!("any of the {} paths", paths.len()),
    }
}
