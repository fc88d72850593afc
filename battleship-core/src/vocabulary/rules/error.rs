use alloc::string::String;

use crate::text::{Excerpt, UnknownName};
use crate::vocabulary::Board;

/// Why rules can't be built or read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// There is no such preset or key.
    #[error(transparent)]
    Unknown(#[from] UnknownName),
    /// A word after the first is not `key=value`.
    #[error("{0} is not key=value; only the first word may be a preset")]
    NotASetting(Excerpt),
    /// A key has a value that it can't take.
    #[error("{key} can't be {value}; write {expected}")]
    InvalidValue {
        /// The key.
        key: &'static str,
        /// The value that was given.
        value: Excerpt,
        /// What the key takes.
        expected: &'static str,
    },
    /// The fleet is empty or has too many ships.
    #[error("a fleet has from 1 to 32 ships")]
    ShipCount,
    /// A ship's name is not allowed.
    #[error("{0} can't name a ship; use up to 24 letters, digits, - or _, with a letter first")]
    InvalidShipName(Excerpt),
    /// Two ships share a name.
    #[error("two ships are named {0}")]
    RepeatedShipName(String),
    /// A ship has no length, or is longer than both sides of the board.
    #[error("the {ship} can't have length {length}: a ship on a {board} board has from 1 to {} cells", board.width().max(board.height()))]
    ShipLength {
        /// The ship's name.
        ship: String,
        /// The length that was given.
        length: usize,
        /// The board.
        board: Board,
    },
    /// The fleet covers more cells than the board has.
    #[error("the fleet does not fit: it covers {cells} cells, and a {board} board has {}", board.area())]
    FleetTooLarge {
        /// The cells that the fleet covers.
        cells: usize,
        /// The board.
        board: Board,
    },
    /// The ships and the water between them need more cells than the board has.
    #[error("the fleet does not fit on a {0} board without touching")]
    NoRoomToKeepApart(Board),
    /// A streak needs each result before the next shot, and a volley holds them back.
    #[error(
        "volley=yes can't go with a streak, which needs each shot's result; use turn=salvo or turn=shots:N"
    )]
    VolleyWithStreak,
}

impl RulesError {
    pub(super) fn invalid(key: &'static str, value: &str, expected: &'static str) -> Self {
        Self::InvalidValue { key, value: value.into(), expected }
    }
}
