//! The way between the menu and a game.

use battleship_core::session::Session;

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Instant;

use super::Screen;
use super::canvas::Canvas;
use super::input::Input;
use super::menu::{Choice, Menu};
use super::table::{Departure, Table};
use super::theme::Look;
use crate::play::storage::Storage;

pub struct App {
    /// It keeps its settings while a game is on.
    menu: Menu,
    table: Option<Table>,
    storage: Storage,
    look: Look,
    /// Where the battle was saved on quitting.
    kept: Option<PathBuf>,
}

impl App {
    /// Opens on `session`, or on the menu if there is none.
    pub fn new(session: Option<Session>, storage: Storage, look: Look) -> Self {
        let table = session.map(|session| Table::new(session, storage.clone(), look));
        Self { menu: Menu::new(storage.clone()), table, storage, look, kept: None }
    }

    /// Storage a battle that was interrupted. Returns where the last battle was kept, if it was.
    pub fn close(self) -> anyhow::Result<Option<PathBuf>> {
        self.table.map_or(Ok(self.kept), |table| self.storage.rescue(table.session()))
    }
}

impl Screen for App {
    fn draw(&mut self, canvas: &mut Canvas) {
        match &mut self.table {
            Some(table) => table.draw(canvas),
            None => self.menu.draw(canvas),
        }
    }

    fn handle(&mut self, input: Input) -> ControlFlow<()> {
        if let Some(table) = &mut self.table {
            match table.handle(input) {
                None => {}
                Some(Departure::ToMenu) => {
                    self.table = None;
                    self.menu.look_for_unfinished();
                }
                Some(Departure::Quit { kept }) => {
                    (self.table, self.kept) = (None, kept);
                    return ControlFlow::Break(());
                }
            }
        } else {
            match self.menu.handle(&input) {
                None => {}
                Some(Choice::Play(session)) => {
                    self.table = Some(Table::new(*session, self.storage.clone(), self.look));
                }
                Some(Choice::Quit) => return ControlFlow::Break(()),
            }
        }
        ControlFlow::Continue(())
    }

    fn next_tick(&self) -> Option<Instant> {
        self.table.as_ref()?.next_tick()
    }

    fn tick(&mut self) {
        if let Some(table) = &mut self.table {
            table.tick();
        }
    }
}
