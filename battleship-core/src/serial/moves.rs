use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::{Form, Invalid};
use crate::game::Coin;
use crate::session::{Move, NamedMove};
use crate::vocabulary::{Cell, Layout, Position, ShipId};

serde_as!(NamedMove => MoveForm);

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case", expecting = "a move: an object with a type")]
enum MoveForm {
    TakeOver,
    Place { ship: String, position: Position },
    PlaceFleet { layout: Box<Layout> },
    Remove { ship: String },
    Clear,
    Fill,
    Ready,
    Call { coin: Coin },
    Fire { cells: Vec<Cell> },
    Resign,
    CallOff,
}

impl Form<NamedMove> for MoveForm {
    fn of(named: &NamedMove) -> Self {
        let NamedMove { action, ship } = named.clone();
        match action {
            Move::TakeOver => Self::TakeOver,
            Move::Place(_, position) => Self::Place { ship, position },
            Move::PlaceFleet(layout) => Self::PlaceFleet { layout },
            Move::Remove(_) => Self::Remove { ship },
            Move::Clear => Self::Clear,
            Move::Fill => Self::Fill,
            Move::Ready => Self::Ready,
            Move::Call(coin) => Self::Call { coin },
            Move::Fire(cells) => Self::Fire { cells },
            Move::Resign => Self::Resign,
            Move::CallOff => Self::CallOff,
        }
    }

    fn check(self) -> Result<NamedMove, Invalid> {
        let unresolved = ShipId::at(0);
        let shipless = |action| NamedMove { action, ship: String::new() };
        Ok(match self {
            Self::Place { ship, position } => {
                NamedMove { action: Move::Place(unresolved, position), ship }
            }
            Self::Remove { ship } => NamedMove { action: Move::Remove(unresolved), ship },
            Self::TakeOver => shipless(Move::TakeOver),
            Self::PlaceFleet { layout } => shipless(Move::PlaceFleet(layout)),
            Self::Clear => shipless(Move::Clear),
            Self::Fill => shipless(Move::Fill),
            Self::Ready => shipless(Move::Ready),
            Self::Call { coin } => shipless(Move::Call(coin)),
            Self::Fire { cells } => shipless(Move::Fire(cells)),
            Self::Resign => shipless(Move::Resign),
            Self::CallOff => shipless(Move::CallOff),
        })
    }
}
