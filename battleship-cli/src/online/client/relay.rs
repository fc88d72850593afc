//! The two threads behind a table: one waits for newer states, and one sends moves.

use std::sync::mpsc::Receiver;
use std::thread;
use std::time::{Duration, Instant};

use super::answers::{Failure, State};
use super::api::Api;
use super::retry;
use crate::play::{Request, Update, Updates};

/// The least time from one request for a state to the next: after a newer state, and after an
/// answer that should have been held back. No server can make the client spin.
const PACE: Duration = Duration::from_millis(20);
const IDLE_PACE: Duration = Duration::from_secs(1);

/// One failure may only be a connection that had gone stale, and is not worth a word.
const FAILURES_WORTH_TELLING: usize = 2;

#[derive(Clone)]
pub struct Relay {
    pub api: Api,
    pub updates: Updates,
    pub server: String,
    pub patience: Duration,
}

impl Relay {
    /// Passes on the states after `version` of `game`, and those of its rematches, whose IDs are
    /// given to `moved_on`.
    pub fn follow(self, mut game: String, version: u64, moved_on: impl Fn(&str)) {
        let mut known = Some(version);
        let mut last_rematch = None::<Instant>;
        loop {
            let asked = Instant::now();
            let State { snapshot, next } = match self.newer_state(&game, known) {
                Ok(state) => state,
                Err(failure) => return self.give_up(failure),
            };
            let version = snapshot.room.version();
            let is_newer = known != Some(version);
            if !self.updates.send(Update::State(snapshot)) {
                return;
            }
            known = Some(version);
            if let Some(next) = next {
                if let Some(then) = last_rematch {
                    pace(then, IDLE_PACE);
                }
                last_rematch = Some(Instant::now());
                moved_on(&next);
                game = next;
                known = None;
            } else {
                pace(asked, if is_newer { PACE } else { IDLE_PACE });
            }
        }
    }

    /// Sends each request until it is answered, always under one key, so that it is done once.
    pub fn send(self, requests: Receiver<Request>) {
        for request in requests {
            let key = match retry::new_key() {
                Ok(key) => key,
                Err(error) => {
                    self.updates.send(Update::Refused(error.to_string()));
                    continue;
                }
            };
            self.updates.send(match self.persist(|_| self.api.send(&request, &key)) {
                Ok(state) => Update::Done(state.snapshot),
                Err(Failure::Refused { message, .. }) => Update::Refused(message),
                Err(failure) => return self.give_up(failure),
            });
        }
    }

    fn newer_state(&self, game: &str, known: Option<u64>) -> Result<State, Failure> {
        self.persist(|failures| {
            // After a failure any state is news, as it shows that the server is back.
            let state = self.api.state(game, known.filter(|_| failures == 0))?;
            if Some(state.snapshot.room.version()) < known {
                return Err(Failure::Unanswered("it has gone back to an earlier state".into()));
            }
            Ok(state)
        })
    }

    fn persist(&self, attempt: impl Fn(usize) -> Result<State, Failure>) -> Result<State, Failure> {
        retry::persist(self.patience, |failures| {
            let result = attempt(failures);
            let is_unanswered = matches!(result, Err(Failure::Unanswered(_)));
            if is_unanswered && failures + 1 >= FAILURES_WORTH_TELLING {
                self.updates.send(Update::Interrupted);
            }
            result
        })
    }

    fn give_up(&self, failure: Failure) {
        let server = &self.server;
        let seconds = self.patience.as_secs();
        self.updates.send(Update::Lost(match failure {
            Failure::Refused { message, .. } => format!("{server} refuses to go on: {message}"),
            Failure::Unanswered(cause) => format!("gave up on {server} after {seconds} s: {cause}"),
        }));
    }
}

/// Waits until `interval` has passed since `then`.
fn pace(then: Instant, interval: Duration) {
    thread::sleep(interval.saturating_sub(then.elapsed()));
}
