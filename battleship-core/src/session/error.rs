use alloc::string::String;

use crate::analysis::AnalysisError;
use crate::arena::Forfeit;
use crate::game::{ConcedeError, FireError, StartError};
use crate::placement::{FillError, PlaceError};
use crate::strategy::MemoryError;
use crate::text::{Excerpt, UnknownName};
use crate::vocabulary::Player;

/// Why a game can't be started or resumed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// There is no such built-in player.
    #[error(transparent)]
    UnknownOpponent(#[from] UnknownName),
    /// The fleet does not fit the board.
    #[error(transparent)]
    Fleet(#[from] FillError),
    /// The computer gave no legal layout.
    #[error("the computer's fleet: {0}")]
    ComputerFleet(Forfeit),
    /// The computer failed before it had to fire.
    #[error("the opponent can't play: {0}")]
    ComputerFailed(Forfeit),
    /// The saved game was against a [`Seat::Outside`](super::Seat::Outside), which no record holds.
    #[error("this game was against an outside bot, and a save never runs a command")]
    NeedsOutsideBot,
    /// The record's note of what the opponent knew can't be read.
    #[error("the memory note is damaged: {0}")]
    DamagedMemory(#[from] MemoryError),
    /// Another note of the record can't be read.
    #[error("the {key} note must be {expected}, not {found}")]
    DamagedNote {
        /// The note's key.
        key: &'static str,
        /// What it should hold.
        expected: &'static str,
        /// What it holds.
        found: Excerpt,
    },
}

/// Why a move was refused. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// This player has not taken over yet.
    #[error("{0} must take over first")]
    AwaitsHandOver(Player),
    /// The ship of this name is not on the board yet.
    #[error("place the {0} first")]
    AwaitsShip(String),
    /// The toss has not been called.
    #[error("call heads or tails first")]
    AwaitsCall,
    /// The computer is to fire.
    #[error("it is the computer's turn")]
    AwaitsComputer,
    /// A ship can't be placed or removed.
    #[error(transparent)]
    Place(#[from] PlaceError),
    /// The fleet can't be placed at random.
    #[error(transparent)]
    Fill(#[from] FillError),
    /// Play can't start.
    #[error(transparent)]
    Start(#[from] StartError),
    /// The shot is not legal.
    #[error(transparent)]
    Fire(#[from] FireError),
    /// Nobody can resign now.
    #[error(transparent)]
    Concede(#[from] ConcedeError),
}

/// Why there is no hint.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HintError {
    /// The players chose to do without.
    #[error("hints are turned off in this game")]
    TurnedOff,
    /// The battle is not on, or the boards are covered.
    #[error("a hint is for choosing a shot, and there is none to choose now")]
    NoShotToChoose,
    /// The odds could not be worked out.
    #[error(transparent)]
    Analysis(#[from] AnalysisError),
}
