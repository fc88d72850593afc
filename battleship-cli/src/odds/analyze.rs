//! `battleship analyze`

use std::collections::HashSet;
use std::io::Write;

use battleship_core::Rules;
use battleship_core::analysis::Analysis;

use super::{Position, heat_map};
use crate::shared::output::{percent, remark};

const EQUAL_SHIPS: &str = "Ships of equal length are told apart: swapping two counts as another.";

/// Show the odds that each cell holds a ship
#[derive(clap::Args)]
#[command(after_help = "Examples:
  battleship analyze --rules 'classic touching=no'
  battleship analyze game.txt --player 2
  printf 'E5 miss\\nF6 hit\\n' | battleship analyze -")]
pub struct Args {
    #[command(flatten)]
    position: Position,

    /// Write JSON for programs
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let position = &args.position;
    let coordinates = position.cells.resolve();
    let (list, whose) = position.read()?;
    let (view, analysis) = position.in_file(position.analyze(&list))?;
    let mut out = anstream::stdout().lock();
    if args.json {
        let json = serde_json::to_string(&analysis)?;
        if let Some(whose) = whose {
            remark(whose);
        }
        return Ok(writeln!(out, "{json}")?);
    }
    if let Some(whose) = whose {
        writeln!(out, "{whose}\n")?;
    }
    let best = analysis.best();
    writeln!(out, "{}\n", heat_map::draw(&view, &analysis, best.as_slice(), coordinates))?;
    writeln!(out, "{}\n", heat_map::KEY)?;
    writeln!(out, "Layouts:   {}", layouts(&analysis))?;
    if has_equal_ships(view.rules()) {
        writeln!(out, "           {EQUAL_SHIPS}")?;
    }
    if let Some(margin) = heat_map::margin(&analysis) {
        writeln!(out, "Margin:    {margin}")?;
    }
    match best {
        Some(cell) => {
            let odds = percent(analysis.odds(cell), 2);
            writeln!(out, "Best shot: {}, {odds}%", coordinates.name_of(cell))?;
        }
        None => writeln!(out, "Best shot: none, as the fleet is sunk")?,
    }
    Ok(())
}

fn has_equal_ships(rules: &Rules) -> bool {
    let mut lengths = HashSet::new();
    rules.ships().iter().any(|ship| !lengths.insert(ship.length()))
}

fn layouts(analysis: &Analysis) -> String {
    let Some(count) = analysis.layouts().exact() else {
        let estimate = analysis.layouts().to_f64();
        return format!(
            "about {estimate:.2e} (too many to count: all this is estimated by sampling)"
        );
    };
    let digits = count.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    format!("{} (exact)", groups.join(","))
}
