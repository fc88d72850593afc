//! The look of the tables: no borders, and bold headings.

use std::fmt;

use anstyle::Style;
use battleship_core::arena::Estimate;
use comfy_table::{CellAlignment, presets};

/// The cells of a row, each with the heading of its column.
#[derive(Default)]
pub struct Row {
    headings: Vec<&'static str>,
    cells: Vec<String>,
    /// How many of the first cells are names.
    names: usize,
}

impl Row {
    /// A row that starts with two players.
    pub fn of_pair([player, opponent]: [&str; 2]) -> Self {
        let mut row = Self::default();
        row.name("player", player);
        row.name("against", opponent);
        row
    }

    /// Adds a cell that is set to the left. These come before the figures.
    pub fn name(&mut self, heading: &'static str, name: impl fmt::Display) {
        self.figure(heading, name);
        self.names += 1;
    }

    /// Adds a cell that is set to the right.
    pub fn figure(&mut self, heading: &'static str, figure: impl fmt::Display) {
        self.headings.push(heading);
        self.cells.push(figure.to_string());
    }

    /// Adds the cells of an estimate's value and its interval, which are blank if there is none.
    pub fn estimate(
        &mut self,
        heading: &'static str,
        estimate: Option<Estimate>,
        show: impl Fn(f64) -> String,
    ) {
        let value = estimate.map(|estimate| show(estimate.value()));
        let interval = estimate.map(|estimate| match (estimate.low(), estimate.high()) {
            (f64::NEG_INFINITY, f64::INFINITY) => "unknown".into(),
            (f64::NEG_INFINITY, high) => format!("{} or less", show(high)),
            (low, f64::INFINITY) => format!("{} or more", show(low)),
            (low, high) => format!("{} to {}", show(low), show(high)),
        });
        self.figure(heading, value.unwrap_or_default());
        self.figure("95% interval", interval.unwrap_or_default());
    }
}

/// Rows that have the same headings.
#[derive(Default)]
pub struct Table(comfy_table::Table);

impl Table {
    pub fn push(&mut self, row: Row) {
        if self.0.is_empty() {
            self.0.load_style(presets::NOTHING).set_header(row.headings);
            for (index, column) in self.0.column_iter_mut().enumerate() {
                column.set_padding((0, 2));
                if index >= row.names {
                    column.set_cell_alignment(CellAlignment::Right);
                }
            }
        }
        self.0.add_row(row.cells);
    }

    pub fn headings(&self) -> Vec<String> {
        self.0.header().map(texts).unwrap_or_default()
    }

    pub fn rows(&self) -> impl Iterator<Item = Vec<String>> {
        self.0.row_iter().map(texts)
    }
}

fn texts(row: &comfy_table::Row) -> Vec<String> {
    row.cell_iter().map(comfy_table::Cell::content).collect()
}

/// The headings are bold, so write it through `anstream`.
impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (number, line) in self.0.lines().enumerate() {
            let style = if number == 0 { Style::new().bold() } else { Style::new() };
            writeln!(f, "{style}{}{style:#}", line.trim_end())?;
        }
        Ok(())
    }
}
