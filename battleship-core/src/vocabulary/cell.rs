use core::fmt;
use core::str::FromStr;

use crate::text::{self, Excerpt, Token};

/// The most rows or columns that a board can have.
pub(super) const MAX_SIDE: usize = 26;

/// One square, written as its row letter and column number: `A1` is at the top left.
///
/// Cells are ordered as text is read. A cell exists on the largest board; whether it is on a
/// particular one is for [`Board::contains`](crate::Board::contains) to say.
///
/// ```
/// use battleship_core::Cell;
///
/// let cell: Cell = "b7".parse()?;
/// assert_eq!((cell.row(), cell.column()), (1, 6));
/// assert_eq!(cell, "2,7".parse()?);
/// assert_eq!(cell.to_string(), "B7");
/// # Ok::<(), battleship_core::ParseCellError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u16);

impl Cell {
    /// The column is in this many low bits and the row above them, as one number is far cheaper to
    /// pass and compare than two.
    const COLUMN_BITS: usize = 5;

    /// The row and the column, as they are stored, are each below this.
    pub(crate) const SPAN: usize = 1 << Self::COLUMN_BITS;

    /// The top left corner, which every board has.
    pub const A1: Self = Self::at(0, 0);

    /// The cell in a row and column counted from zero, or `None` beyond the largest board.
    pub const fn new(row: usize, column: usize) -> Option<Self> {
        if row < MAX_SIDE && column < MAX_SIDE { Some(Self::at(row, column)) } else { None }
    }

    /// For coordinates already known to be on a board.
    #[inline]
    pub(crate) const fn at(row: usize, column: usize) -> Self {
        debug_assert!(row < MAX_SIDE && column < MAX_SIDE);
        Self((row << Self::COLUMN_BITS | column) as u16)
    }

    /// Where it comes in reading order if every row is [`Self::SPAN`] long.
    #[inline]
    pub(crate) const fn code(self) -> usize {
        self.0 as usize
    }

    /// The row, counted from zero at the top.
    #[inline]
    pub const fn row(self) -> usize {
        self.0 as usize >> Self::COLUMN_BITS
    }

    /// The column, counted from zero at the left.
    #[inline]
    pub const fn column(self) -> usize {
        self.0 as usize % Self::SPAN
    }

    /// The letter that labels this cell's row.
    pub const fn row_letter(self) -> char {
        (b'A' + self.row() as u8) as char
    }

    /// The cell `distance` steps away, or `None` beyond the largest board.
    pub fn step(self, direction: Direction, distance: usize) -> Option<Self> {
        let row = self.row();
        let column = self.column();
        match direction {
            Direction::Up => Self::new(row.checked_sub(distance)?, column),
            Direction::Down => Self::new(row.checked_add(distance)?, column),
            Direction::Left => Self::new(row, column.checked_sub(distance)?),
            Direction::Right => Self::new(row, column.checked_add(distance)?),
        }
    }

    /// Reads the two tokens of a cell. `source` is the text to quote in an error.
    pub(crate) fn from_tokens(tokens: &[Token], source: &str) -> Result<Self, ParseCellError> {
        let (row, column) = match *tokens {
            [Token::Letter(row) | Token::Number(row), Token::Number(column)]
            | [Token::Number(column), Token::Letter(row)] => (row, column),
            [Token::Cyrillic(_), Token::Number(_)] | [Token::Number(_), Token::Cyrillic(_)] => {
                return Err(ParseCellError::Cyrillic(source.into()));
            }
            _ => return Err(ParseCellError::Malformed(source.into())),
        };
        // People count from 1.
        if !(1..=MAX_SIDE).contains(&row) || !(1..=MAX_SIDE).contains(&column) {
            return Err(ParseCellError::OutOfRange(source.into()));
        }
        Ok(Self::at(row - 1, column - 1))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::pad(f, format_args!("{}{}", self.row_letter(), self.column() + 1))
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Reads `B7`, `b7.`, `B 7`, `B-7`, `7B`, `2 7` and `2,7` (row, then column).
impl FromStr for Cell {
    type Err = ParseCellError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::from_tokens(&text::tokens(text), text)
    }
}

/// Why text is not a [`Cell`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseCellError {
    /// It is not a row and a column.
    #[error("{0} is not a cell; write a letter and a number, such as B7")]
    Malformed(Excerpt),
    /// It is a row and a column that no board has.
    #[error("{0} is off the board; it has at most 26 rows and columns, counted from 1")]
    OutOfRange(Excerpt),
    /// Its letter is Cyrillic, and the [coordinates](crate::Coordinates) are Latin.
    #[error("the letter of {0} is Cyrillic; write a Latin one, or choose `--coordinates russian`")]
    Cyrillic(Excerpt),
    /// The coordinates are Russian, and its letter is not one of theirs.
    #[error("the letter of {0} is not a column's; they are Cyrillic, from А, without Ё and Й")]
    NotRussian(Excerpt),
}

/// One of the four ways along a row or column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards row A.
    Up,
    /// Towards column 1.
    Left,
    /// Away from column 1.
    Right,
    /// Away from row A.
    Down,
}

impl Direction {
    /// All four, in the reading order of the cells that they lead to.
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Right, Self::Down];
}
