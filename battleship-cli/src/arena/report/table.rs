//! The look of the tables: no borders, and bold headings.

use std::fmt;

use anstyle::Style;
use comfy_table::{CellAlignment, presets};

/// Columns of names, set to the left, and then columns of figures, set to the right.
pub struct Table(comfy_table::Table);

impl Table {
    pub fn new(names: &[&str], figures: &[&str]) -> Self {
        let mut table = comfy_table::Table::new();
        table.load_style(presets::NOTHING).set_header(names.iter().chain(figures));
        for (index, column) in table.column_iter_mut().enumerate() {
            column.set_padding((0, 2));
            if index >= names.len() {
                column.set_cell_alignment(CellAlignment::Right);
            }
        }
        Self(table)
    }

    pub fn push(&mut self, row: Vec<String>) {
        self.0.add_row(row);
    }
}

/// The headings are bold, so write it through `anstream`.
impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.lines().enumerate().try_for_each(|(number, line)| {
            let style = if number == 0 { Style::new().bold() } else { Style::new() };
            writeln!(f, "{style}{}{style:#}", line.trim_end())
        })
    }
}
