//! What passes between a table and the client that speaks to a server for it.

use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use battleship_core::session::{NamedMove, RoomState};

/// The client waits while so many updates are unread, so that no server can fill the memory.
const MOST_UNREAD: usize = 64;

type Wake = Arc<OnceLock<Box<dyn Fn() + Send + Sync>>>;

/// A state as it came from the server, with its text made safe to show.
pub struct Snapshot {
    /// The game's ID. A rematch has another.
    pub game: String,
    pub room: RoomState,
    /// When its clock was read.
    pub taken: Instant,
}

/// What is asked of the game with that ID.
pub enum Request {
    Move(String, NamedMove),
    Rematch(String),
}

pub enum Update {
    /// How things stand. With another game's ID, a rematch has begun.
    State(Box<Snapshot>),
    /// The request was carried out.
    Done(Box<Snapshot>),
    /// The request was refused, for this reason.
    Refused(String),
    /// The server can't be reached, and the client is trying again.
    Interrupted,
    /// The client has given up, for this reason.
    Lost(String),
}

/// What a host has to tell their friend.
pub struct Invitation {
    pub link: String,
    /// Who can reach it, and the like.
    #[cfg_attr(
        all(feature = "online", not(feature = "tui")),
        expect(dead_code, reason = "only a full screen hides what `host` has printed")
    )]
    pub advice: Vec<String>,
}

/// A seat at a server, as the player is told of it.
pub struct Venue {
    /// The server's name or address.
    pub server: String,
    /// Something to say once, on sitting down.
    pub greeting: Option<String>,
    /// The command that leads back to this seat.
    pub way_back: String,
    pub invitation: Option<Invitation>,
    /// How long the client goes on trying after an interruption.
    pub patience: Duration,
}

/// The table's end.
pub struct Connection {
    pub(super) first: Snapshot,
    pub(super) venue: Venue,
    pub(super) line: Line,
}

pub(super) struct Line {
    pub requests: Sender<Request>,
    pub updates: Receiver<Update>,
    pub wake: Wake,
}

/// The client's end.
#[derive(Clone)]
pub struct Updates {
    sender: SyncSender<Update>,
    wake: Wake,
}

impl Connection {
    /// Returns both ends: a client sends its updates, and carries out the requests one by one.
    pub fn open(first: Snapshot, venue: Venue) -> (Self, Updates, Receiver<Request>) {
        let (requests, requested) = mpsc::channel();
        let (sender, updates) = mpsc::sync_channel(MOST_UNREAD);
        let wake = Wake::default();
        let line = Line { requests, updates, wake: Arc::clone(&wake) };
        (Self { first, venue, line }, Updates { sender, wake }, requested)
    }
}

impl Updates {
    /// Returns whether the table is still there.
    pub fn send(&self, update: Update) -> bool {
        let is_sent = self.sender.send(update).is_ok();
        if let Some(wake) = self.wake.get() {
            wake();
        }
        is_sent
    }
}
