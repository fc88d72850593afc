use core::fmt;

/// How far a [`Game`](crate::Game) has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Ships are being placed.
    Placement,
    /// Shots are being fired.
    Battle,
    /// There is a winner.
    Over,
}

/// Why a [`Game`](crate::Game) ended. It displays as `sunk`, `points`, `resigned` or `forfeit`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// The winner sank the last ship.
    Sunk,
    /// The loser ran out of points.
    Points,
    /// The loser [resigned](crate::Game::resign).
    Resigned,
    /// The loser [forfeited](crate::Game::forfeit), as by a timeout or a foul.
    Forfeit,
}

impl Ending {
    /// Whether the loser resigned or forfeited, so that no shot ended the game.
    pub(crate) const fn is_concession(self) -> bool {
        matches!(self, Self::Resigned | Self::Forfeit)
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Sunk => "sunk",
            Self::Points => "points",
            Self::Resigned => "resigned",
            Self::Forfeit => "forfeit",
        })
    }
}
