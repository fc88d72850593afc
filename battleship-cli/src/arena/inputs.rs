//! Keeping a command from writing over the files that it reads.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::bail;
use same_file::Handle;

use crate::shared::input;
use crate::shared::outside::Program;

/// The files that a command reads, each with what a message calls it.
#[derive(Default)]
pub struct Inputs {
    files: Vec<(&'static str, PathBuf)>,
    /// Those that need not be there yet, each as [`resolve`] spells it.
    reserved: Vec<PathBuf>,
}

impl Inputs {
    /// Adds the file at `path`. If that is `-`, it is the file that standard input comes from.
    pub fn add(&mut self, role: &'static str, path: impl Into<PathBuf>) {
        self.files.push((role, path.into()));
    }

    /// Adds a file that need not be there yet. Its `path` must be [resolved](resolve).
    pub fn reserve(&mut self, role: &'static str, path: &Path) {
        self.add(role, path);
        self.reserved.push(path.into());
    }

    /// Adds any file that the command of an outside bot names.
    pub fn add_program(&mut self, program: &Program) {
        for word in program.words().iter().filter(|word| *word != "-") {
            self.add("a bot's file", word);
        }
    }

    /// Fails if `output` is one of the inputs, under any name.
    pub fn protect_from(&self, output: &Path) -> anyhow::Result<()> {
        let reserved = resolve(output).filter(|output| self.reserved.contains(output));
        for (role, path) in &self.files {
            let is_input = if path == "-" {
                is_stream(output, Handle::stdin())
            } else {
                is_same_file(output, path) || reserved.as_ref() == Some(path)
            };
            if is_input {
                bail!(
                    "that would overwrite {role} ({}); choose another name",
                    input::name_of(path)
                );
            }
        }
        Ok(())
    }
}

/// Whether two paths lead to one regular file, by whatever spelling or link.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    // Comparing files opens them, and opening a named pipe can block.
    one.is_file() && other.is_file() && same_file::is_same_file(one, other).unwrap_or(false)
}

/// Whether `path` leads to the regular file that a standard `stream` is redirected to.
pub fn is_stream(path: &Path, stream: io::Result<Handle>) -> bool {
    let Ok(stream) = stream else { return false };
    path.is_file() && Handle::from_path(path).is_ok_and(|file| file == stream)
}

/// The one spelling of `path`, with no links in it. It need not exist, but its folder must.
pub fn resolve(path: &Path) -> Option<PathBuf> {
    if let Ok(resolved) = path.canonicalize() {
        return Some(resolved);
    }
    let path = std::path::absolute(path).ok()?;
    let folder = path.parent()?.canonicalize().ok()?;
    Some(folder.join(path.file_name()?))
}
