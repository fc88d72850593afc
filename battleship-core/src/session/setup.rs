use alloc::boxed::Box;
use alloc::string::String;
use core::fmt;

use crate::arena::Contender;
use crate::strategy::Memory;
use crate::vocabulary::{Player, Preset};

/// Who sits as player 2.
#[non_exhaustive]
pub enum Seat {
    /// A second person at the same screen.
    Person,
    /// A built-in player, named as a [`Bot`](crate::Bot) is.
    ///
    /// Under `skirmish`, the levels `easy`, `medium` and `hard` are the [spies](crate::Spy), and the
    /// fleet lies in [quadrants](crate::Quadrants) unless a placer is named or the level is `expert`.
    Computer(String),
    /// A player from outside the library. Each game is a new match to it.
    Outside(Box<dyn Contender + Send>),
}

impl Seat {
    /// What `player` is called in a game against this seat, until they are given a name.
    pub fn usual_name(&self, player: Player) -> &'static str {
        match (self, player) {
            (Self::Person, Player::One) => "Player 1",
            (Self::Person, Player::Two) => "Player 2",
            (_, Player::One) => "Captain",
            (_, Player::Two) => "Computer",
        }
    }
}

/// The shooter `hunt`.
impl Default for Seat {
    fn default() -> Self {
        Self::Computer("hunt".into())
    }
}

impl fmt::Debug for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Person => f.write_str("Person"),
            Self::Computer(name) => f.debug_tuple("Computer").field(name).finish(),
            Self::Outside(_) => f.write_str("Outside"),
        }
    }
}

/// The choices that hold for a game and its rematches. What is left open has its default in a new
/// game, and is as the record says in a resumed one.
#[derive(Debug, Default)]
#[must_use]
pub struct Setup {
    pub(super) seat: Option<Seat>,
    pub(super) preset: Option<Preset>,
    pub(super) seed: Option<u64>,
    pub(super) has_hints: Option<bool>,
    pub(super) memory: Memory,
}

impl Setup {
    /// A setup that leaves everything open.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets who sits as player 2.
    pub fn against(self, seat: Seat) -> Self {
        Self { seat: Some(seat), ..self }
    }

    /// Says which preset the rules were made from, for when they differ from it by more than the
    /// size of the board.
    pub fn based_on(self, preset: Preset) -> Self {
        Self { preset: Some(preset), ..self }
    }

    /// Sets the seed, in place of any other.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Sets what an opponent that learns knows of player 1, as their [`Profile`](super::Profile) has
    /// it. A resumed game takes that from its record instead.
    pub fn remembering(self, memory: Memory) -> Self {
        Self { memory, ..self }
    }

    /// Sets whether [hints](super::Session::hint) are given, as they are by default.
    pub fn hints(self, has_hints: bool) -> Self {
        Self { has_hints: Some(has_hints), ..self }
    }
}
