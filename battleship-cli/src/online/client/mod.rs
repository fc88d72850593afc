//! The terminal's way to a server.

mod answers;
mod api;
mod link;
mod relay;
mod retry;
mod tls;

use std::thread;
use std::time::Duration;

use anyhow::{anyhow, bail};

use crate::play::{Connection, Snapshot, Venue};
use answers::Failure;
use api::Api;
pub use link::{Link, is_game_id};
use relay::Relay;
pub use retry::new_key;

/// How long a connection that is lost in mid-game is tried for, in seconds, unless a flag says.
pub const USUAL_PATIENCE: u32 = 120;

/// How long a server is tried for before play begins. A wrong link should not take long.
const FIRST_PATIENCE: Duration = Duration::from_secs(2);

/// The longest chain of rematches that is followed before play begins.
const MOST_REMATCHES: usize = 200;

/// Someone who watches, until they are [seated](Self::seated).
pub struct Client {
    api: Api,
    server: String,
}

impl Client {
    pub fn new(link: &Link) -> anyhow::Result<Self> {
        Ok(Self { api: Api::new(link)?, server: link.server.clone() })
    }

    pub fn seated(self, token: String) -> Self {
        Self { api: self.api.seated(token), ..self }
    }

    /// Takes the free seat, and returns its token. The same `key` gets the same token again.
    pub fn join(&self, game: &str, name: &str, key: &str) -> anyhow::Result<String> {
        self.ask(|| self.api.join(game, name, key))
    }

    /// Fails unless the server has this game.
    pub fn find(&self, game: &str) -> anyhow::Result<()> {
        self.ask(|| self.api.state(game, None)).map(drop)
    }

    /// The state of `game`, or of its latest rematch.
    pub fn latest(&self, game: &str) -> anyhow::Result<Snapshot> {
        let mut game = game.to_owned();
        for _ in 0..=MOST_REMATCHES {
            let state = self.ask(|| self.api.state(&game, None))?;
            match state.next {
                Some(next) => game = next,
                None => return Ok(*state.snapshot),
            }
        }
        bail!("that game has had more rematches than the limit of {MOST_REMATCHES}")
    }

    /// Keeps a table in touch from `first` on. `moved_on` is given the ID of each rematch.
    pub fn connect(
        self,
        first: Snapshot,
        venue: Venue,
        moved_on: impl Fn(&str) + Send + 'static,
    ) -> anyhow::Result<Connection> {
        let game = first.game.clone();
        let version = first.room.version();
        let patience = venue.patience;
        let (connection, updates, requests) = Connection::open(first, venue);
        let follower = Relay { api: self.api, updates, server: self.server, patience };
        let sender = follower.clone();
        thread::Builder::new().spawn(move || follower.follow(game, version, moved_on))?;
        thread::Builder::new().spawn(move || sender.send(requests))?;
        Ok(connection)
    }

    fn ask<T>(&self, attempt: impl Fn() -> Result<T, Failure>) -> anyhow::Result<T> {
        retry::persist(FIRST_PATIENCE, |_| attempt()).map_err(|failure| self.explain(failure))
    }

    fn explain(&self, failure: Failure) -> anyhow::Error {
        let server = &self.server;
        match failure {
            Failure::Unanswered(cause) => anyhow!(
                "could not reach a game at {server}: {cause}. Check the link, and that its host \
                 is running and can be reached from here"
            ),
            Failure::Refused { kind, message } => match kind.as_str() {
                "seat_taken" => anyhow!(
                    "both seats are taken. To watch, add --watch. If one is yours, and the \
                     server has a new address, add --moved"
                ),
                "no_such_game" => anyhow!("{server} has no such game; ask for a new link"),
                _ => anyhow!("{server} refuses: {message}"),
            },
        }
    }
}
