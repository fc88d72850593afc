//! A room and its file, kept in step: nothing is answered until it is stored.

use std::path::PathBuf;
use std::time::Duration;

use axum::http::StatusCode;
use battleship_core::session::{Room, RoomState};
use battleship_core::{ByPlayer, Player};
use serde::Serialize;

use super::file::{Answer, Answered, GameFile, Moment};
use super::limits::KEYS_KEPT;
use super::refusal::{Json, Refusal};
use super::secret::Secret;
use crate::shared::names;

pub struct Live {
    room: Room,
    path: PathBuf,
    /// What the room goes back to if a change can't be stored.
    file: GameFile,
    /// The version on disk, unless the room has yet to be written in this run.
    stored_version: Option<u64>,
}

/// A player's `POST`.
pub struct Request {
    pub player: Player,
    pub key: Option<String>,
    /// What it asks for, to tell a repeat from a key that is used again.
    pub text: String,
}

#[derive(Serialize)]
struct StateAnswer {
    #[serde(flatten)]
    state: RoomState,
    #[serde(skip_serializing_if = "Option::is_none")]
    next: Option<Secret>,
}

impl Live {
    pub fn new(
        room: Room,
        tokens: ByPlayer<Secret>,
        key: Option<String>,
        path: PathBuf,
        now: Duration,
    ) -> Self {
        let file = GameFile::new(tokens, key, moment(&room, None, now));
        Self { room, path, file, stored_version: None }
    }

    /// The game in a file, as the server starts.
    pub fn load(path: PathBuf, now: Duration) -> anyhow::Result<Self> {
        let mut file = GameFile::read(&path)?;
        let mut room = file.latest.restore()?;
        room.restart_clock(now);
        file.latest.room = room.save().to_string();
        Ok(Self { room, path, file, stored_version: None })
    }

    pub fn room(&self) -> &Room {
        &self.room
    }

    pub fn file(&self) -> &GameFile {
        &self.file
    }

    pub fn idle_time(&self, now: Duration) -> Duration {
        now.saturating_sub(Duration::from_millis(self.file.latest.millis))
    }

    pub fn state(&self, player: Option<Player>, now: Duration) -> Json {
        Json::of(&StateAnswer { state: self.room.state(player, now), next: self.file.latest.next })
    }

    /// Makes and stores the changes that come with time alone.
    pub fn catch_up(&mut self, is_away: ByPlayer<bool>, now: Duration) -> Result<(), Refusal> {
        self.room.tick(now);
        for player in Player::ALL {
            self.room.set_away(player, is_away[player]);
        }
        if self.stored_version == Some(self.room.version()) {
            return Ok(());
        }
        self.store(self.draft(self.file.latest.next, now))
    }

    /// Seats player 2, unless `key` shows that this request already has.
    pub fn join(&mut self, name: &str, key: Option<String>, now: Duration) -> Result<(), Refusal> {
        if key.is_some() && key == self.file.seat_keys[Player::Two] {
            return Ok(());
        }
        let name = names::apart(&self.room.state(None, now).seat().names()[Player::One], name);
        self.room.join(name, now).map_err(Refusal::by_the_game)?;
        let mut draft = self.draft(None, now);
        draft.seat_keys[Player::Two] = key;
        self.store(draft)
    }

    /// Carries out `request` by `act`, which may also set the rematch's id, unless it was carried
    /// out before.
    pub fn answer(
        &mut self,
        request: Request,
        now: Duration,
        act: impl FnOnce(&mut Room, &mut Option<Secret>) -> Result<(), Refusal>,
    ) -> Result<Json, Refusal> {
        if let Some(earlier) = self.earlier(&request) {
            return answer_again(earlier, &request);
        }
        let Request { player, key, text } = request;
        let mut next = self.file.latest.next;
        let outcome = act(&mut self.room, &mut next);
        if outcome.as_ref().is_err_and(Refusal::is_passing) {
            self.roll_back();
        } else if outcome.is_ok() || key.is_some() {
            let mut draft = self.draft(next, now);
            let answer = match &outcome {
                Ok(()) => Answer::State(draft.latest.clone()),
                Err(refusal) => Answer::Refusal(refusal.clone()),
            };
            if let Some(key) = key {
                remember(&mut draft.answered, Answered { player, key, request: text, answer });
            }
            self.store(draft)?;
        }
        outcome.map(|()| self.state(Some(player), now))
    }

    fn earlier(&self, request: &Request) -> Option<&Answered> {
        let key = request.key.as_ref()?;
        self.file.answered.iter().find(|it| it.player == request.player && it.key == *key)
    }

    fn draft(&self, next: Option<Secret>, now: Duration) -> GameFile {
        let mut draft = self.file.clone();
        draft.latest = moment(&self.room, next, now);
        draft
    }

    fn store(&mut self, draft: GameFile) -> Result<(), Refusal> {
        if let Err(error) = draft.write(&self.path) {
            self.roll_back();
            return Err(Refusal::trouble(&error));
        }
        self.file = draft;
        self.stored_version = Some(self.room.version());
        Ok(())
    }

    fn roll_back(&mut self) {
        self.room = self.file.latest.restore().expect("a saved room is restored");
    }
}

fn moment(room: &Room, next: Option<Secret>, now: Duration) -> Moment {
    Moment { millis: now.as_millis() as u64, next, room: room.save().to_string() }
}

fn remember(answered: &mut Vec<Answered>, newest: Answered) {
    let is_same_seat = |it: &Answered| it.player == newest.player;
    let is_full = answered.iter().filter(|it| is_same_seat(it)).count() >= KEYS_KEPT;
    if is_full && let Some(oldest) = answered.iter().position(is_same_seat) {
        answered.remove(oldest);
    }
    answered.push(newest);
}

fn answer_again(earlier: &Answered, request: &Request) -> Result<Json, Refusal> {
    if earlier.request != request.text {
        let message = "that Idempotency-Key was sent with another request; make a new one for each";
        return Err(Refusal::new(StatusCode::UNPROCESSABLE_ENTITY, "key_reused", message));
    }
    match &earlier.answer {
        Answer::Refusal(refusal) => Err(refusal.clone()),
        Answer::State(moment) => {
            let room = moment.restore().map_err(|error| Refusal::trouble(&error))?;
            let state = room.state(Some(request.player), Duration::from_millis(moment.millis));
            Ok(Json::of(&StateAnswer { state, next: moment.next }))
        }
    }
}
