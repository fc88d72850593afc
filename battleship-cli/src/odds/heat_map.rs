//! Odds as a grid of percentages. Colour repeats what the numbers say, so it can go.

use anstyle::{Ansi256Color, Style};
use battleship_core::{Analysis, Cell, Effect, View};

pub const KEY: &str =
    "Percent that holds a ship.  [ ] the shot to take  . miss  X hit  # sunk  - ruled out";

/// From pale yellow to red, all light enough for black text on any background.
const HEAT: [u8; 8] = [231, 230, 229, 228, 222, 215, 209, 203];
const BLACK: u8 = 16;

/// The grid, with brackets round `choice`.
pub fn draw(view: &View, analysis: &Analysis, choice: Option<Cell>) -> String {
    let board = view.rules().board();
    let wreckage = view.wreckage();
    let hottest = analysis.best().map_or(1.0, |cell| analysis.odds(cell));
    // A tenth of a percent matters on a large board, but only a narrow one has room for it.
    let decimals = usize::from(board.width() <= 12 || hottest < 0.0995);
    let width = if board.width() <= 12 { 4 } else { 3 };
    let entry = |cell: Cell| {
        let odds = analysis.odds(cell);
        let (text, style) = match view.effect_at(cell) {
            Some(Effect::Miss) => (".".into(), Style::new()),
            Some(_) if wreckage.contains(cell) => ("#".into(), Style::new()),
            Some(_) => ("X".into(), Style::new().bold()),
            None if odds == 0.0 => ("-".into(), Style::new()),
            None => (percent(odds, decimals), heat(odds / hottest)),
        };
        let (open, close) = if choice == Some(cell) { ('[', ']') } else { (' ', ' ') };
        let label =
            if cell.column() == 0 { format!("\n{}", cell.row_letter()) } else { String::new() };
        format!("{label}{style}{open}{text:>width$}{close}{style:#}")
    };
    let numbers = (1..=board.width()).map(|column| format!(" {column:>width$} "));
    [" ".into()].into_iter().chain(numbers).chain(board.cells().iter().map(entry)).collect()
}

/// Never rounds a doubt to 100.
fn percent(odds: f64, decimals: usize) -> String {
    match format!("{:.decimals$}", 100.0 * odds) {
        _ if odds >= 1.0 => "100".into(),
        text if text.starts_with("100") => ">99".into(),
        text => text,
    }
}

fn heat(share_of_hottest: f64) -> Style {
    let shade = HEAT[(share_of_hottest * (HEAT.len() - 1) as f64).round() as usize];
    Ansi256Color(BLACK).on(Ansi256Color(shade))
}
