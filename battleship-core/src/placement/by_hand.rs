//! Layouts from positions that someone chose.

use alloc::vec::Vec;
use core::str::FromStr;

use super::{Deployment, PlaceError};
use crate::text::{self, Token};
use crate::vocabulary::{Coordinates, EMPTY_SLOTS, Layout, Position, PositionError, Rules, Ship};

impl Layout {
    /// A layout that is legal under `rules`, from a position for each ship. The positions may come
    /// in any order: each goes to a ship of its length, and equal ships take theirs in order.
    ///
    /// # Errors
    /// If there are too few or too many positions, or one is not legal.
    pub fn new(rules: &Rules, positions: &[Position]) -> Result<Self, PlaceError> {
        Ok(Deployment::of(rules, positions)?.into_layout(rules))
    }

    /// Reads a layout and checks it against `rules`, so that an error can name the ships.
    ///
    /// # Errors
    /// If the text is not a list of positions, or [`Layout::new`] refuses them.
    pub fn parse(rules: &Rules, text: &str) -> Result<Self, ParseLayoutError> {
        Coordinates::Rows.read_layout(rules, text)
    }

    /// Checks all that can be checked with no rules to go by.
    pub(crate) fn without_rules(positions: &[Position]) -> Result<Self, ParseLayoutError> {
        if !(1..=Ship::MAX_IN_FLEET).contains(&positions.len()) {
            return Err(ParseLayoutError::ShipCount(positions.len()));
        }
        let mut slots = EMPTY_SLOTS;
        for (index, &position) in positions.iter().enumerate() {
            if let Some(&other) = slots[..index].iter().find(|other| other.is_within(0, position)) {
                return Err(ParseLayoutError::Overlap(position, other));
            }
            slots[index] = position;
        }
        Ok(Self::from_slots(slots, positions.len()))
    }
}

impl Coordinates {
    /// As [`Layout::parse`], with cells named in this way.
    ///
    /// # Errors
    /// Those of [`Layout::parse`].
    pub fn read_layout(self, rules: &Rules, text: &str) -> Result<Layout, ParseLayoutError> {
        let positions = read_positions(text, self)?;
        Ok(Layout::new(rules, &positions)?)
    }
}

pub(crate) fn read_positions(
    text: &str,
    coordinates: Coordinates,
) -> Result<Vec<Position>, PositionError> {
    let tokens = coordinates.tokens(text)?;
    let mut rest: &[Token] = &tokens;
    let mut positions = Vec::new();
    while !rest.is_empty() {
        let (position, after) = Position::take(rest, text).map_err(|error| {
            // Usually each word is one position. Then quote the wrong word, not the whole text.
            let word = text::words(text).nth(positions.len());
            word.and_then(|word| coordinates.read_position(word).err()).unwrap_or(error)
        })?;
        positions.push(position);
        rest = after;
    }
    Ok(positions)
}

/// Reads positions with spaces or commas between them. A game checks them against its rules.
impl FromStr for Layout {
    type Err = ParseLayoutError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::without_rules(&read_positions(text, Coordinates::Rows)?)
    }
}

/// Why text is not a [`Layout`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseLayoutError {
    /// Part of it is not a position.
    #[error(transparent)]
    Position(#[from] PositionError),
    /// No fleet has this many ships.
    #[error("a layout has from 1 to 32 ships, not {0}")]
    ShipCount(usize),
    /// Two of its positions share a cell.
    #[error("the ship at {0} overlaps the one at {1}")]
    Overlap(Position, Position),
    /// The rules that were given don't allow it.
    #[error(transparent)]
    Illegal(#[from] PlaceError),
}
