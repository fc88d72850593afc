//! Splitting a roster into rows and cells.

use std::cmp::Reverse;

use battleship_core::strategy::Bot;

use crate::shared::options::outside_command;

const SEPARATORS: [u8; 3] = [b'\t', b';', b','];

pub struct Row {
    pub line: usize,
    pub cells: Vec<String>,
    pub is_comment: bool,
}

/// The rows that say something. Each may have its own separator, as in a file that was typed.
#[derive(Clone, Copy)]
pub struct Rows<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Rows<'a> {
    pub const fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1 }
    }

    /// The next row, split at the separator that makes it `sensible`, or else into the most cells.
    pub fn next(&mut self, sensible: impl Fn(&[String]) -> bool) -> Option<Row> {
        self.skip_while(|line| says_nothing(line) || is_comment(line))?;
        self.next_or_comment(sensible)
    }

    /// As [`Self::next`], but a comment is a row too.
    pub fn next_or_comment(&mut self, sensible: impl Fn(&[String]) -> bool) -> Option<Row> {
        let first_line = self.skip_while(says_nothing)?;
        let is_comment = is_comment(first_line);
        let text = if is_comment { first_line } else { self.rest };
        let readings = SEPARATORS.map(|separator| split(text, separator));
        let merit = |cells: &[String]| if sensible(cells) { usize::MAX } else { cells.len() };
        // Of equally good readings, this takes the one by the earliest separator.
        let (cells, length) =
            readings.into_iter().min_by_key(|(cells, _)| Reverse(merit(cells)))?;
        let row = Row { line: self.line, cells, is_comment };
        self.advance(length);
        Some(row)
    }

    /// Moves to the first line that is not to be skipped, and returns it.
    fn skip_while(&mut self, is_skipped: fn(&str) -> bool) -> Option<&'a str> {
        loop {
            let line = self.rest.split_inclusive('\n').next()?;
            if !is_skipped(line) {
                return Some(line);
            }
            self.advance(line.len());
        }
    }

    fn advance(&mut self, length: usize) {
        let (passed, rest) = self.rest.split_at(length);
        self.line += passed.matches('\n').count();
        self.rest = rest;
    }
}

pub fn is_player(cell: &str) -> bool {
    outside_command(cell).is_some() || cell.parse::<Bot>().is_ok()
}

pub fn has_player(cells: &[String]) -> bool {
    cells.iter().any(|cell| is_player(cell))
}

/// A name may start with `#`, so a comment needs a space after it.
fn is_comment(line: &str) -> bool {
    line.split_whitespace().next() == Some("#")
}

/// Whether a line is empty, or Excel's note of the separator.
fn says_nothing(line: &str) -> bool {
    let is_empty = line.chars().all(|c| c.is_whitespace() || ",;\"".contains(c));
    is_empty || line.trim_start_matches('"').starts_with("sep=")
}

/// The cells of the first row of `text`, and its length in bytes.
fn split(text: &str, separator: u8) -> (Vec<String>, usize) {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .from_reader(text.as_bytes());
    // Text in memory can't fail to be read.
    let record = reader.records().next().and_then(Result::ok).unwrap_or_default();
    (record.iter().map(tidy).collect(), reader.position().byte() as usize)
}

/// A cell without the spaces round it. A player also loses its quotes, which are still there if
/// a space came before them, or if it was copied from a command line.
fn tidy(cell: &str) -> String {
    let trimmed =
        cell.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{200B}'));
    for quote in ['"', '\''] {
        if let Some(rest) = trimmed.strip_prefix(quote)
            && let Some(inside) = rest.strip_suffix(quote)
            && is_player(inside)
        {
            return inside.into();
        }
    }
    trimmed.into()
}
