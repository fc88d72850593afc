//! `battleship play`
//!
//! Line mode and the full screen each give commands to a [`table::Table`], and draw its state.

mod args;
#[cfg(feature = "tui")]
mod choices;
mod command;
pub mod forget;
mod line;
mod messages;
#[cfg(feature = "tui")]
mod screen;
mod start;
mod storage;
mod table;
mod typed_move;

use std::rc::Rc;

pub use args::Args;
use storage::Storage;
use table::Table;

use crate::shared::console;

pub fn run(args: &Args) -> anyhow::Result<()> {
    let storage = Rc::new(Storage::for_user(args, console::is_interactive()));
    #[cfg(feature = "tui")]
    if args.display.is_full_screen() {
        return screen::play(args, storage);
    }
    let game = storage.start(args)?;
    #[cfg(feature = "tui")]
    storage.choices_after(args);
    let waiting = if args.choose_a_game() { Vec::new() } else { storage.waiting(None) };
    line::play(Table::new(game, storage), &waiting)
}
