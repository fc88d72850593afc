//! The full-screen game.
//!
//! An [`interface::Screen`] is a state machine that knows nothing of the terminal: it takes inputs
//! and ticks, and draws on a canvas. [`terminal::run`] connects one to the real thing.

mod app;
mod board;
mod canvas;
mod cell_size;
mod explosion;
mod fleet;
mod game;
mod input;
mod interface;
mod layout;
mod menu;
mod replay;
mod reports;
mod sprites;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod tile;

use std::io::{self, Write};

use battleship_core::Game;

use super::names::Names;
use super::storage::Storage;
use super::{Args, DisplayOptions, wording};
use app::App;
use theme::Look;

pub fn play(args: &Args, storage: Storage) -> anyhow::Result<()> {
    let look = Look::new(args.display);
    let session = args.choose_a_game().then(|| storage.start(args)).transpose()?;
    let mut app = App::new(session, storage, look);
    let exit = terminal::run(&mut app, look);
    // Even a terminal that has gone away must not cost the battle.
    let kept = app.close()?;
    if let Some(path) = kept {
        let _ = writeln!(io::stdout(), "{}", wording::kept(&path));
    }
    Ok(exit?.finish()?)
}

pub fn replay(game: Game, names: Names, display: DisplayOptions) -> anyhow::Result<()> {
    let look = Look::new(display);
    Ok(terminal::run(&mut replay::Replay::new(game, names, look), look)?.finish()?)
}
