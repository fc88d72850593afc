//! The way between the menu, a game and a review.

use std::ops::ControlFlow;
use std::rc::Rc;
use std::time::Instant;

use battleship_core::session::Stage;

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
    /// A game on a server has none.
    menu: Option<(Menu, Rc<Storage>)>,
    game: Option<GameScreen>,
    review: Option<ReplayScreen>,
    look: Look,
}

impl App {
    /// Opens on `game`, or on the menu if there is none.
    pub fn new(game: Option<OpenGame>, choices: Choices, storage: Rc<Storage>, look: Look) -> Self {
        let menu = Menu::new(choices, Rc::clone(&storage));
        let mut app = Self { menu: Some((menu, storage)), game: None, review: None, look };
        if let Some(game) = game {
            app.open(game);
        }
        app
    }

    pub fn without_menu(table: Table, look: Look) -> Self {
        Self { menu: None, game: Some(GameScreen::new(table, look)), review: None, look }
    }

    /// Keeps a battle that was interrupted. Returns what to say of where the last game is kept.
    pub fn close(self) -> anyhow::Result<Option<String>> {
        self.game.map_or(Ok(None), GameScreen::close)
    }

    fn open(&mut self, game: OpenGame) {
        let Some((_, storage)) = &self.menu else { return };
        let table = Table::new(game, Rc::clone(storage));
        self.game = Some(GameScreen::new(table, self.look));
    }
}

impl Screen for App {
    fn draw(&mut self, canvas: &mut Canvas) {
        if let Some(review) = &mut self.review {
            review.draw(canvas);
        } else if let Some(game) = &mut self.game {
            game.draw(canvas);
        } else if let Some((menu, _)) = &self.menu {
            menu.draw(canvas);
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
                    let Some((menu, _)) = &mut self.menu else { return ControlFlow::Break(()) };
                    menu.return_from(game.table().state());
                    self.game = None;
                }
                Some(Leaving::Quit) => return ControlFlow::Break(()),
            }
        } else if let Some((menu, _)) = &mut self.menu {
            match menu.handle(&input) {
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

    fn wake_by(&self, wake: impl Fn() + Send + Sync + 'static) {
        if let Some(game) = &self.game {
            game.table().wake_by(wake);
        }
    }

    fn hear(&mut self) -> ControlFlow<()> {
        let Some(game) = &mut self.game else { return ControlFlow::Continue(()) };
        if game.hear().is_some() {
            return ControlFlow::Break(());
        }
        // A rematch has begun, and its clock may be running.
        if game.table().state().stage() != Stage::Over {
            self.review = None;
        }
        ControlFlow::Continue(())
    }

    fn wants_mouse(&self) -> bool {
        !self.game.as_ref().is_some_and(GameScreen::is_inviting)
    }
}
