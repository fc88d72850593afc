//! The file that `checkpoint` names. It is the command's, with the same lock beside it.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use atomic_write_file::AtomicWriteFile;
use battleship_core::arena::{Checkpoint, CheckpointError, Contest, Plan};
use pyo3::prelude::*;
use same_file::Handle;

use super::Run;
use crate::errors::{Kind, bad_argument, refusal, warn};

const TIME_BETWEEN_SAVES: Duration = Duration::from_secs(1);

/// In bytes.
const LARGEST_CHECKPOINT: u64 = 256 << 20;

pub struct CheckpointFile {
    /// With no links in it, as saving replaces the file.
    path: PathBuf,
    /// What the file held when the run began.
    found: Option<Checkpoint>,
    games_saved: Option<u64>,
    _lock: RunLock,
}

impl CheckpointFile {
    /// Takes the file for this run alone, and reads it if it is there.
    pub fn open(path: &Path) -> PyResult<Self> {
        let path = resolve(path).map_err(|error| failure(path, &error))?;
        if path.exists() && !path.is_file() {
            return Err(bad_argument(about(&path, "it is not a plain file")));
        }
        let lock = RunLock::take(&path).map_err(|error| failure(&path, &error))?;
        let lock =
            lock.ok_or_else(|| refusal("in_use", about(&path, "another run is using it")))?;
        let found = if path.exists() { Some(read(&path)?) } else { None };
        Ok(Self { path, found, games_saved: None, _lock: lock })
    }

    pub fn seed(&self) -> Option<u64> {
        self.found.as_ref().map(Checkpoint::seed)
    }

    /// The plan that the file holds, or a new one if there was none.
    pub fn plan(&self, contest: &Contest, threads: usize) -> PyResult<Plan> {
        let Some(found) = &self.found else {
            // The command's `--csv` would take an earlier run's rows for this one's.
            _ = fs::remove_file(self.path.with_added_extension("csv-rows"));
            return Ok(Plan::new(contest.clone(), threads));
        };
        let plan = Plan::resume(contest.clone(), threads, found);
        let plan = plan.map_err(|cause| unusable(&self.path, &cause))?;
        if let Some(warning) = found.warning() {
            Python::attach(|py| warn(py, &warning))?;
        }
        Ok(plan)
    }

    /// Saves `run` before `play`, every second during it, and after it, however it ends.
    pub fn keep_during(&mut self, run: &Run, play: impl FnOnce() -> PyResult<()>) -> PyResult<()> {
        self.games_saved = self.found.as_ref().map(|_| run.plan.lock().finished_games());
        self.save(run)?;
        let played = thread::scope(|scope| {
            // Nothing is sent: the channel closes when play ends.
            let (_playing, ending) = mpsc::channel::<()>();
            let file = &mut *self;
            thread::Builder::new().spawn_scoped(scope, move || {
                while ending.recv_timeout(TIME_BETWEEN_SAVES) == Err(RecvTimeoutError::Timeout) {
                    if let Err(error) = file.save(run) {
                        return run.raised.keep(error);
                    }
                }
            })?;
            play()
        });
        let saved = self.save(run);
        played.and(saved)
    }

    fn save(&mut self, run: &Run) -> PyResult<()> {
        let plan = run.plan.lock();
        let games = Some(plan.finished_games());
        if games == self.games_saved {
            return Ok(());
        }
        let checkpoint = plan.checkpoint();
        drop(plan);
        let write = || {
            let mut file = AtomicWriteFile::open(&self.path)?;
            file.write_all(checkpoint.to_string().as_bytes())?;
            file.commit()
        };
        write().map_err(|error| failure(&self.path, &error))?;
        self.games_saved = games;
        Ok(())
    }
}

/// The whole path of a file that may not be there yet, as a player may change the working folder.
fn resolve(path: &Path) -> io::Result<PathBuf> {
    let path = std::path::absolute(path)?;
    match (path.parent(), path.file_name()) {
        (Some(folder), Some(name)) if !path.exists() => Ok(folder.canonicalize()?.join(name)),
        _ => path.canonicalize(),
    }
}

fn read(path: &Path) -> PyResult<Checkpoint> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(LARGEST_CHECKPOINT).read_to_end(&mut bytes))
        .map_err(|error| failure(path, &error))?;
    let text = str::from_utf8(&bytes).map_err(|_| CheckpointError::NotOne);
    text.and_then(str::parse).map_err(|cause| unusable(path, &cause))
}

fn about(path: &Path, news: impl std::fmt::Display) -> String {
    format!("checkpoint {}: {news}", path.display())
}

/// The `OSError` for `error`, with the file's name.
fn failure(path: &Path, error: &io::Error) -> PyErr {
    io::Error::new(error.kind(), about(path, error)).into()
}

fn unusable(path: &Path, cause: &CheckpointError) -> PyErr {
    let advice = "it is left as it is, so name another file to start afresh";
    refusal(cause.kind(), about(path, format_args!("{cause}; {advice}")))
}

/// A locked file that is there while the run is. The system frees the lock however the run ends.
struct RunLock {
    path: PathBuf,
    _file: Handle,
}

impl RunLock {
    /// `None` if another run has it.
    fn take(checkpoint: &Path) -> io::Result<Option<Self>> {
        let path = checkpoint.with_added_extension("run-lock");
        let file = File::options().append(true).read(true).create(true).open(&path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => return Ok(None),
            // Where there are no locks, each save is still whole.
            Err(TryLockError::Error(error)) if error.kind() != ErrorKind::Unsupported => {
                return Err(error);
            }
            _ => {}
        }
        // A run that was ending may have removed the file after it was opened here.
        let file = Handle::from_file(file)?;
        let is_named = Handle::from_path(&path).is_ok_and(|named| named == file);
        Ok(is_named.then(|| Self { path, _file: file }))
    }
}

impl Drop for RunLock {
    fn drop(&mut self) {
        // One that is left does no harm.
        _ = fs::remove_file(&self.path);
    }
}
