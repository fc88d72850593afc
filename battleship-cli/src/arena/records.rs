//! Games as records: `--records` keeps them all, and `--record` plays one again.

use std::fs::{self, File};
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use battleship_core::arena::{Bench, Bout, Contest, Plan, Referee};
use battleship_core::{Player, Record};

use super::inputs::{self, Inputs, resolve};
use super::names;
use super::players::{Entry, Pool};
use crate::shared::input;
use crate::shared::notes::{self, contestant_key};
use crate::shared::outside::Supervision;

pub fn print(
    contest: &Contest,
    entries: &[Entry],
    index: u64,
    supervision: &Supervision,
) -> anyhow::Result<()> {
    let (lineup, game) = contest.lineup_and_game(index);
    let last = last_index(contest);
    ensure!(
        index <= last,
        "--record: this run's indices go from 0 to {last}, not {index}; raise --games"
    );
    let mut pool = Pool::new(entries, supervision);
    pool.prepare(contest.sides(lineup))?;
    let mut sides = pool.sides(contest, lineup);
    let notes = Notes::new(contest);
    let mut text = String::new();
    Referee::new(contest).play(lineup, game..game + 1, &mut sides, |bout| {
        text = notes.record(lineup, bout).to_string();
        ControlFlow::Continue(())
    })?;
    Ok(io::stdout().write_all(text.as_bytes())?)
}

fn last_index(contest: &Contest) -> u64 {
    contest.index(0, contest.schedule().games()) - 1
}

/// What the records of a run say of it.
pub struct Notes<'a> {
    contest: &'a Contest,
    labels: Vec<String>,
}

impl<'a> Notes<'a> {
    pub fn new(contest: &'a Contest) -> Self {
        Self { contest, labels: names::labels(contest.entrants()) }
    }

    pub fn record(&self, lineup: usize, bout: &Bout) -> Record {
        let mut record = Record::new(bout.game().clone());
        record.set_note("source", self.source(self.contest.index(lineup, bout.index())));
        for player in Player::ALL {
            record.set_note(&contestant_key(player), self.name(lineup, bout.side(player)));
            if let Some(forfeit) = bout.forfeit()
                && bout.game().winner() != Some(player)
            {
                notes::explain_forfeit(&mut record, player, forfeit);
            }
        }
        record
    }

    fn source(&self, index: u64) -> String {
        format!("{} with seed {}, index {index}", self.contest.command(), self.contest.seed())
    }

    /// Who played a side. The second side of a bench is its placer.
    fn name(&self, lineup: usize, side: usize) -> String {
        match self.contest.sides(lineup).get(side) {
            Some(&player) => self.labels[player].clone(),
            None => self.contest.fleets().map(ToString::to_string).unwrap_or_default(),
        }
    }

    /// Whether this run would have written `record` at `index`, as far as can be told without playing.
    fn is_of_this_run(&self, index: u64, record: &Record) -> bool {
        let contest = self.contest;
        let (lineup, _) = contest.lineup_and_game(index);
        let names = Player::ALL.map(|player| record.note(&contestant_key(player)));
        let has_players = (0..2).all(|side| names.contains(&Some(&self.name(lineup, side))));
        // A bench plays its games under rules of its own, made from those that were asked for.
        let rules = match contest.fleets() {
            Some(_) => Bench::new(contest.rules(), 0, contest.schedule()).rules().clone(),
            None => contest.rules().clone(),
        };
        let has_source = record.note("source") == Some(&self.source(index));
        has_source && has_players && *record.game().rules() == rules
    }
}

/// The folder that `--records` names. The shards of a run may share it.
pub struct RecordFolder<'a> {
    path: &'a Path,
    notes: Notes<'a>,
    /// The digits in a file's name, so that names sort as their indices do.
    width: usize,
    /// Whether the run has been here before, and may have left records that it never counted.
    is_resumed: bool,
}

impl<'a> RecordFolder<'a> {
    /// Makes the folder, or checks that it holds only games of this run's other shards, or of the
    /// run that `is_resumed`. Neither it nor a record in it may be one of the `inputs`, or of the
    /// `reports`.
    pub fn open(
        path: &'a Path,
        contest: &'a Contest,
        inputs: &Inputs,
        reports: &[(&str, &Path)],
        is_resumed: bool,
    ) -> anyhow::Result<Self> {
        let width = last_index(contest).to_string().len();
        let folder = Self { path, notes: Notes::new(contest), width, is_resumed };
        folder.prepare(inputs, reports).with_context(|| format!("--records {}", path.display()))?;
        Ok(folder)
    }

