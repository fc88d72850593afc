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
use crate::shared::screen::terminal;
use crate::shared::screen::theme::Look;
use app::App;

pub fn play(args: &Args, storage: Rc<Storage>) -> anyhow::Result<()> {
    let look = Look::new(args.display);
    let game = args.choose_a_game().then(|| storage.start(args)).transpose()?;
    let mut app = App::new(game, storage.choices_after(args), storage, look);
    let exit = terminal::run(&mut app, look);
    // Even a terminal that has gone away must not cost the battle.
    if let Some(farewell) = app.close()? {
        let _ = writeln!(io::stdout(), "{farewell}");
    }
    Ok(exit?.finish()?)
}
