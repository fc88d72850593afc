//! `battleship list`

use std::io::{self, Write};

use anstyle::Style;
use battleship_core::{Level, PlacerKind, Preset, RuleKey, ShooterKind, Spy};

/// Describe the presets, rule keys, levels, shooters and placers
#[derive(clap::Args)]
#[command(after_help = "Example:\n  battleship list")]
pub struct Args {}

pub fn run(_args: &Args) -> anyhow::Result<()> {
    let out = &mut anstream::stdout();
    let presets = Preset::ALL.iter().map(|preset| (preset.name(), preset.description()));
    write_section(out, "Presets", "--rules classic", presets)?;
    writeln!(out)?;
    let keys = RuleKey::ALL.iter().map(|key| (key.name(), key.description()));
    write_section(out, "Rule keys", "--rules 'classic board=8x8 touching=no'", keys)?;
    writeln!(out)?;
    let levels = Level::ALL.iter().map(|level| {
        (level.name(), format!("{}+{}: {}", level.shooter(), level.placer(), level.description()))
    });
    write_section(out, "Levels", "--opponent hard, or wherever a player goes", levels)?;
    writeln!(out)?;
    let shooters = ShooterKind::ALL.iter().map(|kind| (kind.name(), kind.description()));
    write_section(
        out,
        "Shooters",
        "weakest first; a player is SHOOTER or SHOOTER+PLACER",
        shooters,
    )?;
    writeln!(out)?;
    let spies = Spy::ALL.iter().map(|spy| (spy.name(), format!("peeks: {}", spy.description())));
    write_section(out, "Spies", "shooters that look at the opponent's fleet", spies)?;
    writeln!(out)?;
    let placers = PlacerKind::ALL.iter().map(|kind| (kind.name(), kind.description()));
    Ok(write_section(out, "Placers", "--placer edges, or density+edges", placers)?)
}

fn write_section(
    out: &mut impl Write,
    title: &str,
    hint: &str,
    rows: impl IntoIterator<Item = (&'static str, impl AsRef<str>)>,
) -> io::Result<()> {
    let bold = Style::new().bold();
    writeln!(out, "{bold}{title}{bold:#} ({hint})")?;
    rows.into_iter().try_for_each(|(name, text)| writeln!(out, "  {name:<11} {}", text.as_ref()))
}