    fn prepare(&self, inputs: &Inputs, reports: &[(&str, &Path)]) -> anyhow::Result<()> {
        inputs.protect_from(self.path)?;
        ensure!(!self.path.is_file(), "it is a file, not a folder");
        if let Some((flag, file)) = reports.iter().find(|(_, file)| self.needs(file)) {
            bail!("it needs {}, which {flag} names too; choose another name", file.display());
        }
        fs::create_dir_all(self.path)?;
        if let Some(file) = self.find_foreign_record(inputs)? {
            inputs.protect_from(&file)?;
            bail!(
                "it holds another run's records, such as {}; name another folder",
                file.display()
            );
        }
        Ok(())
    }

    /// Whether `path` is this folder, a folder above it, or a record that is or may be in it.
    fn needs(&self, path: &Path) -> bool {
        let Some(path) = resolve(path) else { return false };
        let is_folder = self.path.ancestors().any(|folder| resolve(folder).as_ref() == Some(&path));
        let is_in_folder = path.parent() == resolve(self.path).as_deref();
        let is_named_as_record = is_in_folder && index_of(&path).is_some();
        let mut records = self.files().into_iter().flatten();
        is_folder
            || is_named_as_record
            || records.any(|(_, file)| inputs::is_same_file(&path, &file))
    }

    /// A record in the folder that is not from an earlier part of this run, or another shard of it.
    fn find_foreign_record(&self, inputs: &Inputs) -> io::Result<Option<PathBuf>> {
        let contest = self.notes.contest;
        let mut has_read_one = false;
        for (index, file) in self.files()? {
            let (_, game) = contest.lineup_and_game(index);
            let is_own = contest.games().contains(&game);
            let may_be_here = if is_own { self.is_resumed } else { contest.shard().is_some() };
            if !may_be_here || is_own && inputs.protect_from(&file).is_err() {
                return Ok(Some(file));
            }
            // Every run makes this check, so all the records here are of one run, and it is enough
            // to read one. An unfinished one is skipped, as a shard may be writing it now.
            if !has_read_one
                && let Ok(record) = input::read_record(&file)
                && record.game().winner().is_some()
            {
                if !self.notes.is_of_this_run(index, &record) {
                    return Ok(Some(file));
                }
                has_read_one = true;
            }
        }
        Ok(None)
    }

    /// How many of the games that `plan` has finished are here.
    pub fn count_finished(&self, plan: &Plan) -> io::Result<u64> {
        Ok(self.files()?.filter(|&(index, _)| plan.has_finished(index)).count() as u64)
    }

    /// The records that are there, with their indices.
    fn files(&self) -> io::Result<impl Iterator<Item = (u64, PathBuf)>> {
        let paths = fs::read_dir(self.path)?.flatten().map(|file| file.path());
        Ok(paths.filter_map(|path| Some((index_of(&path)?, path))))
    }

    pub fn path_of(&self, index: u64) -> PathBuf {
        let width = self.width;
        self.path.join(format!("game-{index:0width$}.txt"))
    }

    pub fn write(&self, lineup: usize, bout: &Bout) -> anyhow::Result<()> {
        let index = self.notes.contest.index(lineup, bout.index());
        let path = self.path_of(index);
        let text = self.notes.record(lineup, bout).to_string();
        let failure = || format!("--records: can't write {}", path.display());
        let file = if self.is_resumed { File::create(&path) } else { File::create_new(&path) };
        let written = file.with_context(failure)?.write_all(text.as_bytes());
        if written.is_err() {
            // Part of a record would pass for a game that was left unfinished.
            let _ = fs::remove_file(&path);
        }
        written.with_context(failure)
    }

    /// Removes this run's games from `first` on, which were played ahead of a sequential test
    /// that then ended the run.
    pub fn discard_from(&self, first: u64) {
        let contest = self.notes.contest;
        let uncounted = first..contest.games().end;
        let Ok(files) = self.files() else { return };
        for (index, file) in files {
            let (_, game) = contest.lineup_and_game(index);
            if uncounted.contains(&game) {
                // A failure is ignored, so that the results are still printed.
                let _ = fs::remove_file(file);
            }
        }
    }
}

/// The index in the file's name, if it is named as a record is.
pub fn index_of(file: &Path) -> Option<u64> {
    let name = file.file_name()?.to_str()?;
    name.strip_prefix("game-")?.strip_suffix(".txt")?.parse().ok()
}
