//! `battleship list`

use std::fmt::Display;
use std::io::Write;

use anstyle::Style;
use battleship_core::strategy::{Level, PlacerKind, ShooterKind, Spy};
use battleship_core::{Preset, RuleKey};

/// Describe the presets, rule keys, levels, shooters and placers
#[derive(clap::Args)]
#[command(after_help = "Example:\n  battleship list")]
pub struct Args {}

pub fn run(_args: &Args) -> anyhow::Result<()> {
    let presets = Preset::ALL.iter().map(|preset| row(preset.name(), preset.description()));
    let keys = RuleKey::ALL.iter().map(|key| row(key.name(), key.description()));
    let levels = Level::ALL.iter().map(|level| {
        let player = format!("{}+{}", level.shooter(), level.placer());
        row(level.name(), format!("{player}: {}", level.description()))
    });
    let shooters = ShooterKind::ALL.iter().map(|kind| row(kind.name(), kind.description()));
    let spies = Spy::ALL.iter().map(|spy| row(spy.name(), format!("peeks: {}", spy.description())));
    let placers = PlacerKind::ALL.iter().map(|kind| row(kind.name(), kind.description()));
    let sections = [
        section("Presets", "--rules classic", presets),
        section("Rule keys", "--rules 'classic board=8x8 touching=no'", keys),
        section("Levels", "--opponent hard, or wherever a player goes", levels),
        section("Shooters", "weakest first; a player is SHOOTER or SHOOTER+PLACER", shooters),
        section("Spies", "shooters that look at the opponent's fleet", spies),
        section("Placers", "--placer edges, or density+edges", placers),
    ];
    Ok(write!(anstream::stdout(), "{}", sections.join("\n"))?)
}

fn section(title: &str, hint: &str, rows: impl Iterator<Item = String>) -> String {
    let bold = Style::new().bold();
    let rows: String = rows.collect();
    format!("{bold}{title}{bold:#} ({hint})\n{rows}")
}

fn row(name: &str, description: impl Display) -> String {
    format!("  {name:<11} {description}\n")
}
