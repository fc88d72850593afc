//! What a table tells a frontend.

use battleship_core::Record;
use battleship_core::session::Event;

/// What came of a command, or of the other player's doing, for a frontend to show in its own way.
pub enum News {
    /// Another game is on the table.
    Opened,
    /// It is the next person's go, or the next stage of setting up.
    Seated,
    /// A ship was placed, moved or taken off.
    Arranged,
    Event(Event),
    Note(#[cfg_attr(not(feature = "tui"), expect(dead_code, reason = "no colour"))] Tone, String),
    /// Who is there, or what is awaited, has changed. It is for a frontend that has no status line.
    Status(Option<String>),
    /// The line means nothing at this stage.
    Unknown,
    Help,
    /// The state's hint is wanted.
    Hint,
    /// The host wants to see the invitation again.
    Invitation,
    /// The review of this game is wanted.
    Review(Box<Record>),
    Quit,
}

#[derive(Clone, Copy)]
pub enum Tone {
    Plain,
    Done,
    Trouble,
}
