//! Columns that line up, whatever script their text is in.

use std::fmt;

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

/// Columns of names, set to the left, and then columns of figures, set to the right.
pub struct Table {
    name_columns: usize,
    /// The headings come first.
    rows: Vec<Vec<String>>,
}

impl Table {
    pub fn new(names: &[&str], figures: &[&str]) -> Self {
        let headings = names.iter().chain(figures).map(|&heading| heading.into());
        Self { name_columns: names.len(), rows: vec![headings.collect()] }
    }

    pub fn push(&mut self, row: Vec<String>) {
        self.rows.push(row);
    }
}

/// The headings are bold, so write it through `anstream`.
impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width =
            |column: usize| self.rows.iter().filter_map(|row| Some(row.get(column)?.width())).max();
        let widths: Vec<usize> = (0..).map_while(width).collect();
        for (number, row) in self.rows.iter().enumerate() {
            let padded = |(column, cell): (usize, &String)| {
                let padding = " ".repeat(widths[column] - cell.width());
                if column < self.name_columns {
                    format!("{cell}{padding}")
                } else {
                    format!("{padding}{cell}")
                }
            };
            let line = row.iter().enumerate().map(padded).collect::<Vec<_>>().join("  ");
            let style = if number == 0 { Style::new().bold() } else { Style::new() };
            writeln!(f, "{style}{}{style:#}", line.trim_end())?;
        }
        Ok(())
    }
}
