//! One game, as many requests share it.

use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant, SystemTime};

use axum::http::StatusCode;
use battleship_core::{ByPlayer, Player};
use tokio::sync::watch;
use tokio::time::timeout;

use super::live::Live;
use super::presence::Presence;
use super::refusal::{Json, Refusal};
use super::secret::Secret;

pub struct Game {
    id: Secret,
    tokens: ByPlayer<Secret>,
    /// Requests queue for this without holding a thread, so a costly game delays only itself.
    live: Arc<tokio::sync::Mutex<Live>>,
    presence: Mutex<ByPlayer<Presence>>,
    /// The version that was last stored.
    version: watch::Sender<u64>,
}

/// A request in progress. While it lasts, its player is not away.
pub struct Visit {
    pub game: Arc<Game>,
    /// `None` for a watcher.
    pub player: Option<Player>,
}

/// What a request for a newer state finds.
enum Sight {
    State(Json),
    /// Nothing new, and time alone changes nothing for this long.
    NothingFor(Duration),
}

/// Whole milliseconds since the Unix epoch. Setting the computer's clock does not move it.
pub fn now() -> Duration {
    static START: LazyLock<(Duration, Instant)> =
        LazyLock::new(|| (SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default(), Instant::now()));
    let (since_epoch, started) = *START;
    Duration::from_millis((since_epoch + started.elapsed()).as_millis() as u64)
}

/// Runs what may search or write on a thread apart from those that serve connections. It runs to its
/// end even if the client hangs up.
pub async fn off_thread<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
) -> Result<T, Refusal> {
    tokio::task::spawn_blocking(work).await.map_err(|error| Refusal::trouble(&error.into()))?
}

impl Game {
    pub fn new(id: Secret, live: Live) -> Self {
        let presence = |player| Presence::at_start(live.room().is_away(player), now());
        Self {
            id,
            tokens: live.file().tokens,
            presence: Mutex::new(ByPlayer::from_fn(presence)),
            version: watch::Sender::new(live.room().version()),
            live: Arc::new(live.into()),
        }
    }

    pub fn id(&self) -> Secret {
        self.id
    }

    pub fn token(&self, player: Player) -> Secret {
        self.tokens[player]
    }

    /// A request with `token`, or a watcher's.
    pub(super) fn visit(self: Arc<Self>, token: Option<&str>) -> Result<Visit, Refusal> {
        let player = token.map(|token| self.holder_of(token)).transpose()?;
        if let Some(player) = player {
            self.presence()[player].arrive();
        }
        Ok(Visit { game: self, player })
    }

    /// Notes that `player`, who had no token to send, is here.
    pub(super) fn welcome(&self, player: Player, now: Duration) {
        self.presence()[player].note_seen(now);
    }

    fn holder_of(&self, token: &str) -> Result<Player, Refusal> {
        let token = token.parse().ok();
        let holds = |&player: &Player| token.is_some_and(|token| self.tokens[player].is(token));
        let message = "that is not the token of a player in this game";
        let refusal = || Refusal::new(StatusCode::UNAUTHORIZED, "wrong_token", message);
        Player::ALL.into_iter().find(holds).ok_or_else(refusal)
    }

    /// Gives `work` the game as it now stands, and the time. Then wakes those who wait for a change.
    pub(super) async fn run<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&mut Live, Duration) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let mut live = Arc::clone(&self.live).lock_owned().await;
        let game = Arc::clone(self);
        off_thread(move || game.run_locked(&mut live, work)).await
    }

    /// As [`run`](Self::run), for what only reads. Most often that needs no other thread.
    pub(super) async fn read<T: Send + 'static>(
        self: &Arc<Self>,
        read: impl FnOnce(&Live, Duration) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let live = self.live.lock().await;
        let now = now();
        if live.is_up_to_date(self.who_is_away(now), now) {
            return Ok(read(&live, now));
        }
        drop(live);
        self.run(|live, now| Ok(read(live, now))).await
    }

    fn who_is_away(&self, now: Duration) -> ByPlayer<bool> {
        let presence = *self.presence();
        ByPlayer::from_fn(|player| presence[player].is_away(now))
    }

    /// Stores the game if it has not been. This blocks.
    pub(super) fn ensure_stored(&self) -> Result<(), Refusal> {
        self.run_locked(&mut self.live.blocking_lock(), |_, _| Ok(()))
    }

    fn run_locked<T>(
        &self,
        live: &mut Live,
        work: impl FnOnce(&mut Live, Duration) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let now = now();
        live.catch_up(self.who_is_away(now), now)?;
        let outcome = work(live, now);
        let version = live.room().version();
        self.version.send_if_modified(|known| std::mem::replace(known, version) != version);
        outcome
    }

    /// Reads the game, unless a request is using it.
    pub(super) fn peek<T>(&self, read: impl FnOnce(&Live) -> T) -> Option<T> {
        self.live.try_lock().ok().map(|live| read(&live))
    }

    /// The rematch, if there is one. This blocks.
    pub(super) fn next(&self) -> Option<Secret> {
        self.live.blocking_lock().file().latest.next
    }

    /// This blocks.
    pub fn is_over(&self) -> bool {
        self.live.blocking_lock().room().is_over()
    }

    /// Whether `player` is following the game, and has yet to be seen with its latest state.
    pub fn is_behind(&self, player: Player) -> bool {
        let version = *self.version.borrow();
        self.presence()[player].is_behind(version, now())
    }

    fn presence(&self) -> MutexGuard<'_, ByPlayer<Presence>> {
        self.presence.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The time until the clock runs out or a player goes away, if that is before `limit`.
    fn quiet_time(&self, live: &Live, now: Duration, limit: Duration) -> Duration {
        let absences = self.presence().into_array().map(|presence| presence.next_change(now));
        let changes = absences.into_iter().chain([live.room().deadline()]).flatten();
        changes.fold(limit, Duration::min).saturating_sub(now)
    }
}

impl Visit {
    pub async fn state(&self) -> Result<Json, Refusal> {
        let player = self.player;
        self.game.read(move |live, now| live.state(player, now)).await
    }

    /// The state, as soon as its version is past `known`, or after `patience`.
    pub async fn state_after(&self, known: u64, patience: Duration) -> Result<Json, Refusal> {
        let player = self.player;
        if let Some(player) = player {
            self.game.presence()[player].note_version(known);
        }
        let limit = now() + patience;
        let mut versions = self.game.version.subscribe();
        loop {
            let game = Arc::clone(&self.game);
            let look = move |live: &Live, now| {
                if live.room().version() > known || now >= limit {
                    Sight::State(live.state(player, now))
                } else {
                    Sight::NothingFor(game.quiet_time(live, now, limit))
                }
            };
            match self.game.read(look).await? {
                Sight::State(state) => return Ok(state),
                Sight::NothingFor(quiet) => _ = timeout(quiet, versions.changed()).await,
            }
        }
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        if let Some(player) = self.player {
            self.game.presence()[player].leave(now());
        }
    }
}
