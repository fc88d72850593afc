use core::fmt;

use crate::dice::{Dice, Purpose};
use crate::vocabulary::{ByPlayer, Player};

/// What decides the random fleets and the toss. It is dropped once play starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SetupSeed {
    pub(crate) seed: u64,
    /// How often each fleet has been placed at random, so that asking again gives another.
    pub(crate) fills: ByPlayer<u32>,
}

impl SetupSeed {
    pub(crate) const fn new(seed: u64) -> Self {
        Self { seed, fills: ByPlayer::new(0, 0) }
    }

    #[inline]
    pub(super) fn next_fleet_dice(&mut self, player: Player) -> Dice {
        let purpose = ByPlayer::new(Purpose::FleetOne, Purpose::FleetTwo)[player];
        let index = self.fills[player];
        self.fills[player] = index.wrapping_add(1);
        Dice::stream(self.seed, purpose, index.into())
    }

    pub(super) fn coin(self) -> Coin {
        let mut dice = Dice::stream(self.seed, Purpose::Toss, 0);
        if dice.below(2) == 0 { Coin::Heads } else { Coin::Tails }
    }
}

/// A side of the coin that is tossed under [`First::Toss`](crate::First::Toss). It displays as
/// `heads` or `tails`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Coin {
    /// Heads.
    Heads,
    /// Tails.
    Tails,
}

impl fmt::Display for Coin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Heads => "heads",
            Self::Tails => "tails",
        })
    }
}
