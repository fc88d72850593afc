//! The file that `--svg` names.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;

/// Where the chart goes.
pub struct ChartFile(PathBuf);

impl ChartFile {
    /// Checks that the path can be written. Nothing is changed.
    pub fn prepare(path: &Path) -> anyhow::Result<Self> {
        let file = Self(path.into());
        if !file.is_stdout() {
            file.check().with_context(|| file.failure_message())?;
        }
        Ok(file)
    }

    pub(super) fn is_stdout(&self) -> bool {
        self.0 == Path::new("-")
    }

    pub(super) fn write(&self, svg: &str) -> anyhow::Result<()> {
        let written = if self.is_stdout() {
            io::stdout().write_all(svg.as_bytes())
        } else {
            fs::write(&self.0, svg)
        };
        written.with_context(|| self.failure_message())
    }

    fn check(&self) -> io::Result<()> {
        match fs::File::create_new(&self.0) {
            Ok(_) => fs::remove_file(&self.0),
            Err(_) if self.0.exists() => fs::File::options().append(true).open(&self.0).map(drop),
            Err(error) => Err(error),
        }
    }

    fn failure_message(&self) -> String {
        format!("--svg: can't write {}", self.0.display())
    }
}
