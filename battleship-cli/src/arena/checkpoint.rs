//! The file that `--checkpoint` names, and the two that it keeps beside it.

use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use battleship_core::arena::{Checkpoint, Contest, Plan};
use same_file::Handle;

use super::inputs::{self, Inputs};
use super::records;
use super::spool::Spool;
use crate::shared::{folder, input, output};

/// In bytes.
const LARGEST_CHECKPOINT: u64 = 256 << 20;

pub struct CheckpointFile {
    /// What messages begin with.
    flag: String,
    /// With no links in it, as saving replaces the file.
    path: PathBuf,
    /// The outcome of each game, under `--csv`.
    rows_path: PathBuf,
    /// What the file held when the run began.
    found: Option<Checkpoint>,
    /// The games that the file holds.
    games_saved: Option<u64>,
    _lock: Lock,
}

impl CheckpointFile {
    /// Takes the file for this run alone, and reads it if it is there. It may not be one of the
    /// `inputs`, and joins them so that no other output is written over it.
    pub fn open(path: &Path, inputs: &mut Inputs) -> anyhow::Result<Self> {
        let flag = format!("--checkpoint {}", path.display());
        Self::take(path, flag.clone(), inputs).context(flag)
    }

    fn take(path: &Path, flag: String, inputs: &mut Inputs) -> anyhow::Result<Self> {
        ensure!(path != "-", "it must be a file, to be read again");
        let path = inputs::resolve(path).context("its folder does not exist")?;
        ensure!(records::index_of(&path).is_none(), "records have such names; choose another");
        let rows_path = path.with_added_extension("csv-rows");
        let lock_path = path.with_added_extension("run-lock");
        for own in [&path, &rows_path, &lock_path] {
            ensure!(own.is_file() || !own.exists(), "{} is not a plain file", own.display());
            inputs.protect_from(own)?;
            let streams = [Handle::stdout(), Handle::stderr()];
            let is_output = streams.into_iter().any(|stream| inputs::is_stream(own, stream));
            ensure!(!is_output, "the run's output goes there too; choose another name");
            inputs.reserve("the checkpoint", own);
        }
        let lock = Lock::take(lock_path)?;
        let mut found = None;
        if path.exists() {
            let text = input::read_file_up_to(&path, LARGEST_CHECKPOINT)?;
            found = Some(text.parse().map_err(refusal)?);
        }
        Ok(Self { flag, path, rows_path, found, games_saved: None, _lock: lock })
    }

    pub fn seed(&self) -> Option<u64> {
        self.found.as_ref().map(Checkpoint::seed)
    }

    /// The plan that the file holds, if it was there.
    pub fn resume(&mut self, contest: &Contest, threads: usize) -> anyhow::Result<Option<Plan>> {
        let Some(found) = &self.found else { return Ok(None) };
        let plan = Plan::resume(contest.clone(), threads, found).map_err(refusal);
        let plan = plan.with_context(|| self.flag.clone())?;
        found.warning().into_iter().for_each(output::remark);
        self.games_saved = Some(plan.finished_games());
        Ok(Some(plan))
    }

    /// The rows of CSV so far, and a place for more.
    pub fn spool(&self, contest: &Contest) -> anyhow::Result<Spool> {
        let mut options = File::options();
        options.read(true).write(true).create(true).truncate(self.found.is_none());
        let failure = || format!("{}: can't write {}", self.flag, self.rows_path.display());
        Ok(Spool::lasting(contest, options.open(&self.rows_path).with_context(failure)?))
    }

    /// What to [`save`](Self::save), unless the file already has as many games as `plan`.
    pub fn news(&self, plan: &Plan) -> Option<(Checkpoint, u64)> {
        let games = plan.finished_games();
        (Some(games) > self.games_saved).then(|| (plan.checkpoint(), games))
    }

    pub fn save(&mut self, news: Option<(Checkpoint, u64)>) -> anyhow::Result<()> {
        let Some((checkpoint, games)) = news else { return Ok(()) };
        folder::replace(&self.path, &checkpoint.to_string())
            .with_context(|| format!("{}: can't write it", self.flag))?;
        self.games_saved = Some(games);
        Ok(())
    }

    /// Removes the rows of an earlier run of this name, if this one starts from nothing.
    pub fn clear_if_new(&self) {
        if self.found.is_none() {
            // Most often there are none.
            let _ = fs::remove_file(&self.rows_path);
        }
    }
}

fn refusal(cause: impl std::fmt::Display) -> anyhow::Error {
    anyhow::anyhow!("{cause}; it is left as it is, so name another file to start afresh")
}

/// A locked file that is there while the run is. The system frees the lock however the run ends.
struct Lock {
    path: PathBuf,
    _file: Handle,
}

impl Lock {
    fn take(path: PathBuf) -> anyhow::Result<Self> {
        let file = File::options().write(true).create(true).truncate(false).open(&path)?;
        let is_locked = match file.try_lock() {
            Ok(()) => true,
            Err(TryLockError::WouldBlock) => false,
            // Where there are no locks, each save is still whole.
            Err(TryLockError::Error(error)) if error.kind() == ErrorKind::Unsupported => true,
            Err(TryLockError::Error(error)) => return Err(error.into()),
        };
        // A run that was ending may have removed the file after it was opened here.
        let file = Handle::from_file(file)?;
        if !is_locked || !Handle::from_path(&path).is_ok_and(|named| named == file) {
            bail!("another run is using it");
        }
        Ok(Self { path, _file: file })
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // One that is left does no harm.
        let _ = fs::remove_file(&self.path);
    }
}
