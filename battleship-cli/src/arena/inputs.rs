//! Keeping a command from writing over the files that it reads.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::bail;
use same_file::Handle;

use crate::shared::input;

/// The files that a command reads, each with what a message calls it.
#[derive(Default)]
pub struct Inputs(Vec<(&'static str, PathBuf)>);

impl Inputs {
    /// Adds the file at `path`. If that is `-`, it is the file that standard input comes from.
    pub fn add(&mut self, role: &'static str, path: impl Into<PathBuf>) {
        self.0.push((role, path.into()));
    }

    /// Fails if `output` is one of the inputs, under any name.
    pub fn protect_from(&self, output: &Path) -> anyhow::Result<()> {
        for (role, path) in &self.0 {
            let is_input = if path == "-" {
                is_stream(output, Handle::stdin())
            } else {
                is_same_file(output, path)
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
