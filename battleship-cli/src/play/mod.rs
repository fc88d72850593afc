//! `battleship play`
//!
//! Line mode and the full screen each give commands to a [`table::Table`], and draw its state.

mod args;
#[cfg(feature = "tui")]
mod choices;
mod command;
#[cfg_attr(not(feature = "online"), expect(dead_code, reason = "only a client makes one"))]
mod connection;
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
pub use connection::Connection;
#[cfg(feature = "online")]
pub use connection::{Invitation, Request, Snapshot, Update, Updates, Venue};
use storage::Storage;
use table::Table;

use crate::shared::console;
use crate::shared::display::DisplayOptions;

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

/// Plays or watches a game on a server.
#[cfg_attr(not(feature = "online"), expect(dead_code, reason = "only a client calls it"))]
pub fn run_connected(connection: Connection, display: DisplayOptions) -> anyhow::Result<()> {
    let args = Args { display, ..Args::default() };
    let storage = Rc::new(Storage::for_user(&args, console::is_interactive()));
    let table = Table::connected(connection, display.cells.resolve(), storage);
    #[cfg(feature = "tui")]
    if display.is_full_screen() {
        return screen::play_connected(table, display);
    }
    line::play(table, &[])
}

/// The name that the menu was last left with, if it had one.
#[cfg(feature = "online")]
pub fn last_name() -> Option<String> {
    #[cfg(feature = "tui")]
    {
        let args = Args::default();
        let choices = Storage::for_user(&args, false).choices_after(&args);
        crate::shared::names::check(&choices.names[battleship_core::Player::One]).ok()
    }
    #[cfg(not(feature = "tui"))]
    None
}
