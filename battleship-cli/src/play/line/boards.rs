//! Boards as plain text.

use battleship_core::{Cell, Coordinates, Game, Ship, ShipStatus};
use unicode_width::UnicodeWidthStr;

use crate::play::chart::{self, Chart};
use crate::play::names::Names;
use crate::play::wording;

const GUTTER: usize = 6;

/// The charts next to each other, each with its score above and its fleet below.
pub fn side_by_side(
    game: &Game,
    names: &Names,
    charts: &[Chart],
    coordinates: Coordinates,
) -> String {
    let panels: Vec<Vec<String>> =
        charts.iter().map(|chart| panel(game, names, chart, coordinates)).collect();
    let mut lines = vec![String::new(); panels.first().map_or(0, Vec::len)];
    for panel in &panels {
        let width = panel.iter().map(|line| line.width()).max().unwrap_or(0) + GUTTER;
        for (line, part) in lines.iter_mut().zip(panel) {
            line.push_str(&padded(part, width));
        }
    }
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

/// The chart's grid, with `draw` giving the three columns of each cell.
pub fn grid(chart: &Chart, coordinates: Coordinates, draw: impl Fn(Cell) -> String) -> Vec<String> {
    let cells: Vec<Cell> = chart.board().cells().iter().collect();
    let rows = cells.chunks(chart.board().width());
    let margin = coordinates.row_label(chart.board().last_cell()).width();
    let labels = cells[..chart.board().width()]
        .iter()
        .map(|&it| format!("{:>2} ", coordinates.column_label(it)));
    let heading = format!("{:margin$} {}", "", labels.collect::<String>());
    let rows = rows.map(|row| {
        let marks: String = row.iter().copied().map(&draw).collect();
        format!("{:>margin$} {marks}", coordinates.row_label(row[0]))
    });
    [heading].into_iter().chain(rows).collect()
}

fn panel(game: &Game, names: &Names, chart: &Chart, coordinates: Coordinates) -> Vec<String> {
    let mut lines = vec![match wording::heading(game, names, chart.owner()) {
        (title, Some(figures)) => format!("{title}: {figures}"),
        (title, None) => title,
    }];
    lines
        .extend(grid(chart, coordinates, |cell| String::from_iter(chart::ascii(chart.mark(cell)))));
    lines.push(String::new());
    let width = chart.fleet().map(|(ship, _)| ship.name().width()).max().unwrap_or(0);
    lines.extend(chart.fleet().map(|(ship, status)| {
        let is_placed = chart.is_covered() || chart.position(ship.id()).is_some();
        let state = if is_placed { state(ship, status) } else { with_length("to place", ship) };
        format!("  {}  {state}", padded(ship.name(), width))
    }));
    lines
}

fn state(ship: &Ship, status: ShipStatus) -> String {
    match status {
        ShipStatus::Remaining(cells) => format!("{cells} of {} left", ship.length()),
        ShipStatus::Afloat => with_length("afloat", ship),
        ShipStatus::Sunk => "sunk".into(),
        ShipStatus::Unknown => with_length("unknown", ship),
    }
}

fn with_length(state: &str, ship: &Ship) -> String {
    format!("{state} ({})", ship.length())
}

/// Pads by terminal columns, which `format!` does not.
fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}
