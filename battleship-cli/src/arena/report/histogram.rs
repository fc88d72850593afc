//! Histograms of shots in the terminal, one above another on the same axis.

use std::io::{self, Write};
use std::iter;
use std::ops::Range;

/// Leaves room on an 80-column terminal to start at a round number and end with a label.
const MOST_COLUMNS: usize = 70;
const BARS_PER_LABEL: usize = 5;
const ROWS: u64 = 3;
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// Draws each player's games by the shots that they took, scaled to its own tallest bar.
pub fn write(out: &mut dyn Write, players: &[(&str, &[u64])]) -> io::Result<()> {
    let occurring =
        players.iter().flat_map(|(_, games)| (0..games.len()).filter(|&shots| games[shots] > 0));
    let Some(fewest) = occurring.clone().min() else { return Ok(()) };
    let most = occurring.max().unwrap_or(fewest);
    let axis = Axis::spanning(fewest, most);
    writeln!(out, "\nGames by the shots that they took:")?;
    for (label, games) in players {
        let in_bar = |shots: Range<usize>| shots.filter_map(|shots| games.get(shots)).sum();
        let bars: Vec<u64> = axis.bars().map(in_bar).collect();
        let tallest = bars.iter().copied().max().unwrap_or(0);
        if tallest == 0 {
            continue;
        }
        writeln!(out, "\n{label}")?;
        for row in (0..ROWS).rev() {
            let mut line = String::new();
            for games_in_bar in &bars {
                // Rounding up keeps a rare game in sight.
                let eighths = (games_in_bar * 8 * ROWS).div_ceil(tallest);
                let eighths_in_row = eighths.saturating_sub(8 * row).min(8);
                line.extend(iter::repeat_n(EIGHTHS[eighths_in_row as usize], axis.bar_width));
            }
            writeln!(out, "{}", line.trim_end())?;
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
        let starts = self.shots.clone().step_by(self.shots_per_bar);
        starts.map(|start| start..start + self.shots_per_bar)
    }

    /// Each number starts under its bar.
    fn labels(&self) -> String {
        let width = self.bar_width * BARS_PER_LABEL;
        let labels =
            self.bars().step_by(BARS_PER_LABEL).map(|bar| format!("{:<width$}", bar.start));
        labels.collect::<Vec<_>>().concat()
    }
}
