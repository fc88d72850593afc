//! Why a game refuses an action.

use alloc::string::String;

use crate::placement::PlaceError;
use crate::vocabulary::{Board, Cell, NamedReport, Player};

/// Why a game can't start.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// A ship is not on the board.
    #[error("{player} has yet to place the {ship}")]
    Unplaced {
        /// Whose ship it is.
        player: Player,
        /// The name of the first such ship.
        ship: String,
    },
    /// It has started already.
    #[error("play has already started")]
    AlreadyStarted,
    /// A player has resigned or forfeited.
    #[error("the game is over")]
    GameOver,
}

/// Why a shot was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FireError {
    /// Ships are still being placed.
    #[error("play has not started")]
    NotStarted,
    /// There is a winner.
    #[error("the game is over")]
    GameOver,
    /// It is the other player's turn.
    #[error("it is not {0}'s turn")]
    OutOfTurn(Player),
    /// The cell is not on the board.
    #[error("{cell} is off the board, which ends at {}", board.last_cell())]
    OffBoard {
        /// The cell.
        cell: Cell,
        /// The board.
        board: Board,
    },
    /// This player has fired at the cell before.
    #[error("{0} has already been fired at")]
    AlreadyTried(Cell),
    /// A volley has too few or too many cells.
    #[error("call {expected} {} at once, not {found}", if *.expected == 1 { "cell" } else { "cells" })]
    VolleySize {
        /// The [size](crate::Game::volley_size) that it must have.
        expected: usize,
        /// The cells that were called.
        found: usize,
    },
    /// A volley has this cell twice.
    #[error("{0} is called twice")]
    CalledTwice(Cell),
}

/// Why a player can't resign or forfeit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ConcedeError {
    /// There is a winner already.
    #[error("the game is over")]
    GameOver,
}

/// Why no game has the hidden fleet where it was guessed to be.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GuessError {
    /// The rules don't allow the layout.
    #[error(transparent)]
    Illegal(#[from] PlaceError),
    /// This is the first report that the layout would not have given.
    #[error("that layout would not have given `{0}`")]
    Contradicts(NamedReport),
    /// The layout gives every report, but not the rest of what was seen: the length of a salvo
    /// under [`Reveal::None`](crate::Reveal::None), or the fleet that was uncovered at the end.
    #[error("that layout gives the same reports, but not the same turns or end")]
    OtherCourse,
    /// Ships are still being placed.
    #[error("play has not started")]
    NotStarted,
}
