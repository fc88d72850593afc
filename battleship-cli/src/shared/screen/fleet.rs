//! The status of each ship, under its board.

use battleship_core::{Rules, Ship, ShipStatus};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::canvas::Canvas;
use super::theme;
use battleship_core::session::Chart;

/// How much is written of each ship, from the most to the least.
#[derive(Clone, Copy)]
enum Detail {
    NameAndCells,
    Cells,
    Number,
}

/// A way to list a fleet in a given space.
#[derive(Clone, Copy)]
pub struct FleetList {
    detail: Detail,
    name_width: usize,
    entry_width: u16,
    rows: u16,
}

impl FleetList {
    /// The fullest listing within `most_rows`, or else the shortest.
    pub fn fit(rules: &Rules, width: u16, most_rows: u16) -> Self {
        let ships = rules.ships();
        let name_width = ships.iter().map(|ship| ship.name().width()).max().unwrap_or(0);
        let longest = ships.iter().map(Ship::length).max().unwrap_or(0);
        let list = |detail, needed: usize| {
            let columns = ((usize::from(width) + 1) / (needed + 1)).min(ships.len());
            let entry_width = (width + 1).checked_div(columns as u16)?;
            Some(Self {
                detail,
                name_width,
                entry_width,
                rows: ships.len().div_ceil(columns) as u16,
            })
        };
        let fuller =
            [list(Detail::NameAndCells, name_width + 1 + longest), list(Detail::Cells, longest)];
        let fuller = fuller.into_iter().flatten().find(|list| list.rows <= most_rows);
        fuller.or(list(Detail::Number, "26/26".len())).expect("a column has room for one number")
    }

    pub fn rows(self) -> u16 {
        self.rows
    }

    pub fn draw(self, canvas: &mut Canvas, area: Rect, chart: &Chart) {
        for (index, (ship, status)) in (0..).zip(chart.fleet()) {
            let x = area.x + index / self.rows * self.entry_width;
            let y = area.y + index % self.rows;
            canvas.put(Rect::new(x, y, self.entry_width, 1), self.entry(ship, status));
        }
    }

    fn entry(self, ship: &Ship, status: ShipStatus) -> Line<'_> {
        let (name_style, lost_style) = match status {
            ShipStatus::Sunk => (theme::FAINT.crossed_out(), theme::WRECK),
            _ => (theme::PLAIN, theme::FIRE),
        };
        let length = ship.length();
        // A hollow cell may have been hit: the rules don't tell.
        let (whole, unknown) = match status {
            ShipStatus::Remaining(cells) => (cells, 0),
            ShipStatus::Afloat | ShipStatus::Unknown => (0, length),
            ShipStatus::Sunk => (0, 0),
        };
        let cells = [
            Span::styled("▪".repeat(whole), theme::HULL),
            Span::styled("▫".repeat(unknown), theme::HULL),
            Span::styled("✖".repeat(length - whole - unknown), lost_style),
        ];
        match self.detail {
            Detail::NameAndCells => {
                let padding = " ".repeat(self.name_width + 1 - ship.name().width());
                let name = [Span::styled(ship.name(), name_style), padding.into()];
                name.into_iter().chain(cells).collect()
            }
            Detail::Cells => cells.into_iter().collect(),
            Detail::Number if unknown > 0 => format!("?/{length}").into(),
            Detail::Number => Span::styled(format!("{whole}/{length}"), name_style).into(),
        }
    }
}
