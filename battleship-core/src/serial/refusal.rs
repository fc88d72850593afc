//! The errors that a server sends back: a `kind` for programs, a `message` for people, and the
//! values at fault.

use alloc::format;
use alloc::string::{String, ToString};

use serde::{Deserialize, Serialize, Serializer};

use super::{Form, Invalid};
use crate::game::{ConcedeError, FireError, StartError};
use crate::placement::{FillError, PlaceError};
use crate::session::{MoveError, RoomError};
use crate::text::Excerpt;
use crate::vocabulary::{Board, Cell, Player, Position, ShipId};

/// Defines the form, which has a key for every value that some refusal carries.
macro_rules! refusal_form {
    ($($key:ident: $value:ty),+ $(,)?) => {
        #[derive(Default, Serialize, Deserialize)]
        #[serde(expecting = "a refusal: an object with a kind")]
        struct RefusalForm {
            kind: String,
            message: Option<String>,
            $(#[serde(skip_serializing_if = "Option::is_none")] $key: Option<$value>,)+
        }
    };
}

refusal_form! {
    player: Player,
    ship: String,
    ship_id: ShipId,
    position: Position,
    other: String,
    cell: Cell,
    board: Board,
    length: usize,
    expected: usize,
    found: usize,
    reason: String,
    cause: PlaceError,
}

/// Gives each variant its `kind`. The names in its brackets are its keys.
macro_rules! refusals {
    ($($error:ident {
        $($kind:literal => $variant:ident $(($value:ident))? $({ $($field:ident),+ })?,)+
    })+) => {$(
        serde_as!($error => RefusalForm);

        impl Form<$error> for RefusalForm {
            fn of(error: &$error) -> Self {
                let message = Some(error.to_string());
                match $error::clone(error) {
                    $($error::$variant $(($value))? $({ $($field),+ })? => Self {
                        kind: $kind.into(),
                        message,
                        $($value: Some($value),)?
                        $($($field: Some($field),)+)?
                        ..Self::default()
                    },)+
                }
            }

            fn check(self) -> Result<$error, Invalid> {
                match self.kind.as_str() {
                    $($kind => Ok($error::$variant
                        $((required(self.$value, stringify!($value))?))?
                        $({ $($field: required(self.$field, stringify!($field))?),+ })?
                    ),)+
                    kind => Err(format!("there is no refusal {}", Excerpt::from(kind)).into()),
                }
            }
        }
    )+};
}

refusals! {
    FireError {
        "not_started" => NotStarted,
        "game_over" => GameOver,
        "out_of_turn" => OutOfTurn(player),
        "off_board" => OffBoard { cell, board },
        "already_tried" => AlreadyTried(cell),
        "volley_size" => VolleySize { expected, found },
        "called_twice" => CalledTwice(cell),
    }
    PlaceError {
        "off_board" => OffBoard { ship, position, board },
        "wrong_length" => WrongLength { ship, position, length },
        "overlap" => Overlap { ship, position, other, cell },
        "touching" => Touching { ship, position, other, cell },
        "ship_count" => ShipCount { expected, found },
        "no_such_ship" => NoSuchShip(ship_id),
        "no_fleet" => NoFleet(player),
        "already_started" => AlreadyStarted,
        "game_over" => GameOver,
    }
    FillError {
        "impossible" => Impossible,
        "gave_up" => GaveUp,
        "refused" => Refused(cause),
        "unsuitable" => Unsuitable(reason),
    }
    StartError {
        "unplaced" => Unplaced { player, ship },
        "already_started" => AlreadyStarted,
        "game_over" => GameOver,
    }
    ConcedeError {
        "game_over" => GameOver,
    }
    RoomError {
        "seat_taken" => SeatTaken,
        "nobody_joined" => NobodyJoined,
        "not_over" => NotOver,
    }
}

/// It is only written. A refusal by the game is written as the game's own.
impl Serialize for MoveError {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let kind = match self {
            Self::Place(error) => return error.serialize(serializer),
            Self::Fill(error) => return error.serialize(serializer),
            Self::Start(error) => return error.serialize(serializer),
            Self::Fire(error) => return error.serialize(serializer),
            Self::Concede(error) => return error.serialize(serializer),
            Self::AwaitsHandOver(_) => "awaits_hand_over",
            Self::AwaitsShip(_) => "awaits_ship",
            Self::AwaitsCall => "awaits_call",
            Self::AwaitsComputer => "awaits_computer",
            Self::AwaitsOpponent => "awaits_opponent",
            Self::NotSeated(_) => "not_seated",
            Self::TooLateToCallOff => "too_late_to_call_off",
            Self::NeedsTwoScreens => "needs_two_screens",
        };
        let message = Some(self.to_string());
        RefusalForm { kind: kind.into(), message, ..RefusalForm::default() }.serialize(serializer)
    }
}

fn required<T>(value: Option<T>, key: &str) -> Result<T, Invalid> {
    value.ok_or_else(|| format!("missing field `{key}`").into())
}
