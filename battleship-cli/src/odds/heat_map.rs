//! Odds as a grid of percentages. Colour repeats what the numbers say, so it can go.

use anstyle::{Ansi256Color, Style};
use battleship_core::analysis::Analysis;
use battleship_core::{Cell, Coordinates, Effect, View};

use crate::shared::output::percent;

pub const KEY: &str =
    "Percent that holds a ship.  [ ] the shot to take  . miss  X hit  # sunk  - ruled out";

/// From pale yellow to red, all light enough for black text on any background.
const HEAT: [u8; 8] = [231, 230, 229, 228, 222, 215, 209, 203];
const BLACK: u8 = 16;

/// The grid, with brackets round the `chosen` cells.
pub fn draw(view: &View, analysis: &Analysis, chosen: &[Cell], coordinates: Coordinates) -> String {
    let board = view.rules().board();
    let wreckage = view.wreckage();
    let hottest = analysis.best().map_or(1.0, |cell| analysis.odds(cell));
    // A wide board has room for tenths of a percent only if all its odds are under 10%.
    let is_narrow = board.width() <= 12;
    let decimals = usize::from(is_narrow || hottest < 0.0995);
    let width = if is_narrow { 4 } else { 3 };
    let indent = coordinates.row_label(board.last_cell()).len();
    let entry = |cell: Cell| {
        let odds = analysis.odds(cell);
        let (text, style) = match view.effect_at(cell) {
            Some(Effect::Miss) => (".".into(), Style::new()),
            Some(_) if wreckage.contains(cell) => ("#".into(), Style::new()),
            Some(_) => ("X".into(), Style::new().bold()),
            None if odds == 0.0 => ("-".into(), Style::new()),
            None => (narrow_percent(odds, decimals, width), heat(odds / hottest)),
        };
        let (open, close) = if chosen.contains(&cell) { ('[', ']') } else { (' ', ' ') };
        format!("{style}{open}{text:>width$}{close}{style:#}")
    };

    let mut pieces = vec![" ".repeat(indent)];
    for cell in board.cells().iter().take(board.width()) {
        pieces.push(format!(" {:>width$} ", coordinates.column_label(cell)));
    }
    for cell in board.cells() {
        if cell.column() == 0 {
            pieces.push(format!("\n{:>indent$}", coordinates.row_label(cell)));
        }
        pieces.push(entry(cell));
    }
    pieces.concat()
}

/// A percentage cut down to `width` characters, by dropping a leading zero or the decimals.
fn narrow_percent(odds: f64, decimals: usize, width: usize) -> String {
    match percent(odds, decimals) {
        text if text.len() <= width => text,
        text if text.starts_with('<') => text.replace("0.", "."),
        _ => percent(odds, 0),
    }
}

/// How far an estimate may be out, or `None` if the odds are exact.
pub fn margin(analysis: &Analysis) -> Option<String> {
    if analysis.is_exact() {
        return None;
    }
    let points = (1000.0 * analysis.margin()).ceil() / 10.0;
    if points >= 100.0 {
        return Some("100 points, so these odds are only a guess; try a larger --budget".into());
    }
    Some(format!("every cell is within {points:.1} points, with 95% confidence"))
}

fn heat(share_of_hottest: f64) -> Style {
    let shade = HEAT[(share_of_hottest * (HEAT.len() - 1) as f64).round() as usize];
    Ansi256Color(BLACK).on(Ansi256Color(shade))
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_certainty_is_shown_as_one() {
        let odds = [0.0, 0.0004, 0.2136, 0.9996, 1.0];
        assert_eq!(odds.map(|it| super::percent(it, 1)), ["0.0", "<0.1", "21.4", ">99.9", "100.0"]);
        assert_eq!(
            odds.map(|it| super::narrow_percent(it, 1, 3)),
            ["0.0", "<.1", "21", ">99", "100"]
        );
    }
}
