//! The data folder, and writing files whole.

use std::fs::{self, DirBuilder, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, thread};

use anyhow::{Context, ensure};
use atomic_write_file::AtomicWriteFile;

/// Overrides the usual folder.
pub const VARIABLE: &str = "BATTLESHIP_DATA_DIR";

/// An empty file, which a terminal locks while it writes.
const LOCK_FILE: &str = ".lock";

/// The longest chain of symbolic links that is followed, as on Linux.
const MOST_LINKS: usize = 40;

const MOST_RETRIES: usize = 100;
const RETRY_PAUSE: Duration = Duration::from_millis(20);

/// The data folder's path, if the system has such a place.
pub fn for_user() -> Option<PathBuf> {
    match env::var_os(VARIABLE) {
        Some(chosen) if !chosen.is_empty() => Some(chosen.into()),
        _ => Some(dirs::data_dir()?.join("battleship")),
    }
}

/// As [`for_user`], for a command that can't do without.
#[cfg(feature = "online")]
pub fn required_for_user() -> anyhow::Result<PathBuf> {
    for_user().with_context(|| format!("there is no data folder; set {VARIABLE}"))
}

/// Makes a folder if need be, and takes it for as long as the answer is held. It is `None` if
/// another process has.
#[cfg(feature = "online")]
pub fn claim(path: &Path) -> anyhow::Result<Option<File>> {
    make(path)?;
    let failure = || format!("could not save in {}", path.display());
    let file = open_lock(&path.join(LOCK_FILE)).with_context(failure)?;
    // As in `lock`, a file system that has no locks does without.
    if matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock)) {
        return Ok(None);
    }
    remove_leftovers(path);
    Ok(Some(file))
}

/// Where games and players are kept.
pub struct Folder(Option<PathBuf>);

/// The folder, which other terminals wait for until this is dropped.
pub struct LockedFolder<'a> {
    pub path: &'a Path,
    _lock: File,
}

impl Folder {
    pub fn new(path: Option<PathBuf>) -> Self {
        Self(path)
    }

    pub fn path(&self) -> Option<&Path> {
        self.0.as_deref()
    }

    /// Makes the folder if need be, and waits until no other terminal is writing in it.
    pub fn lock(&self) -> anyhow::Result<LockedFolder<'_>> {
        let no_folder = || format!("could not save: there is no data folder; set {VARIABLE}");
        let path = self.path().with_context(no_folder)?;
        make(path)?;
        let lock_path = path.join(LOCK_FILE);
        let lock =
            lock(&lock_path).with_context(|| format!("could not save in {}", path.display()))?;
        remove_leftovers(path);
        Ok(LockedFolder { path, _lock: lock })
    }
}

impl LockedFolder<'_> {
    /// A folder inside this one, made if need be. The same lock covers it.
    pub fn subfolder(&self, name: &str) -> anyhow::Result<PathBuf> {
        let path = self.path.join(name);
        make(&path)?;
        remove_leftovers(&path);
        Ok(path)
    }
}

/// Removes the temporary files of writers that were killed, such as `.unfinished.txt.k3J9aQ`.
fn remove_leftovers(folder: &Path) {
    let is_leftover = |name: &str| {
        let (file, random) = name.strip_prefix('.')?.rsplit_once('.')?;
        let is_json = matches!(file.rsplit('.').next(), Some("json" | "jsonl"));
        let is_ours =
            is_json || ["unfinished", "game-", "player-"].iter().any(|it| file.starts_with(it));
        Some(is_ours && random.len() == 6)
    };
    for path in entries(folder) {
        if path.file_name().and_then(|name| is_leftover(name.to_str()?)) == Some(true) {
            // One that stays does no harm.
            let _ = fs::remove_file(path);
        }
    }
}

fn open_lock(path: &Path) -> io::Result<File> {
    File::options().write(true).create(true).truncate(false).open(path)
}

fn lock(path: &Path) -> io::Result<File> {
    let file = open_lock(path)?;
    match file.lock() {
        // On a file system that has no locks, saving without one is better than never saving.
        Err(error) if error.kind() != ErrorKind::Unsupported => Err(error),
        _ => Ok(file),
    }
}

/// Makes a folder for its owner alone, unless it exists.
fn make(path: &Path) -> anyhow::Result<()> {
    let is_in_the_way = path.exists() && !path.is_dir();
    ensure!(!is_in_the_way, "could not save in {}: it is not a folder", path.display());
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    let made = builder.recursive(true).create(path);
    made.with_context(|| format!("could not save in {}", path.display()))
}

/// The paths in `folder`, or none if it can't be read.
pub fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// Leaves at `path` either all of `text` or whatever was there before. A link stays a link.
pub fn write_whole(path: &Path, text: &str) -> anyhow::Result<()> {
    replace(path, text).with_context(|| format!("could not save to {}", path.display()))
}

/// [`write_whole`], for a caller with a message of its own.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    let write = || -> io::Result<()> {
        let mut file = AtomicWriteFile::open(follow_links(path)?)?;
        file.write_all(text.as_bytes())?;
        file.commit()
    };
    let mut written = write();
    // Windows won't replace a file that is being read, as by another terminal or a virus scanner.
    for _ in 0..MOST_RETRIES {
        let is_denied = written.as_ref().is_err_and(|it| it.kind() == ErrorKind::PermissionDenied);
        if !cfg!(windows) || !is_denied {
            break;
        }
        thread::sleep(RETRY_PAUSE);
        written = write();
    }
    written
}

/// The file that `path` leads to. Unlike `fs::canonicalize`, this needs no such file to exist.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_path_buf();
    for _ in 0..MOST_LINKS {
        if !path.is_symlink() {
            return Ok(path);
        }
        let target = fs::read_link(&path)?;
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("it is a link that leads round in a circle"))
}
