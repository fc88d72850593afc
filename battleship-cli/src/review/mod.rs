//! Looking back at a game: `battleship review` and `battleship replay`.
//!
//! `play` shows a review after a game, and uses only what is exported here.

mod chart;
mod collection;
mod command;
mod progress;
mod replay;
#[cfg(feature = "tui")]
mod screen;
mod summaries;
mod text;

pub use command::{Args, run};
pub use progress::showing_progress;
pub use replay::{ReplayArgs, replay};
#[cfg(feature = "tui")]
pub use screen::ReplayScreen;
pub use text::by_player;
