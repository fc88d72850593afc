//! `battleship list`

use std::io::{self, Write};

use anstyle::Style;
use battleship_core::{PlacerKind, Preset, ShooterKind, Spy};

/// Describe the presets, rule keys, shooters and placers
#[derive(clap::Args)]
#[command(after_help = "Example:\n  battleship list")]
pub struct Args {}

const RULE_KEYS: [(&str, &str); 8] = [
    ("board", "WxH: columns by rows, each from 1 to 26"),
    ("fleet", "carrier:5,destroyer:2, or bare lengths such as 5,4,3; up to 32 ships"),
    ("touching", "yes, or no: not even at a corner"),
    ("reveal", "what names a ship: every hit (hit), a sinking (sunk), or nothing (none)"),
    ("turn", "single; streak or streak:N, until a miss; salvo, a shot for each ship afloat"),
    ("score", "START/HIT/MISS such as 100/-1/-2, or off; running out of points loses"),
    ("first", "who fires first: 1, 2 or toss"),
    ("players", "2, or 1 to fire at a fleet that doesn't fire back"),
];

pub fn run(_args: &Args) -> anyhow::Result<()> {
    let out = &mut anstream::stdout();
    let presets = Preset::ALL.iter().map(|preset| (preset.name(), preset.description()));
    write_section(out, "Presets", "--rules classic", presets)?;
    writeln!(out)?;
    write_section(out, "Rule keys", "--rules 'classic board=8x8 touching=no'", RULE_KEYS)?;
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
