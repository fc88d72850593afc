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
        let (row, column) = (self.row_label(cell), self.column_label(cell));
        if self == Self::Rows { format!("{row}{column}") } else { format!("{column}{row}") }
    }

    /// Renames the cells in text from this library, such as a position, a report or an error.
    /// What an error quotes of a person's own typing stays as it is.
    pub fn rename_cells(self, text: &str) -> String {
        let is_cell =
            |word: &str| word.parse::<Cell>().ok().filter(|cell| cell.to_string() == word);
        let rename = |piece: &str| {
            let word = piece.trim_end_matches(|c: char| !c.is_alphanumeric());
            is_cell(word).map_or(piece.into(), |cell| self.name_of(cell) + &piece[word.len()..])
        };
        let is_report = |text: &str| {
            let mut words = text.split(' ');
            words.next().and_then(is_cell).is_some()
                && words.next().is_some_and(|word| ["miss", "hit", "sunk"].contains(&word))
        };
        let parts = text.split('`').enumerate().map(|(index, part)| match index % 2 {
            1 if !is_report(part) => part.into(),
            _ => part.split_inclusive(|c: char| !c.is_alphanumeric()).map(rename).collect(),
        });
        parts.collect::<Vec<String>>().join("`")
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
        let cell = |tokens| Cell::from_tokens(tokens, text);
        if tokens.is_empty() || tokens.len() % 2 == 1 {
            return Err(ParseCellError::Malformed(text.into()));
        }
        tokens.chunks(2).map(cell).collect()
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
            let (letter, number) = match (*first, *second) {
                (Token::Number(_), Token::Number(_)) => (None, 0),
                (letter, Token::Number(number)) | (Token::Number(number), letter) => {
                    (self.place_of(letter, text)?, number)
                }
                _ => (None, 0),
            };
            if let Some(letter) = letter.filter(|_| self != Self::Rows) {
                (*first, *second) = (Token::Letter(number), Token::Number(letter));
            }
            let taken = if *first == Token::Dash { 1 } else { 2 };
            rest = &mut rest[taken..];
        }
        Ok(tokens)
    }

    /// A letter's place in this alphabet, from 1. Some letters of the two look alike and have
    /// different places, so those of the other are never guessed at.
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
        let russian = RUSSIAN.chars().nth(index).filter(|_| self == Self::Russian);
        russian.unwrap_or(char::from(b'A' + index as u8)).into()
    }
}
