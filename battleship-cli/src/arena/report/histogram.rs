//! Histograms of shots in the terminal, one above another on the same axis.

use std::io::{self, Write};
use std::ops::Range;

/// Leaves room on an 80-column terminal to start at a round number and end with a label.
const MOST_COLUMNS: usize = 70;
const BARS_PER_LABEL: usize = 5;
const ROWS: u64 = 3;
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// Draws each player's games by the shots that they took, scaled to its own tallest bar.
pub fn write(out: &mut dyn Write, players: &[(String, &[u64])]) -> io::Result<()> {
    let occurring =
        players.iter().flat_map(|(_, games)| (0..games.len()).filter(|&shots| games[shots] > 0));
    let Some((fewest, most)) = occurring.clone().min().zip(occurring.max()) else { return Ok(()) };
    let axis = Axis::spanning(fewest, most);
    writeln!(out, "\nGames by the shots that they took:")?;
    for (label, games) in players {
        let in_bar = |shots: Range<usize>| shots.filter_map(|shots| games.get(shots)).sum();
        let bars: Vec<u64> = axis.bars().map(in_bar).collect();
        let Some(&tallest) = bars.iter().max().filter(|&&tallest| tallest > 0) else { continue };
        writeln!(out, "\n{label}")?;
        for row in (0..ROWS).rev() {
            let glyph = |games: &u64| {
                // Rounding up keeps a rare game in sight.
                let height = (games * 8 * ROWS).div_ceil(tallest);
                EIGHTHS[height.saturating_sub(8 * row).min(8) as usize]
                    .to_string()
                    .repeat(axis.bar_width)
            };
            writeln!(out, "{}", bars.iter().map(glyph).collect::<String>().trim_end())?;
        }
        writeln!(out, "{}", axis.labels().trim_end())?;
    }
    Ok(())
}

struct Axis {
    shots: Range<usize>,
    shots_per_bar: usize,
    bar_width: usize,
}

impl Axis {
    fn spanning(fewest: usize, most: usize) -> Self {
        let span = most - fewest + 1;
        let fits = |shots_per_bar: &usize| span <= shots_per_bar * MOST_COLUMNS;
        let shots_per_bar = [1, 2, 5].into_iter().find(fits).unwrap_or(10);
        let bar_width = (MOST_COLUMNS / (span + 4)).clamp(1, 3);
        let start = fewest - fewest % (shots_per_bar * BARS_PER_LABEL);
        Self { shots: start..most + 1, shots_per_bar, bar_width }
    }

    fn bars(&self) -> impl Iterator<Item = Range<usize>> {
        self.shots
            .clone()
            .step_by(self.shots_per_bar)
            .map(|start| start..start + self.shots_per_bar)
    }

    /// Each number starts under its bar.
    fn labels(&self) -> String {
        let width = self.bar_width * BARS_PER_LABEL;
        let labels =
            self.bars().step_by(BARS_PER_LABEL).map(|bar| format!("{:<width$}", bar.start));
        labels.collect::<Vec<_>>().concat()
    }
}
