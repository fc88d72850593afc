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
    /// A [`Room`](super::Room) was given rules for one player.
    #[error("these rules are for one player, and this game needs two")]
    SoloRoom,
    /// A [`Room`](super::Room) was given a [`Seat::Outside`](super::Seat::Outside), which can't be
    /// stored.
    #[error("an outside bot can't play in a room")]
    OutsideBotInRoom,
    /// The record is not one that [`Room::save`](super::Room::save) gave.
    #[error("this record is not of a room")]
    NotARoom,
    /// A later version saved the room, in this format.
    #[error("it is in room format {0}, which needs a newer version of battleship")]
    NewerRoom(u64),
}

/// Why a [`Room`](super::Room) refused a player or a rematch. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RoomError {
    /// There is no free seat.
    #[error("both seats are taken")]
    SeatTaken,
    /// The game ended before anyone joined.
    #[error("the game ended before anyone joined")]
    NobodyJoined,
    /// A rematch comes after the game.
    #[error("the game is not over")]
    NotOver,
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
    /// The other player has yet to place their fleet, or to call the toss.
    #[error("your fleet is ready; wait for the other player")]
    AwaitsOpponent,
    /// No person sits as this player.
    #[error("no person sits as {0}")]
    NotSeated(Player),
    /// A game is called off only before its first shot.
    #[error("a game can't be called off after its first shot; resign instead")]
    TooLateToCallOff,
    /// Only a game in a [`Room`](super::Room) can be called off.
    #[error("only a game on two screens can be called off")]
    NeedsTwoScreens,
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
