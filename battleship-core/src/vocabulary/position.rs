use core::fmt;
use core::str::FromStr;

use super::{Cell, Direction, ParseCellError};
use crate::text::{self, Excerpt, Token};

/// Where one ship lies: a straight run of cells, written by its ends as `B3-B7`.
///
/// ```
/// use battleship_core::{Direction, Position};
///
/// let by_ends: Position = "B7-B3".parse()?;
/// assert_eq!(by_ends, Position::toward("B3".parse()?, Direction::Right, 5)?);
/// assert_eq!(by_ends.to_string(), "B3-B7");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    start: Cell,
    end: Cell,
}

impl Position {
    /// Fills the unused slots of a fixed-size fleet.
    pub(crate) const FILLER: Self = Self::between(Cell::A1, Cell::A1);

    /// The position with these two ends, in either order.
    ///
    /// # Errors
    /// [`PositionError::Diagonal`] unless they share a row or a column.
    pub fn new(one_end: Cell, other_end: Cell) -> Result<Self, PositionError> {
        if one_end.row() == other_end.row() || one_end.column() == other_end.column() {
            Ok(Self::between(one_end.min(other_end), one_end.max(other_end)))
        } else {
            Err(PositionError::Diagonal(one_end, other_end))
        }
    }

    /// The `length` cells that run from `end` in `direction`.
    ///
    /// # Errors
    /// [`PositionError::OffBoard`] if no board holds them, or `length` is zero.
    pub fn toward(end: Cell, direction: Direction, length: usize) -> Result<Self, PositionError> {
        let other_end = length.checked_sub(1).and_then(|reach| end.step(direction, reach));
        let other_end = other_end.ok_or(PositionError::OffBoard { end, direction, length })?;
        Self::new(end, other_end)
    }

    /// For ends already known to be in line and in order.
    #[inline]
    pub(crate) const fn between(start: Cell, end: Cell) -> Self {
        Self { start, end }
    }

    /// The top or left end.
    pub const fn start(self) -> Cell {
        self.start
    }

    /// The bottom or right end.
    pub const fn end(self) -> Cell {
        self.end
    }

    /// The number of cells.
    #[inline]
    pub const fn length(self) -> usize {
        (self.end.row() - self.start.row()) + (self.end.column() - self.start.column()) + 1
    }

    /// Whether it lies along a row, as a one-cell ship does.
    #[inline]
    pub const fn is_across(self) -> bool {
        self.start.row() == self.end.row()
    }

    /// Whether it covers `cell`.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        self.is_within(0, Self::between(cell, cell))
    }

    /// The cells from start to end.
    #[inline]
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator + Clone {
        let right = usize::from(self.is_across());
        (0..self.length()).map(move |step| {
            Cell::at(self.start.row() + step * (1 - right), self.start.column() + step * right)
        })
    }

    /// Whether the two come within `distance` king's moves: 0 to overlap, 1 to touch.
    #[inline]
    pub(crate) const fn is_within(self, distance: usize, other: Self) -> bool {
        // `&`, not `&&`: on random ships, a branch for each comparison is often mispredicted.
        (self.start.row() <= other.end.row() + distance)
            & (other.start.row() <= self.end.row() + distance)
            & (self.start.column() <= other.end.column() + distance)
            & (other.start.column() <= self.end.column() + distance)
    }

    /// The first cell of `other` that is within `distance` of this position.
    pub(crate) fn meets(self, distance: usize, other: Self) -> Option<Cell> {
        other.cells().find(|&cell| self.is_within(distance, Self::between(cell, cell)))
    }

    /// Reads `B3` or `B3-B7` from the front of `tokens`, and returns the tokens after it.
    pub(crate) fn take<'a>(
        tokens: &'a [Token],
        source: &str,
    ) -> Result<(Self, &'a [Token]), PositionError> {
        let (one_end, other_end, rest) = match *tokens {
            [a, b, Token::Dash, c, d, ref rest @ ..] => ([a, b], [c, d], rest),
            [a, b, ref rest @ ..] => ([a, b], [a, b], rest),
            _ => return Err(PositionError::Malformed(source.into())),
        };
        Ok((Self::from_ends(one_end, other_end, source)?, rest))
    }

    fn from_ends(one: [Token; 2], other: [Token; 2], source: &str) -> Result<Self, PositionError> {
        Self::new(Cell::from_tokens(&one, source)?, Cell::from_tokens(&other, source)?)
    }

    /// Reads the tokens of one position. `source` is the text to quote in an error.
    pub(super) fn from_tokens(tokens: &[Token], source: &str) -> Result<Self, PositionError> {
        match *tokens {
            [a, b] => Self::from_ends([a, b], [a, b], source),
            [a, b, c, d] | [a, b, Token::Dash, c, d] => Self::from_ends([a, b], [c, d], source),
            _ => Err(PositionError::Malformed(source.into())),
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.start == self.end {
            self.start.fmt(f)
        } else {
            text::pad(f, format_args!("{}-{}", self.start, self.end))
        }
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Reads `B3-B7`, `B7–B3`, `B3 B7` and `2 3 2 7`; a one-cell ship is `B3`.
impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::from_tokens(&text::tokens(text), text)
    }
}

/// Why there is no such [`Position`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The ends share neither a row nor a column.
    #[error("{0}-{1} is diagonal; a ship lies along one row or one column")]
    Diagonal(Cell, Cell),
    /// The other end would be beyond every board.
    #[error("no ship of length {length} lies on the board from {end} in direction {direction:?}")]
    OffBoard {
        /// The end that was given.
        end: Cell,
        /// The way that the ship was to run.
        direction: Direction,
        /// The length that was asked for.
        length: usize,
    },
    /// The text is not one cell or two.
    #[error("{0} is not a ship position; write its two ends, such as B3-B7")]
    Malformed(Excerpt),
    /// The text has a row or column that no board has.
    #[error("{0} runs off the board; it has at most 26 rows and columns, counted from 1")]
    OutOfRange(Excerpt),
    /// The letter of an end is of the wrong alphabet.
    #[error(transparent)]
    Letter(ParseCellError),
}

impl From<ParseCellError> for PositionError {
    fn from(error: ParseCellError) -> Self {
        match error {
            ParseCellError::Malformed(text) => Self::Malformed(text),
            ParseCellError::OutOfRange(text) => Self::OutOfRange(text),
            ParseCellError::Cyrillic(_) | ParseCellError::NotRussian(_) => Self::Letter(error),
        }
    }
}
