use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::error::Error;
use core::fmt::Display;
use core::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Form, Invalid};
use crate::game::{Coin, Ending, Phase};
use crate::strategy::{Level, Memory, PlacerKind, ShooterKind};
use crate::text::UnknownName;
use crate::vocabulary::{
    ByPlayer, Cell, CellSet, Coordinates, Direction, First, Layout, Player, Position, Preset,
    Reveal, ShipId, Turns,
};

serde_as! {
    Cell => String,
    Position => String,
    Reveal => String,
    Turns => String,
    First => String,
    Coordinates => String,
    Preset => String,
    ShooterKind => String,
    PlacerKind => String,
    Level => String,
    Memory => String,
    Player => u8,
    ShipId => u8,
    CellSet => Vec<Cell>,
    Layout => Vec<Position>,
}

impl<T: Display + FromStr<Err: Error + 'static>> Form<T> for String {
    fn of(value: &T) -> Self {
        value.to_string()
    }

    fn check(self) -> Result<T, Invalid> {
        Ok(self.parse()?)
    }
}

impl Form<Player> for u8 {
    fn of(player: &Player) -> Self {
        player.number()
    }

    fn check(self) -> Result<Player, Invalid> {
        Player::from_number(self).ok_or_else(|| format!("a player is 1 or 2, not {self}").into())
    }
}

impl Form<ShipId> for u8 {
    fn of(ship: &ShipId) -> Self {
        ship.index() as u8
    }

    fn check(self) -> Result<ShipId, Invalid> {
        ShipId::new(self.into())
            .ok_or_else(|| format!("a ship's id is from 0 to 31, not {self}").into())
    }
}

impl Form<CellSet> for Vec<Cell> {
    fn of(cells: &CellSet) -> Self {
        cells.iter().collect()
    }

    fn check(self) -> Result<CellSet, Invalid> {
        Ok(self.into_iter().collect())
    }
}

impl Form<Layout> for Vec<Position> {
    fn of(layout: &Layout) -> Self {
        layout.positions().into()
    }

    fn check(self) -> Result<Layout, Invalid> {
        Ok(Layout::without_rules(&self)?)
    }
}

/// Writes and reads an enum as one word for each variant.
macro_rules! serde_as_words {
    ($($value:ident $kind:literal { $($variant:ident = $word:literal),+ })+) => {$(
        serde_as!($value => Word);

        impl Form<$value> for Word {
            fn of(value: &$value) -> Self {
                Self(match value { $($value::$variant => $word,)+ }.into())
            }

            fn check(self) -> Result<$value, Invalid> {
                let choices = [$(($word, $value::$variant)),+];
                Ok(UnknownName::look_up($kind, &self.0, choices.into_iter())?)
            }
        }
    )+};
}

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct Word(String);

serde_as_words! {
    Coin "side of a coin" { Heads = "heads", Tails = "tails" }
    Direction "direction" { Up = "up", Left = "left", Right = "right", Down = "down" }
    Ending "ending" { Sunk = "sunk", Points = "points", Resigned = "resigned", Forfeit = "forfeit" }
    Phase "phase" { Placement = "placement", Battle = "battle", Over = "over" }
}

impl<T: Serialize> Serialize for ByPlayer<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [&self[Player::One], &self[Player::Two]].serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for ByPlayer<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        <[T; 2]>::deserialize(deserializer)
            .map(|[one, two]| Self::new(one, two))
            .map_err(super::tidy)
    }
}
