//! The file that `--svg` names.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use same_file::Handle;

use crate::arena::inputs::{self, Inputs};

/// Where the chart goes.
pub struct ChartFile(PathBuf);

impl ChartFile {
    /// Checks that the path can be written, and that nothing is lost by it. Nothing is changed.
    pub fn prepare(path: &Path, inputs: &Inputs) -> anyhow::Result<Self> {
        let file = Self(path.into());
        if !file.is_stdout() {
            file.check(inputs).with_context(|| file.failure_message())?;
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

    fn check(&self, inputs: &Inputs) -> anyhow::Result<()> {
        inputs.protect_from(&self.0)?;
        ensure!(
            !inputs::is_stream(&self.0, Handle::stdout()),
            "standard output goes there too; choose another name, or use --svg -"
        );
        if self.0.exists() {
            fs::File::options().append(true).open(&self.0)?;
        } else {
            fs::File::create_new(&self.0)?;
            fs::remove_file(&self.0)?;
        }
        Ok(())
    }

    fn failure_message(&self) -> String {
        format!("--svg: can't write {}", self.0.display())
    }
}
