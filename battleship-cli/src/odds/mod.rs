//! The commands that work on reports alone, with no game.

pub mod analyze;
pub mod assist;
mod heat_map;
mod reply;

use std::path::PathBuf;

use anyhow::Context;
use battleship_core::{Analysis, ReportList, Rules, View};

use crate::input;
use crate::options::RulesOption;

#[derive(clap::Args)]
struct Position {
    /// The reports so far, one a line, after an optional `rules` line [default: the empty board]
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,

    #[command(flatten)]
    rules: RulesOption,
}

impl Position {
    /// The position in the file, under `classic` as the file and then `--rules` change it.
    fn read(&self) -> anyhow::Result<(View, Analysis)> {
        let Some(file) = &self.file else {
            let view = View::new(self.rules.change(&Rules::classic())?);
            return Ok((view.clone(), Analysis::of(&view)?));
        };
        let name = || input::name_of(file);
        let list =
            ReportList::parse(&Rules::classic(), &input::read_file(file)?).with_context(name)?;
        let rules = self.rules.change(list.rules())?;
        list.with_rules(rules).analyze().with_context(name)
    }
}
