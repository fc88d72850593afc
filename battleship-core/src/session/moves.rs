use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use crate::game::{Coin, Shot};
use crate::text::UnknownName;
use crate::vocabulary::{Cell, Layout, Player, Position, Rules, Ship, ShipId};

/// What a session is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stage {
    /// Both fleets stay covered until this player [takes over](Move::TakeOver).
    HandOver(Player),
    /// This player is placing ships.
    Placing(Player),
    /// Player 1 calls the coin.
    Toss,
    /// This player is to fire.
    Aiming(Player),
    /// The frontend calls [`play_computer`](super::Session::play_computer), at its own pace.
    ComputerTurn,
    /// There is a winner, or the game was [called off](Move::CallOff).
    Over,
    /// In a [`Room`](super::Room), somebody else is to act.
    Waiting,
}

/// Something that the person at the screen does.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Ends a hand-over, and uncovers their fleet.
    TakeOver,
    /// Places or moves a ship.
    Place(ShipId, Position),
    /// Places every ship.
    PlaceFleet(Box<Layout>),
    /// Takes a ship off the board.
    Remove(ShipId),
    /// Takes every ship off the board.
    Clear,
    /// Places the remaining ships at random, or all of them afresh if none remains.
    Fill,
    /// Ends their placement.
    Ready,
    /// Calls the toss.
    Call(Coin),
    /// Fires as many cells as the [volley's size](crate::Game::volley_size), which is one under
    /// most rules.
    Fire(Vec<Cell>),
    /// Gives up, at any stage but a hand-over.
    Resign,
    /// Ends a game in a [`Room`](super::Room) with no winner, before its first shot.
    CallOff,
}

/// A [`Move`] with its ship by name, as it is sent to a server. It has a JSON form under the `serde`
/// feature, such as `{"type":"place","ship":"carrier","position":"A1-A5"}`.
#[derive(Clone, Debug)]
pub struct NamedMove {
    /// Its ship's id means nothing.
    pub(crate) action: Move,
    /// Empty, unless the move is of one ship.
    pub(crate) ship: String,
}

impl Move {
    /// This move, with the name that `rules` give its ship.
    pub fn named(self, rules: &Rules) -> NamedMove {
        let ship = match self {
            Self::Place(ship, _) | Self::Remove(ship) => rules.ship(ship),
            _ => None,
        };
        NamedMove { action: self, ship: ship.map_or("", Ship::name).into() }
    }
}

impl NamedMove {
    /// The move under `rules`.
    ///
    /// # Errors
    /// If they have no ship of its name.
    pub fn resolve(self, rules: &Rules) -> Result<Move, UnknownName> {
        let ship = || rules.ship_named(&self.ship).map(Ship::id);
        Ok(match self.action {
            Move::Place(_, position) => Move::Place(ship()?, position),
            Move::Remove(_) => Move::Remove(ship()?),
            action => action,
        })
    }
}

/// What came of a move, where there is something to tell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// The coin fell this way, and the battle has begun.
    Tossed(Coin),
    /// These shots landed: one, or a volley.
    Fired(Vec<Shot>),
    /// This player resigned or forfeited.
    Conceded(Player),
    /// The game was called off.
    CalledOff,
}
