//! What a room sends to one screen.

use alloc::string::{String, ToString};

use serde::{Deserialize, Serialize};

use super::{Form, Invalid, ensure};
use crate::game::{Coin, Perspective, Spectator};
use crate::session::{RoomState, SeatState};
use crate::vocabulary::ByPlayer;

serde_as!(RoomState => RoomStateForm);

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a room's state: an object with a version and a seat's state")]
struct RoomStateForm {
    version: u64,
    #[serde(skip_deserializing)]
    waiting: Option<String>,
    joined: bool,
    ready: ByPlayer<bool>,
    away: ByPlayer<bool>,
    rematch: ByPlayer<bool>,
    clock: Option<u32>,
    seconds_left: Option<u32>,
    coin: Option<Coin>,
    #[serde(flatten)]
    seat: SeatState,
    #[serde(skip_serializing_if = "Option::is_none")]
    perspective: Option<Perspective>,
    #[serde(skip_serializing_if = "Option::is_none")]
    spectator: Option<Spectator>,
    #[serde(skip_serializing_if = "Option::is_none")]
    record: Option<String>,
}

impl Form<RoomState> for RoomStateForm {
    fn of(state: &RoomState) -> Self {
        Self {
            version: state.version,
            waiting: state.waiting(),
            joined: state.has_joined,
            ready: state.is_ready,
            away: state.is_away,
            rematch: state.wants_rematch,
            clock: state.clock,
            seconds_left: state.seconds_left,
            coin: state.coin,
            seat: state.seat.clone(),
            perspective: state.perspective.clone(),
            spectator: state.spectator.clone(),
            record: state.record.as_ref().map(ToString::to_string),
        }
    }

    fn check(self) -> Result<RoomState, Invalid> {
        let player = self.perspective.as_ref().map(Perspective::player);
        let has_one_side = player.is_some() != self.spectator.is_some();
        ensure(has_one_side, "a state has either a `perspective` or a `spectator`")?;
        let is_viewer = player.is_none_or(|player| player == self.seat.viewer());
        ensure(is_viewer, "`perspective` is not the `viewer`'s")?;
        ensure(
            self.record.is_some() == self.seat.winner().is_some(),
            "a `winner` goes with a `record`",
        )?;
        Ok(RoomState {
            seat: self.seat,
            perspective: self.perspective,
            spectator: self.spectator,
            version: self.version,
            has_joined: self.joined,
            is_ready: self.ready,
            is_away: self.away,
            wants_rematch: self.rematch,
            clock: self.clock,
            seconds_left: self.seconds_left,
            coin: self.coin,
            record: self.record.as_deref().map(str::parse).transpose()?,
        })
    }
}
