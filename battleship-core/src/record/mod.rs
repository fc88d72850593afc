mod error;
mod forfeit;
mod note;
mod read;
mod write;

use alloc::collections::BTreeMap;
use alloc::string::String;

pub use error::{RecordError, RecordProblem};

use crate::game::Game;

/// The newest format that this version reads, and the one that it writes.
const FORMAT: u32 = 1;

/// A game as text, with any notes that a program keeps beside it: a save, a replay or a bug report.
///
/// A record holds the fleets and shots themselves, so it never depends on a preset or a strategy
/// staying as it is. Reading one plays it through and checks every line. Where no notes are
/// wanted, [`Game`] has the same `Display` and `FromStr`.
///
/// ```
/// use battleship_core::{Player, Record};
///
/// let mut record: Record = "
///     battleship 1
///     rules classic board=3x3 fleet=sloop:2
///     fleet 1 A1-A2
///     fleet 2 B3-C3
///     B3 hit
///     C1              # the result may be left out
///     C3 sunk sloop
/// ".parse()?;
/// assert_eq!(record.game().winner(), Some(Player::One));
///
/// record.set_note("event", "Office cup, round #2");
/// let reread: Record = record.to_string().parse()?;
/// assert_eq!(reread.note("event"), Some("Office cup, round #2"));
/// # Ok::<(), battleship_core::RecordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Record {
    game: Game,
    notes: BTreeMap<String, String>,
}

impl Record {
    /// A record of `game`, with no notes.
    pub fn new(game: Game) -> Self {
        Self { game, notes: BTreeMap::new() }
    }

    /// The game, as it stood after the last shot.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Gives up the game and drops the notes.
    pub fn into_game(self) -> Game {
        self.game
    }

    /// The note under `key`, in any letter case. It may hold any character, so escape it before
    /// it reaches a terminal.
    pub fn note(&self, key: &str) -> Option<&str> {
        self.notes.get(&key.to_lowercase()).map(String::as_str)
    }

    /// Every note's key and text, in order of key.
    pub fn notes(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.notes.iter().map(|(key, text)| (key.as_str(), text.as_str()))
    }

    /// Keeps `text` under `key`, in place of any earlier note. Any text survives the round trip.
    pub fn set_note(&mut self, key: &str, text: impl Into<String>) {
        self.notes.insert(key.to_lowercase(), text.into());
    }
}
