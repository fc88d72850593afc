use crate::game::{Coin, ConcedeError, FireError, Game, StartError};
use crate::placement::{FillError, PlaceError};
use crate::vocabulary::{Cell, Player, Position, Report, ShipId};

/// One call that changes a [`Game`], or would if it were legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// [`Game::place`].
    Place(Player, ShipId, Position),
    /// [`Game::remove`].
    Remove(Player, ShipId),
    /// [`Game::place_randomly`].
    PlaceRandomly(Player),
    /// [`Game::start_calling`].
    Start(Coin),
    /// [`Game::fire`].
    Fire(Player, Cell),
    /// [`Game::undo`].
    Undo,
    /// [`Game::resign`].
    Resign(Player),
    /// [`Game::forfeit`].
    Forfeit(Player),
    /// [`Game::reopen`].
    Reopen,
}

impl Action {
    /// Makes the call, and returns the report of the shot that it fired or took back, if any.
    ///
    /// # Errors
    /// If the game refuses, in which case it is unchanged.
    pub fn apply(self, game: &mut Game) -> Result<Option<Report>, Refusal> {
        match self {
            Self::Place(player, ship, position) => game.place(player, ship, position)?,
            Self::Remove(player, ship) => _ = game.remove(player, ship)?,
            Self::PlaceRandomly(player) => game.place_randomly(player)?,
            Self::Start(call) => _ = game.start_calling(call)?,
            Self::Fire(player, cell) => return Ok(Some(game.fire(player, cell)?)),
            Self::Undo => return Ok(Some(game.undo().ok_or(Refusal::NothingToUndo)?.report())),
            Self::Resign(player) => game.resign(player)?,
            Self::Forfeit(player) => game.forfeit(player)?,
            Self::Reopen => _ = game.reopen().ok_or(Refusal::NothingToReopen)?,
        }
        Ok(None)
    }
}

/// Why a game refused an [`Action`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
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
    /// No shot has been fired.
    #[error("there is no shot to take back")]
    NothingToUndo,
    /// Nobody can resign or forfeit.
    #[error(transparent)]
    Concede(#[from] ConcedeError),
    /// Nobody has resigned or forfeited.
    #[error("there is no resignation or forfeit to withdraw")]
    NothingToReopen,
}
