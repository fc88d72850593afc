//! The checks on a board's size, which is a rule like any other.

use core::str::FromStr;

use super::RulesError;
use crate::vocabulary::Board;

impl Board {
    /// A board of `width` columns and `height` rows.
    ///
    /// # Errors
    /// If either is outside 1 to 26.
    pub fn new(width: usize, height: usize) -> Result<Self, RulesError> {
        let sides = 1..=Self::MAX_SIDE;
        if sides.contains(&width) && sides.contains(&height) {
            Ok(Self::sized(width, height))
        } else {
            Err(invalid(&alloc::format!("{width}x{height}")))
        }
    }
}

impl FromStr for Board {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read_side = |side: &str| side.trim().parse().map_err(|_| invalid(text));
        let (width, height) = text.split_once(['x', 'X', '×']).ok_or_else(|| invalid(text))?;
        Self::new(read_side(width)?, read_side(height)?).map_err(|_| invalid(text))
    }
}

fn invalid(text: &str) -> RulesError {
    RulesError::invalid("board", text, "columns by rows, each from 1 to 26, such as 10x10")
}
