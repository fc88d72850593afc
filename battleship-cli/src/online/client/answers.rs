//! Reading what a server says. None of it is trusted.

use std::fmt::Display;
use std::time::Instant;

use battleship_core::session::{RoomState, Stage};
use serde::Deserialize;
use serde_json::Value;

use super::link::is_game_id;
use crate::play::Snapshot;
use crate::shared::names;
use crate::shared::output::printable;

/// The most characters of a server's sentence that are shown.
const LONGEST_SENTENCE: usize = 300;

const LONGEST_TOKEN: usize = 256;

pub enum Failure {
    /// The server has said no, and would again.
    Refused { kind: String, message: String },
    /// There was no answer, or none that makes sense. A tunnel whose far end is down may say
    /// anything, so it is worth asking again.
    Unanswered(String),
}

pub struct State {
    pub snapshot: Box<Snapshot>,
    /// The ID of the rematch.
    pub next: Option<String>,
}

/// The start of `text`, with nothing in it that a terminal would act on.
pub fn sentence(text: &str) -> String {
    printable(&text.chars().take(LONGEST_SENTENCE).collect::<String>())
}

fn nonsense(cause: impl Display) -> Failure {
    let cause = sentence(&cause.to_string());
    Failure::Unanswered(format!("its answer is not a Battleship server's ({cause})"))
}

/// What an answer means whose status is not one of success.
pub fn failure(status: u16, body: &[u8]) -> Failure {
    #[derive(Deserialize)]
    struct Refusal {
        kind: String,
        message: String,
    }

    match (status, serde_json::from_slice::<Refusal>(body)) {
        (..400, _) => Failure::Unanswered(format!(
            "it redirects (status {status}), which is not followed; ask for the final link"
        )),
        (408 | 429 | 500.., Ok(refusal)) => Failure::Unanswered(sentence(&refusal.message)),
        (_, Ok(Refusal { kind, message })) => {
            Failure::Refused { kind, message: sentence(&message) }
        }
        (500.., Err(_)) => Failure::Unanswered(format!("it answers with status {status}")),
        (_, Err(_)) => nonsense(format_args!("status {status}")),
    }
}

pub fn token(body: &[u8]) -> Result<String, Failure> {
    #[derive(Deserialize)]
    struct Joined {
        token: String,
    }

    let Joined { token } = serde_json::from_slice(body).map_err(nonsense)?;
    let fits_a_header = token.bytes().all(|it| it.is_ascii_graphic());
    if !fits_a_header || !(1..=LONGEST_TOKEN).contains(&token.len()) {
        return Err(nonsense("the token is malformed"));
    }
    Ok(token)
}

/// The state of `game` for a player, if `is_seated`, or else for someone who watches.
pub fn state(body: &[u8], game: &str, is_seated: bool) -> Result<State, Failure> {
    let mut json: Value = serde_json::from_slice(body).map_err(nonsense)?;
    make_safe(&mut json);
    let next = match json.get("next") {
        None | Some(Value::Null) => None,
        Some(Value::String(id)) if is_game_id(id) && id != game => Some(id.clone()),
        Some(_) => return Err(nonsense("`next` is not another game's ID")),
    };
    let room: RoomState = serde_json::from_value(json).map_err(nonsense)?;
    let is_over = room.seat().stage() == Stage::Over;
    if room.player().is_some() != is_seated || !is_for_one_seat(&room) {
        return Err(nonsense("the state is not this seat's"));
    }
    let snapshot = Box::new(Snapshot { game: game.into(), room, taken: Instant::now() });
    Ok(State { snapshot, next: next.filter(|_| is_over) })
}

/// Cleans the free text of a state. The core checks the names of ships, and a record's notes are
/// cleaned wherever a record is shown.
fn make_safe(state: &mut Value) {
    let mut clean = |pointer, cleaned: fn(&str) -> String| {
        if let Some(Value::String(text)) = state.pointer_mut(pointer) {
            *text = cleaned(text);
        }
    };
    clean("/names/0", names::made_safe);
    clean("/names/1", names::made_safe);
    clean("/opponent/name", names::made_safe);
    clean("/forfeit", sentence);
}

/// A seat's state can also be of a game at one screen, which has stages that no server sends.
fn is_for_one_seat(room: &RoomState) -> bool {
    let is_ours = match room.seat().stage() {
        Stage::Placing(player) | Stage::Aiming(player) => room.player() == Some(player),
        Stage::Toss => room.player().is_some(),
        Stage::Waiting | Stage::Over => true,
        _ => false,
    };
    is_ours && !room.seat().rules().is_solo()
}
