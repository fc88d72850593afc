//! A file for each player: their wins and losses, and what `expert` remembers of them.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use battleship_core::session::{Profile, ProfileError};
use battleship_core::strategy::MemoryError;
use unicode_normalization::UnicodeNormalization;

use crate::shared::folder::{self, Folder, write_whole};
use crate::shared::input::read_file;

/// `name`'s profile, which is empty until they have a file.
pub fn read(folder: &Folder, name: &str) -> anyhow::Result<Profile> {
    let Some(folder) = folder.path() else { return Ok(Profile::new()) };
    read_path(&path_of(folder, name)).map_err(|error| {
        let is_newer = matches!(
            error.downcast_ref(),
            Some(ProfileError::NewerFormat(_) | ProfileError::Memory(MemoryError::NewerFormat(_)))
        );
        let remedy = if is_newer { "" } else { " until you mend or delete it" };
        error.context(format!("{name}'s profile can't be read, and is left as it is{remedy}"))
    })
}

/// Makes a change to the profile as it now is on disk, and returns it as it was.
pub fn update(
    folder: &Folder,
    name: &str,
    change: impl Fn(&mut Profile),
) -> anyhow::Result<Profile> {
    let read_and_change = || {
        let before = read(folder, name)?;
        let mut after = before.clone();
        change(&mut after);
        anyhow::Ok((before, after))
    };
    // Taking the lock makes the folder, so it is not taken when there is nothing to write.
    if let Ok((before, after)) = read_and_change()
        && before == after
    {
        return Ok(before);
    }
    let unchanged = || format!("{name}'s profile is unchanged");
    let locked = folder.lock().with_context(unchanged)?;
    let (before, after) = read_and_change()?;
    write_path(&path_of(locked.path, name), &after).with_context(unchanged)?;
    Ok(before)
}

fn read_path(path: &Path) -> anyhow::Result<Profile> {
    match fs::metadata(path) {
        Ok(file) => ensure!(file.is_file(), "{} is not a regular file", path.display()),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(Profile::new());
        }
        // Reading it reports the cause.
        Err(_) => {}
    }
    read_file(path)?.parse().with_context(|| path.display().to_string())
}

fn write_path(path: &Path, profile: &Profile) -> anyhow::Result<()> {
    let is_read_only = fs::metadata(path).is_ok_and(|file| file.permissions().readonly());
    ensure!(!is_read_only, "{} is read-only", path.display());
    write_whole(path, &profile.to_string())
}

/// `é` can be typed as one character or as two, and names one person either way. A new file has the
/// composed form. One that exists is used as it is spelt, and first if it is spelt as `name` is.
fn path_of(folder: &Path, name: &str) -> PathBuf {
    let as_typed = file_name(name);
    if as_typed.is_ascii() || folder.join(&as_typed).exists() {
        return folder.join(as_typed);
    }
    let composed: String = as_typed.nfc().collect();
    let is_same = |path: &PathBuf| {
        let other = path.file_name().and_then(|it| it.to_str()).unwrap_or_default();
        other.nfc().eq(composed.chars())
    };
    folder::entries(folder).filter(is_same).min().unwrap_or_else(|| folder.join(&composed))
}

/// Only ASCII has characters that a file name can't hold. They are escaped and not dropped, so that
/// two names stay two files. The prefix keeps clear of the saves, and of `CON` on Windows.
fn file_name(name: &str) -> String {
    let escaped = |c: char| match c {
        _ if c.is_ascii_alphanumeric() || !c.is_ascii() => c.to_string(),
        _ => format!("%{:02x}", u32::from(c)),
    };
    format!("player-{}.txt", name.to_lowercase().chars().map(escaped).collect::<String>())
}
