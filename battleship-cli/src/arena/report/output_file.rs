//! A file that `--svg` or `--html` names.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use same_file::Handle;

use crate::arena::inputs::{self, Inputs};

pub struct OutputFile {
    pub flag: &'static str,
    pub path: PathBuf,
}

impl OutputFile {
    /// Checks that the path can be written, and that nothing is lost by it. Nothing is changed.
    pub fn prepare(flag: &'static str, path: &Path, inputs: &Inputs) -> anyhow::Result<Self> {
        let file = Self { flag, path: path.into() };
        if !file.is_stdout() {
            file.check(inputs).with_context(|| file.failure_message())?;
        }
        Ok(file)
    }

    pub(super) fn is_stdout(&self) -> bool {
        self.path == Path::new("-")
    }

    /// Whether both are one file, which need not exist yet.
    pub(super) fn is_same_as(&self, other: &Self) -> bool {
        let resolved = inputs::resolve(&self.path);
        inputs::is_same_file(&self.path, &other.path)
            || (resolved.is_some() && resolved == inputs::resolve(&other.path))
    }

    pub(super) fn write(&self, text: &str) -> anyhow::Result<()> {
        let written = if self.is_stdout() {
            io::stdout().write_all(text.as_bytes())
        } else {
            fs::write(&self.path, text)
        };
        written.with_context(|| self.failure_message())
    }

    fn check(&self, inputs: &Inputs) -> anyhow::Result<()> {
        inputs.protect_from(&self.path)?;
        ensure!(
            !inputs::is_stream(&self.path, Handle::stdout()),
            "standard output goes there too; choose another name, or use {} -",
            self.flag
        );
        if self.path.exists() {
            fs::File::options().append(true).open(&self.path)?;
        } else {
            fs::File::create_new(&self.path)?;
            fs::remove_file(&self.path)?;
        }
        Ok(())
    }

    fn failure_message(&self) -> String {
        format!("{}: can't write {}", self.flag, self.path.display())
    }
}
