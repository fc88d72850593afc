//! The full-screen game.
//!
//! A [`Screen`] is a state machine that knows nothing of the terminal: it takes [`Input`]s and
//! ticks, and draws on a [`Canvas`]. [`terminal::run`] connects one to the real thing.

mod app;
mod board;
mod canvas;
mod cell_size;
mod explosion;
mod fleet;
mod input;
mod layout;
mod menu;
mod replay;
mod reports;
mod sprites;
mod table;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod tile;

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::time::Instant;

use battleship_core::Game;

use super::names::Names;
use super::storage::Storage;
use super::{Args, DisplayOptions, start, wording};
use app::App;
use canvas::Canvas;
use input::Input;
use theme::Look;

trait Screen {
    fn draw(&mut self, canvas: &mut Canvas);

    /// Breaks when the player leaves.
    fn handle(&mut self, input: Input) -> ControlFlow<()>;

    /// When something is next to happen by itself. With `None`, the program sleeps until input.
    fn next_tick(&self) -> Option<Instant> {
        None
    }

    fn tick(&mut self) {}
}

pub fn play(args: &Args, storage: Storage) -> anyhow::Result<()> {
    let look = Look::new(args.display);
    let session = args.choose_a_game().then(|| start::from_flags(args)).transpose()?;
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
