//! The way between the menu and a game.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Instant;

use battleship_core::session::Session;

use super::canvas::Canvas;
use super::game::{GameScreen, Leaving};
use super::input::Input;
use super::interface::Screen;
use super::menu::{Choice, Menu};
use super::theme::Look;
use crate::play::storage::Storage;

pub struct App {
    /// It keeps its settings while a game is on.
    menu: Menu,
    game: Option<GameScreen>,
    storage: Storage,
    look: Look,
    /// Where the battle was saved on quitting.
    kept: Option<PathBuf>,
}

impl App {
    /// Opens on `session`, or on the menu if there is none.
    pub fn new(session: Option<Session>, storage: Storage, look: Look) -> Self {
        let game = session.map(|session| GameScreen::new(session, storage.clone(), look));
        Self { menu: Menu::new(storage.clone()), game, storage, look, kept: None }
    }

    /// Keeps a battle that was interrupted. Returns where the last battle was kept, if it was.
    pub fn close(self) -> anyhow::Result<Option<PathBuf>> {
        self.game.map_or(Ok(self.kept), |game| self.storage.keep_or_print(game.session()))
    }
}

impl Screen for App {
    fn draw(&mut self, canvas: &mut Canvas) {
        match &mut self.game {
            Some(game) => game.draw(canvas),
            None => self.menu.draw(canvas),
        }
    }

    fn handle(&mut self, input: Input) -> ControlFlow<()> {
        if let Some(game) = &mut self.game {
            match game.handle(input) {
                None => {}
                Some(Leaving::ToMenu) => {
                    self.menu.return_from(game.session());
                    self.game = None;
                }
                Some(Leaving::Quit { kept }) => {
                    (self.game, self.kept) = (None, kept);
                    return ControlFlow::Break(());
                }
            }
        } else {
            match self.menu.handle(&input) {
                None => {}
                Some(Choice::Play(session)) => {
                    self.game = Some(GameScreen::new(*session, self.storage.clone(), self.look));
                }
                Some(Choice::Quit) => return ControlFlow::Break(()),
            }
        }
        ControlFlow::Continue(())
    }

    fn next_tick(&self) -> Option<Instant> {
        self.game.as_ref()?.next_tick()
    }

    fn tick(&mut self) {
        if let Some(game) = &mut self.game {
            game.tick();
        }
    }
}
