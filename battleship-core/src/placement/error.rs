use alloc::string::String;

use crate::vocabulary::{Board, Cell, Player, Position, ShipId};

/// Why a ship can't be placed, moved or removed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlaceError {
    /// Part of the ship would be off the board.
    #[error("the {ship} at {position} runs off the board, which ends at {}", board.last_cell())]
    OffBoard {
        /// The ship's name.
        ship: String,
        /// Where it was to lie.
        position: Position,
        /// The board.
        board: Board,
    },
    /// The position is not as long as the ship.
    #[error("the {ship} has length {length}, but {position} has length {}", position.length())]
    WrongLength {
        /// The ship's name.
        ship: String,
        /// Where it was to lie.
        position: Position,
        /// The ship's own length.
        length: usize,
    },
    /// The ship would share a cell with another.
    #[error("the {ship} at {position} overlaps the {other} at {cell}")]
    Overlap {
        /// The ship's name.
        ship: String,
        /// Where it was to lie.
        position: Position,
        /// The name of the ship in the way.
        other: String,
        /// The first cell that they would share.
        cell: Cell,
    },
    /// The ship would touch another, and the rules forbid it.
    #[error("the {ship} at {position} touches the {other} at {cell}, and ships may not touch")]
    Touching {
        /// The ship's name.
        ship: String,
        /// Where it was to lie.
        position: Position,
        /// The name of the ship in the way.
        other: String,
        /// The first cell of that ship which it would touch.
        cell: Cell,
    },
    /// A layout has too few or too many ships.
    #[error("the fleet needs a position for each ship: {expected}, not {found}")]
    ShipCount {
        /// The number of ships in the rules.
        expected: usize,
        /// The number of positions given.
        found: usize,
    },
    /// The fleet has no ship with this id.
    #[error("the fleet has no ship number {}", .0.index() + 1)]
    NoSuchShip(ShipId),
    /// This player has no fleet, as the game is solo.
    #[error("{0} has no fleet in a solo game")]
    NoFleet(Player),
    /// Play has started.
    #[error("ships can't be moved once play has started")]
    AlreadyStarted,
    /// A player resigned or forfeited before play started.
    #[error("the game is over")]
    GameOver,
}

/// Why a fleet could not be placed automatically.
///
/// ```
/// use battleship_core::{FillError, Game};
///
/// assert!(Game::random("russian board=7x7".parse()?, 1).is_ok());
/// let nine_fours = "board=6x6 fleet=4,4,4,4,4,4,4,4,4".parse()?;
/// assert_eq!(Game::random(nine_fours, 1), Err(FillError::Impossible));
/// # Ok::<(), battleship_core::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FillError {
    /// It is proven that the ships don't fit.
    #[error("the ships can't all be placed: it is proven that they do not fit")]
    Impossible,
    /// The search reached its limit, so they may fit or not.
    #[error("the ships could not be placed: the search gave up, though they may yet fit")]
    GaveUp,
    /// The game refused, or a placer gave an illegal layout.
    #[error(transparent)]
    Refused(#[from] PlaceError),
    /// A placer can't follow its own plan under these rules, for the reason given.
    #[error("{0}")]
    Unsuitable(String),
}
