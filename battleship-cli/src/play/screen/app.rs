//! The way between the menu, a game and a review.

use std::ops::ControlFlow;
use std::rc::Rc;
use std::time::Instant;

use super::game::{GameScreen, Leaving};
use super::menu::{Choice, Menu};
use crate::play::choices::Choices;
use crate::play::start::OpenGame;
use crate::play::storage::Storage;
use crate::play::table::Table;
use crate::review::ReplayScreen;
use crate::shared::screen::canvas::Canvas;
use crate::shared::screen::input::Input;
use crate::shared::screen::interface::Screen;
use crate::shared::screen::theme::Look;

/// A review lies over a game, and a game over the menu. The top one has the window and the keys.
pub struct App {
    menu: Menu,
    game: Option<GameScreen>,
    review: Option<ReplayScreen>,
    storage: Rc<Storage>,
    look: Look,
}

impl App {
    /// Opens on `game`, or on the menu if there is none.
    pub fn new(game: Option<OpenGame>, choices: Choices, storage: Rc<Storage>, look: Look) -> Self {
        let menu = Menu::new(choices, Rc::clone(&storage));
        let mut app = Self { menu, game: None, review: None, storage, look };
        if let Some(game) = game {
            app.open(game);
        }
        app
    }

    /// Keeps a battle that was interrupted. Returns what to say of where the last game is kept.
    pub fn close(self) -> anyhow::Result<Option<String>> {
        self.game.map_or(Ok(None), GameScreen::close)
    }

    fn open(&mut self, game: OpenGame) {
        let table = Table::new(game, Rc::clone(&self.storage));
        self.game = Some(GameScreen::new(table, self.look));
    }
}

impl Screen for App {
    fn draw(&mut self, canvas: &mut Canvas) {
        match (&mut self.review, &mut self.game) {
            (Some(review), _) => review.draw(canvas),
            (None, Some(game)) => game.draw(canvas),
            (None, None) => self.menu.draw(canvas),
        }
    }

    fn handle(&mut self, input: Input) -> ControlFlow<()> {
        if let Some(review) = &mut self.review {
            if review.handle(input).is_break() {
                self.review = None;
            }
        } else if let Some(game) = &mut self.game {
            match game.handle(input) {
                None => {}
                Some(Leaving::ToReview(record)) => {
                    let coordinates = game.table().coordinates();
                    self.review = Some(ReplayScreen::reviewing(&record, coordinates, self.look));
                }
                Some(Leaving::ToMenu) => {
                    self.menu.return_from(game.table().state());
                    self.game = None;
                }
                Some(Leaving::Quit) => return ControlFlow::Break(()),
            }
        } else {
            match self.menu.handle(&input) {
                None => {}
                Some(Choice::Play(game)) => self.open(*game),
                Some(Choice::Review(record, coordinates)) => {
                    self.review = Some(ReplayScreen::reviewing(&record, coordinates, self.look));
                }
                Some(Choice::Quit) => return ControlFlow::Break(()),
            }
        }
        ControlFlow::Continue(())
    }

    fn next_tick(&self) -> Option<Instant> {
        match &self.review {
            Some(review) => review.next_tick(),
            None => self.game.as_ref()?.next_tick(),
        }
    }

    fn tick(&mut self) {
        match (&mut self.review, &mut self.game) {
            (Some(review), _) => review.tick(),
            (None, Some(game)) => game.tick(),
            (None, None) => {}
        }
    }
}
