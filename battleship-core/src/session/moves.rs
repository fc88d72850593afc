use alloc::boxed::Box;
use alloc::vec::Vec;

use crate::game::{Coin, Shot};
use crate::vocabulary::{Cell, Layout, Player, Position, ShipId};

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
    /// There is a winner.
    Over,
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
}
