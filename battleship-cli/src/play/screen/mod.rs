//! The full-screen game.

mod app;
mod game;
mod menu;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::rc::Rc;

use super::args::Args;
use super::storage::Storage;
use super::table::Table;
use crate::shared::display::DisplayOptions;
use crate::shared::screen::terminal;
use crate::shared::screen::theme::Look;
use app::App;

pub fn play(args: &Args, storage: Rc<Storage>) -> anyhow::Result<()> {
    let look = Look::new(args.display);
    let game = args.choose_a_game().then(|| storage.start(args)).transpose()?;
    show(App::new(game, storage.choices_after(args), storage, look), look)
}

pub fn play_connected(table: Table, display: DisplayOptions) -> anyhow::Result<()> {
    let look = Look::new(display);
    show(App::without_menu(table, look), look)
}

fn show(mut app: App, look: Look) -> anyhow::Result<()> {
    let exit = terminal::run(&mut app, look);
    // Even a terminal that has gone away must not cost the battle.
    if let Some(farewell) = app.close()? {
        let _ = writeln!(io::stdout(), "{farewell}");
    }
    Ok(exit?.finish()?)
}
