//! The data folder, and writing files whole.

use std::env;
use std::fs::{self, DirBuilder, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use atomic_write_file::AtomicWriteFile;

/// Overrides the usual folder.
const VARIABLE: &str = "BATTLESHIP_DATA_DIR";

/// Where games and players are kept, if the system has such a place.
#[derive(Clone)]
pub struct Folder(pub Option<PathBuf>);

/// The folder, which other terminals wait for until this is dropped.
pub struct LockedFolder<'a> {
    pub path: &'a Path,
    _lock: Option<File>,
}

impl Folder {
    pub fn for_user() -> Self {
        let chosen = env::var_os(VARIABLE).filter(|folder| !folder.is_empty());
        Self(chosen.map(PathBuf::from).or_else(|| Some(dirs::data_dir()?.join("battleship"))))
    }

    /// Makes the folder if need be, for its owner alone.
    pub fn lock(&self) -> anyhow::Result<LockedFolder<'_>> {
        let path = self
            .0
            .as_deref()
            .with_context(|| format!("could not save: there is no data folder; set {VARIABLE}"))?;
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        let made = builder.recursive(true).create(path);
        made.with_context(|| format!("could not save in {}", path.display()))?;
        // Where a folder can't be locked, saving without the lock is better than not saving.
        Ok(LockedFolder { path, _lock: File::open(path).ok().filter(|it| it.lock().is_ok()) })
    }
}

/// Leaves at `path` either all of `text` or whatever was there before. A link stays a link.
pub fn write_whole(path: &Path, text: &str) -> anyhow::Result<()> {
    let write = || -> io::Result<()> {
        let mut file = if path.is_symlink() {
            // This makes the target of a dangling link, so that it has a path.
            File::options().append(true).create(true).open(path)?;
            AtomicWriteFile::open(fs::canonicalize(path)?)?
        } else {
            AtomicWriteFile::open(path)?
        };
        file.write_all(text.as_bytes())?;
        file.commit()
    };
    write().with_context(|| format!("could not save to {}", path.display()))
}
