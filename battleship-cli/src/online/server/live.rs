//! A room and its file, kept in step: nothing is answered until it is stored.

use std::path::PathBuf;
use std::time::Duration;

use axum::http::StatusCode;
use battleship_core::session::{Room, RoomState};
use battleship_core::{ByPlayer, Player};
use serde::Serialize;

use super::file::{Answer, Answered, Change, GameFile, Moment};
use super::refusal::{Json, Refusal};
use super::secret::Secret;
use crate::shared::names;

/// How many bytes of changes a file may gain before it is written afresh.
const MOST_APPENDED: usize = 256 << 10;

pub struct Live {
    room: Room,
    path: PathBuf,
    /// What the room goes back to if a change can't be stored.
    file: GameFile,
    /// The bytes added since the file was written whole. It is `None` at the start and after a failure,
    /// when the file may end in a broken line.
    appended: Option<usize>,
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
        Self { room, path, file, appended: None }
    }

    /// The game in a file, as the server starts.
    pub fn load(path: PathBuf, now: Duration) -> anyhow::Result<Self> {
        let mut file = GameFile::read(&path)?;
        let mut room = file.latest.restore()?;
        room.restart_clock(now);
        file.latest.room = room.save().to_string();
        Ok(Self { room, path, file, appended: None })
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

    /// Whether [`catch_up`](Self::catch_up) has nothing to do.
    pub fn is_up_to_date(&self, is_away: ByPlayer<bool>, now: Duration) -> bool {
        let is_late = self.room.deadline().is_some_and(|deadline| deadline <= now);
        let knows_who_is_away = Player::ALL.iter().all(|&it| self.room.is_away(it) == is_away[it]);
        self.appended.is_some() && !is_late && knows_who_is_away
    }

    /// Makes and stores the changes that come with time alone.
    pub fn catch_up(&mut self, is_away: ByPlayer<bool>, now: Duration) -> Result<(), Refusal> {
        let before = self.room.version();
        self.room.tick(now);
        for player in Player::ALL {
            self.room.set_away(player, is_away[player]);
        }
        if self.appended.is_some() && self.room.version() == before {
            return Ok(());
        }
        let latest = moment(&self.room, self.file.latest.next, now);
        self.store(Change { latest, answered: None })
    }

    /// Seats player 2, unless `key` shows that this request already has.
    pub fn join(&mut self, name: &str, key: Option<String>, now: Duration) -> Result<(), Refusal> {
        if key.is_some() && key == self.file.seat_keys[Player::Two] {
            return Ok(());
        }
        let name = names::apart(&self.room.state(None, now).seat().names()[Player::One], name);
        self.room.join(name, now).map_err(Refusal::by_the_game)?;
        let mut draft = self.file.clone();
        draft.latest = moment(&self.room, None, now);
        draft.seat_keys[Player::Two] = key;
        self.replace_file(draft)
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
            let latest = moment(&self.room, next, now);
            let answer = match &outcome {
                Ok(()) => Answer::State(latest.clone()),
                Err(refusal) => Answer::Refusal(refusal.clone()),
            };
            let answered = key.map(|key| Answered { player, key, request: text, answer });
            self.store(Change { latest, answered })?;
        }
        outcome.map(|()| self.state(Some(player), now))
    }

    fn earlier(&self, request: &Request) -> Option<&Answered> {
        let key = request.key.as_ref()?;
        self.file.answered.iter().find(|it| it.player == request.player && it.key == *key)
    }

    fn store(&mut self, change: Change) -> Result<(), Refusal> {
        let Some(appended) = self.appended.filter(|&bytes| bytes < MOST_APPENDED) else {
            let mut draft = self.file.clone();
            draft.apply(change);
            return self.replace_file(draft);
        };
        let size = change.append(&self.path).map_err(|error| self.fail(&error))?;
        self.file.apply(change);
        self.appended = Some(appended + size);
        Ok(())
    }

    fn replace_file(&mut self, draft: GameFile) -> Result<(), Refusal> {
        draft.write(&self.path).map_err(|error| self.fail(&error))?;
        self.file = draft;
        self.appended = Some(0);
        Ok(())
    }

    fn fail(&mut self, error: &anyhow::Error) -> Refusal {
        self.roll_back();
        self.appended = None;
        Refusal::trouble(error)
    }

    fn roll_back(&mut self) {
        self.room = self.file.latest.restore().expect("a saved room is restored");
    }
}

fn moment(room: &Room, next: Option<Secret>, now: Duration) -> Moment {
    Moment { millis: now.as_millis() as u64, next, room: room.save().to_string() }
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
