//! The flags that several commands share.

use anyhow::Context;
use battleship_core::{Coordinates, Preset, Record, Rules};

use super::{notes, output};

#[derive(clap::Args, Clone, Debug, Default)]
pub struct RulesOption {
    /// A preset, keys to change, or both: 'classic board=8x8' (see `battleship list`)
    #[arg(long, value_name = "TEXT")]
    pub rules: Option<String>,
}

impl RulesOption {
    /// The rules asked for. Keys without a preset change the command's `default`.
    pub fn resolve(&self, default: Preset) -> anyhow::Result<Rules> {
        self.change(&default.rules())
    }

    /// The preset that the text starts with, if it names one.
    pub fn preset(&self) -> Option<Preset> {
        self.rules.as_ref()?.split_whitespace().next()?.parse().ok()
    }

    /// `rules` as the flag changes them.
    pub fn change(&self, rules: &Rules) -> anyhow::Result<Rules> {
        rules.with(self.rules.as_deref().unwrap_or_default()).context("--rules")
    }
}

#[derive(clap::Args, Clone, Copy, Debug, Default)]
pub struct CoordinatesOption {
    /// What a cell's letter names: rows, columns, or russian for columns А to К [default: rows, or as
    /// a save says]
    #[arg(long, value_name = "WAY")]
    pub coordinates: Option<Coordinates>,
}

impl CoordinatesOption {
    pub fn resolve(self) -> Coordinates {
        self.coordinates.unwrap_or_default()
    }

    /// The flag's, or else those that the game of `record` was played with.
    pub fn resolve_for(self, record: &Record) -> Coordinates {
        self.coordinates.unwrap_or_else(|| notes::coordinates(record))
    }
}

#[derive(clap::Args, Clone, Copy, Debug, Default)]
pub struct SeedOption {
    /// Repeat a run exactly [default: a new seed, which is shown]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl SeedOption {
    /// The seed asked for, or a new one. The caller must show it.
    pub fn resolve(self) -> u64 {
        self.seed.unwrap_or_else(new_seed)
    }

    /// As [`Self::resolve`], showing a new seed on standard error.
    pub fn resolve_and_show(self) -> u64 {
        let seed = self.resolve();
        if self.seed.is_none() {
            output::remark(format_args!("seed {seed}"));
        }
        seed
    }
}

/// Below 2^53, so that JSON and JavaScript keep it whole. A system that has no randomness to give
/// can still play.
pub fn new_seed() -> u64 {
    getrandom::u64().map_or_else(|_| std::process::id().into(), |bits| bits >> 11)
}

/// The command that `player` says to run, if it is an outside bot. A spreadsheet may have capitalised
/// its `cmd:`.
pub fn outside_command(player: &str) -> Option<&str> {
    let (prefix, command) = player.trim_start().split_once(':')?;
    prefix.eq_ignore_ascii_case("cmd").then_some(command)
}
