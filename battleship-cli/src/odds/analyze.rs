//! `battleship analyze`

use std::io::Write;

use battleship_core::Analysis;

use super::{Position, heat_map};

/// Show the odds that each cell holds a ship
#[derive(clap::Args)]
#[command(after_help = "Examples:
  battleship analyze --rules 'classic touching=no'
  printf 'E5 miss\\nF6 hit\\n' | battleship analyze -")]
pub struct Args {
    #[command(flatten)]
    position: Position,

    /// Write JSON for programs
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let (view, analysis) = args.position.read()?;
    let mut out = anstream::stdout().lock();
    if args.json {
        let json = serde_json::json!({
            "exact": analysis.is_exact(),
            "layouts": analysis.layouts().to_string(),
            "odds": analysis.rows().collect::<Vec<_>>(),
            "best": analysis.best().map(|cell| cell.to_string()),
        });
        return Ok(writeln!(out, "{json}")?);
    }
    writeln!(out, "{}\n", heat_map::draw(&view, &analysis, analysis.best()))?;
    writeln!(out, "{}\n", heat_map::KEY)?;
    writeln!(out, "Layouts:   {}", layouts(&analysis))?;
    match analysis.best() {
        Some(cell) => writeln!(out, "Best shot: {cell}, {:.2}%", 100.0 * analysis.odds(cell))?,
        None => writeln!(out, "Best shot: none, as the fleet is sunk")?,
    }
    Ok(())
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
