//! All the games of a server, and their folder. Whatever reads or writes here blocks.

use std::collections::HashMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::Context;
use axum::http::StatusCode;
use battleship_core::session::{Room, Session};
use battleship_core::{ByPlayer, Player};

use super::file;
use super::game::{Game, now};
use super::limits::{IDLE_BEFORE_MAKING_WAY, LONGEST_IDLE, MOST_GAMES};
use super::live::Live;
use super::refusal::Refusal;
use super::secret::{self, Secret};
use crate::shared::{folder, output};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// Anyone may start a game.
    Club,
    /// Only the host does.
    Host,
}

pub struct Games {
    purpose: Purpose,
    folder: PathBuf,
    index: Mutex<Index>,
    _claim: File,
}

#[derive(Default)]
struct Index {
    by_id: HashMap<Secret, Arc<Game>>,
    /// By the `Idempotency-Key` that they were started with.
    by_key: HashMap<String, Secret>,
}

impl Games {
    /// Takes the folder for this server alone, and reads its games. One that can't be read is left
    /// as it is, with a warning.
    pub fn open(purpose: Purpose) -> anyhow::Result<Arc<Self>> {
        let (name, command) = match purpose {
            Purpose::Club => ("served", "serve"),
            Purpose::Host => ("hosted", "host"),
        };
        let path = folder::required_for_user()?.join(name);
        let claim = folder::claim(&path)?.with_context(|| {
            format!(
                "`battleship {command}` is already running with {}; stop it, or set {} to another folder",
                path.display(),
                folder::VARIABLE
            )
        })?;
        let mut index = Index::default();
        for file_path in folder::entries(&path) {
            let Some(id) = file::id_of(&file_path) else { continue };
            match Live::load(file_path.clone(), now()) {
                Ok(live) => _ = index.insert(id, live),
                Err(error) => {
                    output::remark(format_args!("skipped {}: {error:#}", file_path.display()));
                }
            }
        }
        Ok(Arc::new(Self { purpose, folder: path, index: Mutex::new(index), _claim: claim }))
    }

    pub fn purpose(&self) -> Purpose {
        self.purpose
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub(super) fn find(&self, id: &str) -> Result<Arc<Game>, Refusal> {
        let message = "there is no such game on this server; check the link";
        let game = id.parse().ok().and_then(|id| self.get(id));
        game.ok_or_else(|| Refusal::new(StatusCode::NOT_FOUND, "no_such_game", message))
    }

    /// The game that is now on, of those that began with `first`.
    pub fn latest_rematch(&self, first: Secret) -> Option<Arc<Game>> {
        let rematches = std::iter::successors(self.get(first), |game| self.get(game.next()?));
        rematches.take(MOST_GAMES).last()
    }

    /// Starts the game that `session` makes from a secret seed, unless `key` already started one.
    pub fn begin<E: From<Refusal>>(
        &self,
        session: impl FnOnce(u64) -> Result<Session, E>,
        clock: Option<u32>,
        key: Option<String>,
    ) -> Result<Arc<Game>, E> {
        let room = Room::new(session(secret::seed()?)?, clock, now());
        let room = room.map_err(|error| Refusal::bad_request("bad_rules", error))?;
        Ok(self.add(room, ByPlayer::new(Secret::new()?, Secret::new()?), key)?)
    }

    /// Starts the game that follows `room`, which is `game`'s.
    pub(super) fn begin_rematch(&self, game: &Game, room: &Room) -> Result<Secret, Refusal> {
        let next = room.rematch(secret::seed()?, now());
        let next = next.map_err(|error| Refusal::trouble(&error.into()))?;
        Ok(self.add(next, ByPlayer::from_fn(|player| game.token(player)), None)?.id())
    }

    fn add(
        &self,
        room: Room,
        tokens: ByPlayer<Secret>,
        key: Option<String>,
    ) -> Result<Arc<Game>, Refusal> {
        let id = Secret::new()?;
        let live = Live::new(room, tokens, key.clone(), file::path_of(&self.folder, id), now());
        let mut index = self.index();
        let earlier = key.and_then(|key| index.by_id.get(index.by_key.get(&key)?).cloned());
        let game = if let Some(game) = earlier {
            game
        } else {
            self.make_way(&mut index)?;
            index.insert(id, live)
        };
        drop(index);
        game.ensure_stored().inspect_err(|_| self.index().remove(id))?;
        Ok(game)
    }

    fn make_way(&self, index: &mut Index) -> Result<(), Refusal> {
        if index.by_id.len() < MOST_GAMES {
            return Ok(());
        }
        let is_spare = |live: &Live| {
            let is_battle = live.room().has_shots() && !live.room().is_over();
            !is_battle && live.idle_time(now()) >= IDLE_BEFORE_MAKING_WAY
        };
        let spare = index.chosen(is_spare).next().ok_or_else(|| {
            Refusal::too_many(format_args!("this server is full, with {MOST_GAMES} games"))
        })?;
        self.delete(index, spare);
        Ok(())
    }

    pub(super) fn delete_idle(&self) {
        let is_idle = |live: &Live| live.idle_time(now()) >= LONGEST_IDLE;
        let idle: Vec<Secret> = self.index().chosen(is_idle).collect();
        for id in idle {
            self.delete(&mut self.index(), id);
        }
    }

    fn delete(&self, index: &mut Index, id: Secret) {
        index.remove(id);
        // A file that stays is read at the next start, and deleted again.
        let _ = fs::remove_file(file::path_of(&self.folder, id));
    }

    fn get(&self, id: Secret) -> Option<Arc<Game>> {
        self.index().by_id.get(&id).cloned()
    }

    fn index(&self) -> MutexGuard<'_, Index> {
        self.index.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Index {
    fn insert(&mut self, id: Secret, live: Live) -> Arc<Game> {
        if let Some(key) = &live.file().seat_keys[Player::One] {
            self.by_key.insert(key.clone(), id);
        }
        let game = Arc::new(Game::new(id, live));
        self.by_id.insert(id, Arc::clone(&game));
        game
    }

    fn remove(&mut self, id: Secret) {
        self.by_id.remove(&id);
        self.by_key.retain(|_, game| *game != id);
    }

    /// The games that pass `test`, of those that no request is using.
    fn chosen(&self, test: impl Fn(&Live) -> bool) -> impl Iterator<Item = Secret> {
        let games = self.by_id.values();
        games.filter(move |game| game.peek(&test) == Some(true)).map(|game| game.id())
    }
}
