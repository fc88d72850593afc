//! The `--placer` flag.

use std::path::Path;

use anyhow::Context;
use battleship_core::Rules;
use battleship_core::arena::Fleets;
use battleship_core::strategy::PlacerKind;

use super::input;

/// The largest file of layouts, in bytes: about two million of the classic fleet.
const LARGEST_LIST: u64 = 64 << 20;

#[derive(clap::Args)]
pub struct PlacerOption {
    /// How the fleets are hidden (see `battleship list`), or `file:PATH` for layouts, one a line
    #[arg(long, value_name = "NAME", default_value = "uniform", value_parser = parse_placer)]
    placer: PlacerName,
}

#[derive(Clone)]
enum PlacerName {
    BuiltIn(PlacerKind),
    File(String),
}

fn parse_placer(text: &str) -> anyhow::Result<PlacerName> {
    match text.strip_prefix("file:") {
        Some("") => anyhow::bail!("`file:` needs a path, as in file:fleets.txt"),
        Some(path) => Ok(PlacerName::File(path.into())),
        None if text.contains(['.', '/']) => anyhow::bail!("for a file, write file:{text}"),
        None => Ok(PlacerName::BuiltIn(text.parse()?)),
    }
}

impl PlacerOption {
    /// The file of layouts, if the flag names one.
    #[cfg(feature = "arena")]
    pub fn file(&self) -> Option<&Path> {
        match &self.placer {
            PlacerName::BuiltIn(_) => None,
            PlacerName::File(path) => Some(Path::new(path)),
        }
    }

    pub fn resolve(&self, rules: &Rules) -> anyhow::Result<Fleets> {
        match &self.placer {
            PlacerName::BuiltIn(kind) => Ok((*kind).into()),
            PlacerName::File(path) => {
                let name = format!("file:{path}");
                let path = Path::new(path);
                let text = input::read_file_up_to(path, LARGEST_LIST).context("--placer")?;
                Fleets::read(&name, rules, &text).with_context(|| input::name_of(path))
            }
        }
    }
}
