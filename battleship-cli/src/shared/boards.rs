//! Boards as plain text.

use battleship_core::session::{Chart, Hull, Mark, SeatState};
use battleship_core::{Board, Cell, Coordinates, Ship, ShipStatus};
use unicode_width::UnicodeWidthStr;

use super::wording::{self, padded};

const GUTTER: usize = 6;

/// The mark in three columns.
pub fn ascii(mark: Mark) -> [char; 3] {
    match mark {
        Mark::ProvenWater => [' ', '~', ' '],
        Mark::Miss => [' ', 'o', ' '],
        Mark::Hit => [' ', 'X', ' '],
        Mark::Sunk => [' ', '#', ' '],
        Mark::Ship(Hull::SternAcross) => ['[', '=', '='],
        Mark::Ship(Hull::BodyAcross) => ['=', '=', '='],
        Mark::Ship(Hull::BowAcross) => ['=', '=', '>'],
        Mark::Ship(Hull::SternDown) => ['+', '-', '+'],
        Mark::Ship(Hull::BodyDown) => ['|', ' ', '|'],
        Mark::Ship(Hull::BowDown) => ['\\', '_', '/'],
        Mark::Ship(Hull::Boat) => ['[', '=', '>'],
        Mark::Damaged(hull) => {
            let [left, _, right] = ascii(Mark::Ship(hull));
            [left, 'X', right]
        }
        _ => [' ', '.', ' '],
    }
}

/// The boards next to each other, each with its score above and its fleet below.
pub fn side_by_side(state: &SeatState, coordinates: Coordinates) -> String {
    let mut lines = Vec::new();
    for chart in state.charts() {
        let panel = panel(state, &chart, coordinates);
        let width = panel.iter().map(|line| line.width()).max().unwrap_or(0) + GUTTER;
        lines.resize(panel.len(), String::new());
        for (line, part) in lines.iter_mut().zip(panel) {
            line.push_str(&padded(&part, width));
        }
    }
    let lines: Vec<&str> = lines.iter().map(|line| line.trim_end()).collect();
    lines.join("\n")
}

/// A labelled grid, in which `draw` gives `width` columns for each cell.
pub fn grid(
    board: Board,
    coordinates: Coordinates,
    width: usize,
    draw: impl Fn(Cell) -> String,
) -> Vec<String> {
    let cells: Vec<Cell> = board.cells().iter().collect();
    let margin = coordinates.row_label(board.last_cell()).width();
    let label = |&cell| format!("{:>1$} ", coordinates.column_label(cell), width - 1);
    let labels: String = cells[..board.width()].iter().map(label).collect();
    let mut lines = vec![format!("{:margin$} {labels}", "")];
    for row in cells.chunks(board.width()) {
        let marks: String = row.iter().copied().map(&draw).collect();
        lines.push(format!("{:>margin$} {marks}", coordinates.row_label(row[0])));
    }
    lines
}

fn panel(state: &SeatState, chart: &Chart, coordinates: Coordinates) -> Vec<String> {
    let heading = match wording::heading(state, chart.owner()) {
        (title, Some(figures)) => format!("{title}: {figures}"),
        (title, None) => title,
    };
    let mut lines = vec![heading];
    let mark = |cell| String::from_iter(ascii(chart.mark(cell)));
    lines.extend(grid(chart.board(), coordinates, 3, mark));
    lines.push(String::new());
    let width = chart.fleet().map(|(ship, _)| ship.name().width()).max().unwrap_or(0);
    for (ship, status) in chart.fleet() {
        lines.push(format!("  {}  {}", padded(ship.name(), width), condition(chart, ship, status)));
    }
    lines
}

fn condition(chart: &Chart, ship: &Ship, status: ShipStatus) -> String {
    let length = ship.length();
    let is_unplaced = !chart.is_covered() && chart.position(ship.id()).is_none();
    match status {
        _ if is_unplaced => format!("to place ({length})"),
        ShipStatus::Remaining(cells) => format!("{cells} of {length} left"),
        ShipStatus::Afloat => format!("afloat ({length})"),
        ShipStatus::Sunk => "sunk".into(),
        ShipStatus::Unknown => format!("unknown ({length})"),
    }
}
