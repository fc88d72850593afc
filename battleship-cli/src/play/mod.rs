//! `battleship play`
//!
//! Both frontends turn what the player does into a move, and draw the core's session that results.

mod args;
pub mod chart;
mod command;
mod console;
mod exit;
pub mod forget;
mod hint;
pub mod line;
pub mod names;
pub mod review;
#[cfg(feature = "tui")]
pub mod screen;
mod start;
mod storage;
mod typed_move;
mod wasted;
pub mod wording;

pub use args::{Args, DisplayOptions};
use storage::Storage;

pub fn run(args: &Args) -> anyhow::Result<()> {
    let storage = Storage::for_user(args, console::is_interactive());
    #[cfg(feature = "tui")]
    if args.display.is_full_screen() {
        return screen::play(args, storage);
    }
    line::play(storage.start(args)?, storage, args)
}
