use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::{Cell, ParseCellError, Position, PositionError};
use crate::text::{self, RUSSIAN, Token, catalog};

catalog! {
    /// How people name cells. Records, JSON and every `Display` and `FromStr` use `rows`.
    ///
    /// ```
    /// use battleship_core::{Cell, Coordinates};
    ///
    /// let cell: Cell = "B7".parse()?;
    /// assert_eq!(Coordinates::Columns.name_of(cell), "G2");
    /// assert_eq!(Coordinates::Russian.read_cell("ж2")?, cell);
    /// # Ok::<(), battleship_core::ParseCellError>(())
    /// ```
    #[derive(Default)]
    pub enum Coordinates: "way to name cells" {
        #[default]
        Rows = "rows", "the letter is the row, and the number the column";
        Columns = "columns", "the letter is the column, and the number the row";
        Russian = "russian", "as columns, with the letters А to К and on, without Ё and Й";
    }
}

impl Coordinates {
    /// What stands beside `cell`'s row.
    pub fn row_label(self, cell: Cell) -> String {
        if self == Self::Rows { self.letter(cell.row()) } else { (cell.row() + 1).to_string() }
    }

    /// What stands above `cell`'s column.
    pub fn column_label(self, cell: Cell) -> String {
        if self == Self::Rows {
            (cell.column() + 1).to_string()
        } else {
            self.letter(cell.column())
        }
    }

    /// The name of `cell`: its letter, then its number.
    pub fn name_of(self, cell: Cell) -> String {
        let row = self.row_label(cell);
        let column = self.column_label(cell);
        if self == Self::Rows { format!("{row}{column}") } else { format!("{column}{row}") }
    }

    /// Renames the cells in text from this library, such as a position, a report or an error.
    /// What an error quotes of a person's own typing stays as it is.
    pub fn rename_cells(self, text: &str) -> String {
        let mut renamed = String::new();
        for (index, part) in text.split('`').enumerate() {
            if index > 0 {
                renamed.push('`');
            }
            let is_quoted = index % 2 == 1;
            if is_quoted && !is_written_report(part) {
                renamed.push_str(part);
                continue;
            }
            for piece in part.split_inclusive(|c: char| !c.is_alphanumeric()) {
                let word = piece.trim_end_matches(|c: char| !c.is_alphanumeric());
                match written_cell(word) {
                    Some(cell) => renamed.push_str(&self.name_of(cell)),
                    None => renamed.push_str(word),
                }
                renamed.push_str(&piece[word.len()..]);
            }
        }
        renamed
    }

    /// Reads a cell in any form that [`Cell`] reads. Two numbers are always a row and a column.
    ///
    /// # Errors
    /// If it is not a cell, or its letter is of the other alphabet.
    pub fn read_cell(self, text: &str) -> Result<Cell, ParseCellError> {
        Cell::from_tokens(&self.tokens(text)?, text)
    }

    /// Reads one cell or more, as for a volley.
    ///
    /// # Errors
    /// If any is not a cell.
    pub fn read_cells(self, text: &str) -> Result<Vec<Cell>, ParseCellError> {
        let tokens = self.tokens(text)?;
        if tokens.is_empty() || tokens.len() % 2 == 1 {
            return Err(ParseCellError::Malformed(text.into()));
        }
        tokens.chunks(2).map(|pair| Cell::from_tokens(pair, text)).collect()
    }

    /// Reads a position in any form that [`Position`] reads.
    ///
    /// # Errors
    /// If it is not a position.
    pub fn read_position(self, text: &str) -> Result<Position, PositionError> {
        Position::from_tokens(&self.tokens(text)?, text)
    }

    /// The tokens that `text` would have in `rows`.
    pub(crate) fn tokens(self, text: &str) -> Result<Vec<Token>, ParseCellError> {
        let mut tokens = text::tokens(text);
        let mut rest = &mut tokens[..];
        while let [first, second, ..] = rest {
            if let (letter, Token::Number(number)) | (Token::Number(number), letter) =
                (*first, *second)
                && let Some(place) = self.place_of(letter, text)?
                && self != Self::Rows
            {
                // Here the number is the row, and the letter the column.
                *first = Token::Letter(number);
                *second = Token::Number(place);
            }
            let taken = if *first == Token::Dash { 1 } else { 2 };
            rest = &mut rest[taken..];
        }
        Ok(tokens)
    }

    /// A letter's place in this alphabet, from 1. Latin and Cyrillic letters that look alike have
    /// different places, so a letter of the other alphabet has none.
    fn place_of(self, token: Token, text: &str) -> Result<Option<usize>, ParseCellError> {
        match (token, self) {
            (Token::Letter(_) | Token::Cyrillic(0), Self::Russian) => {
                Err(ParseCellError::NotRussian(text.into()))
            }
            (Token::Letter(place), _) | (Token::Cyrillic(place), Self::Russian) => Ok(Some(place)),
            _ => Ok(None),
        }
    }

    fn letter(self, index: usize) -> String {
        match RUSSIAN.chars().nth(index) {
            Some(letter) if self == Self::Russian => letter.into(),
            _ => char::from(b'A' + index as u8).into(),
        }
    }
}

/// The cell that is written exactly as `word`.
fn written_cell(word: &str) -> Option<Cell> {
    word.parse::<Cell>().ok().filter(|cell| cell.to_string() == word)
}

/// Whether `text` starts as this library writes a report.
fn is_written_report(text: &str) -> bool {
    let mut words = text.split(' ');
    words.next().and_then(written_cell).is_some()
        && matches!(words.next(), Some("miss" | "hit" | "sunk"))
}
