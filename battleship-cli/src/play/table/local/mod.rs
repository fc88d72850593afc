//! A game that is played on this computer.

mod keeping;

use std::rc::Rc;

use anyhow::anyhow;
use battleship_core::session::{Move, MoveError, SeatState, Stage};
use battleship_core::{Coordinates, Record};

use super::news::{News, Tone};
use crate::play::command::Command;
use crate::play::messages;
use crate::play::start::OpenGame;
use crate::play::storage::{Remark, Storage};
use crate::shared::wording;

/// A session, and what is kept of it.
pub struct LocalGame {
    game: OpenGame,
    state: SeatState,
    storage: Rc<Storage>,
    pub news: Vec<News>,
    /// In piped play, the battle that was last left for another.
    set_aside: Option<Record>,
    /// The command that was refused as it would lose a game, and the game as it then stood.
    warned: Option<(Command, Record)>,
    /// What to say on leaving, of where the game is kept.
    farewell: Option<String>,
    has_quit: bool,
}

impl LocalGame {
    pub fn new(game: OpenGame, storage: Rc<Storage>) -> Self {
        let mut local = Self {
            state: game.session.state(),
            game,
            storage,
            news: Vec::new(),
            set_aside: None,
            warned: None,
            farewell: None,
            has_quit: false,
        };
        local.announce_game();
        local
    }

    pub fn state(&self) -> &SeatState {
        &self.state
    }

    pub fn coordinates(&self) -> Coordinates {
        self.game.coordinates
    }

    pub fn header(&self) -> [String; 3] {
        messages::header(&self.state, self.game.session.seed())
    }

    pub fn record(&self) -> Record {
        self.game.record()
    }

    /// Carries out a command that depends on where the game is played.
    pub fn obey(&mut self, command: Command) -> anyhow::Result<()> {
        match command {
            Command::Forget => {
                let done = self.storage.forget_in_game(&mut self.game.session)?;
                self.tell(News::Note(Tone::Done, done));
            }
            Command::Cheat if self.state.computer().is_some() => self.switch(&command)?,
            Command::NewGame | Command::Continue(_) => self.switch(&command)?,
            Command::Save(path) => self.save(path)?,
            Command::Quit => self.quit()?,
            Command::Play(action) if action != Move::CallOff => self.play(action)?,
            _ => self.news.push(News::Unknown),
        }
        Ok(())
    }

    pub fn play_computer(&mut self) -> bool {
        let Some(event) = self.game.session.play_computer() else { return false };
        self.tell(News::Event(event));
        true
    }

    /// Makes a move. A refusal is put in the terms of the keyboard.
    fn play(&mut self, action: Move) -> anyhow::Result<()> {
        let changes_seat = matches!(action, Move::Ready | Move::TakeOver);
        let event = self.game.session.play(action).map_err(|error| match error {
            MoveError::AwaitsHandOver(player) => {
                anyhow!("{} must take over first", self.state.names()[player])
            }
            MoveError::AwaitsShip(_) => anyhow!("{error}, or type R to place at random"),
            _ => error.into(),
        })?;
        self.tell(match event {
            Some(event) => News::Event(event),
            None if changes_seat => News::Seated,
            None => News::Arranged,
        });
        Ok(())
    }

    fn announce_game(&mut self) {
        self.tell(News::Opened);
        if let Some(warning) = self.game.warning.take() {
            self.news.push(News::Note(Tone::Trouble, warning));
        }
        self.remark(self.storage.greeting(&self.game.session));
        self.news.push(News::Seated);
    }

    /// Passes on a change to the game. Every change comes through here.
    fn tell(&mut self, news: News) {
        self.state = self.game.session.state();
        let has_just_ended = matches!(news, News::Event(_)) && self.state.stage() == Stage::Over;
        self.news.push(news);
        if has_just_ended {
            self.finish();
        }
    }

    fn remark(&mut self, remark: Remark) {
        match remark {
            Ok(None) => {}
            Ok(Some(text)) => self.news.push(News::Note(Tone::Plain, text)),
            Err(error) => self.news.push(News::Note(Tone::Trouble, wording::trouble(&error))),
        }
    }
}
