//! The `--placer` flag.

use std::path::Path;
#[cfg(feature = "arena")]
use std::sync::Arc;

use anyhow::{Context, bail};
use battleship_core::Rules;
use battleship_core::arena::Fleets;
use battleship_core::strategy::{Bot, PlacerKind};

use super::hider::Hider;
use super::input;
use super::options::outside_command;
#[cfg(feature = "arena")]
use super::outside::{OutsideBot, Program, Supervision};

/// The largest file of layouts, in bytes: about two million of the classic fleet.
const LARGEST_LIST: u64 = 64 << 20;

#[derive(clap::Args)]
pub struct PlacerOption {
    /// Who hides the fleets: a placer (see `battleship list`), any player, 'cmd:COMMAND' for an outside
    /// bot, or `file:PATH` for layouts, one a line
    #[arg(long, value_name = "NAME", default_value = "uniform", value_parser = parse_placer)]
    placer: PlacerName,
}

#[derive(Clone)]
enum PlacerName {
    BuiltIn(PlacerKind),
    Player(String),
    #[cfg(feature = "arena")]
    Outside(String, Arc<Program>),
    File(String),
}

fn parse_placer(text: &str) -> anyhow::Result<PlacerName> {
    if let Some(command) = outside_command(text) {
        #[cfg(feature = "arena")]
        return Ok(PlacerName::Outside(text.trim().into(), Program::new(command)?.into()));
        #[cfg(not(feature = "arena"))]
        bail!("this build can't run `{command}`; outside bots need the `arena` feature");
    }
    match text.strip_prefix("file:") {
        Some("") => bail!("`file:` needs a path, as in file:fleets.txt"),
        Some(path) => return Ok(PlacerName::File(path.into())),
        None if text.contains(['.', '/']) => {
            bail!("for a file, write file:{text}; for a program, 'cmd:{text}'")
        }
        None => {}
    }
    match (text.parse(), text.parse::<Bot>()) {
        (Ok(kind), _) => Ok(PlacerName::BuiltIn(kind)),
        (_, Ok(_)) => Ok(PlacerName::Player(text.trim().into())),
        (_, Err(error)) if text.contains('+') => Err(error.into()),
        (Err(error), _) => Err(error.into()),
    }
}

impl PlacerOption {
    /// The file of layouts, if the flag names one.
    #[cfg(feature = "arena")]
    pub fn file(&self) -> Option<&Path> {
        match &self.placer {
            PlacerName::File(path) => Some(Path::new(path)),
            _ => None,
        }
    }

    /// The outside bot, if the flag names one.
    #[cfg(feature = "arena")]
    pub fn program(&self) -> Option<&Program> {
        match &self.placer {
            PlacerName::Outside(_, program) => Some(program),
            _ => None,
        }
    }

    /// As [`Self::resolve`], with an outside bot under this `supervision`.
    #[cfg(feature = "arena")]
    pub fn supervised(&self, rules: &Rules, supervision: &Supervision) -> anyhow::Result<Fleets> {
        let PlacerName::Outside(name, program) = self.placer.clone() else {
            return self.resolve(rules);
        };
        let supervision = supervision.clone();
        Ok(Fleets::custom(&name.clone(), move || {
            Box::new(Hider::new(&name, OutsideBot::new(program.clone(), supervision.clone())))
        }))
    }

    pub fn resolve(&self, rules: &Rules) -> anyhow::Result<Fleets> {
        match self.placer.clone() {
            PlacerName::BuiltIn(kind) => Ok(kind.into()),
            PlacerName::Player(name) => Ok(Fleets::custom(&name.clone(), move || {
                let bot: Bot = name.parse().expect("the flag was read as a player");
                Box::new(Hider::new(&name, bot))
            })),
            #[cfg(feature = "arena")]
            PlacerName::Outside(..) => self.supervised(rules, &Supervision::default()),
            PlacerName::File(path) => {
                let name = format!("file:{path}");
                let path = Path::new(&path);
                let text = input::read_file_up_to(path, LARGEST_LIST).context("--placer")?;
                Fleets::read(&name, rules, &text).with_context(|| input::name_of(path))
            }
        }
    }
}
