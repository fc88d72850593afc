//! The one place where commands are carried out, for line mode and the full screen alike.

mod firing;
mod keeping;

use std::rc::Rc;
use std::time::Duration;

use anyhow::{anyhow, ensure};
use battleship_core::session::{Event, Move, MoveError, SeatState, Stage};
use battleship_core::{Cell, Coordinates, Record};

use super::command::{self, Command};
use super::messages;
use super::start::OpenGame;
use super::storage::{Remark, Storage};
use crate::shared::wording;

/// How long the keyboard must be still before a hand-over can be passed. It is longer than a held
/// key takes to repeat, so that whoever has just moved can't uncover the other's fleet by accident.
pub const HAND_OVER_PAUSE: Duration = Duration::from_millis(700);

/// What came of a command, for a frontend to show in its own way.
pub enum News {
    /// Another game is on the table.
    Opened,
    /// It is the next person's go, or the next stage of setting up.
    Seated,
    /// A ship was placed, moved or taken off.
    Arranged,
    Event(Event),
    Note(#[cfg_attr(not(feature = "tui"), expect(dead_code, reason = "no colour"))] Tone, String),
    /// The line means nothing at this stage.
    Unknown,
    Help,
    /// The state's hint is wanted.
    Hint,
    /// The review of this game is wanted.
    Review(Box<Record>),
    Quit,
}

#[derive(Clone, Copy)]
pub enum Tone {
    Plain,
    Done,
    Trouble,
}

/// A shot or volley that is held back until the next command.
struct WastedShot {
    cells: Vec<Cell>,
    /// The first of them that is proven water.
    water: Cell,
}

/// A game, and what is kept of it. Only the seat's state can be seen from outside.
pub struct Table {
    game: OpenGame,
    state: SeatState,
    storage: Rc<Storage>,
    news: Vec<News>,
    /// The shot that the player has been asked to confirm.
    wasted: Option<WastedShot>,
    /// In piped play, the battle that was last left for another.
    set_aside: Option<Record>,
    /// The command that was refused as it would lose a game, and the game as it then stood.
    warned: Option<(Command, Record)>,
    /// What to say on leaving, of where the game is kept.
    farewell: Option<String>,
    has_quit: bool,
}

impl Table {
    pub fn new(game: OpenGame, storage: Rc<Storage>) -> Self {
        let mut table = Self {
            state: game.session.state(),
            game,
            storage,
            news: Vec::new(),
            wasted: None,
            set_aside: None,
            warned: None,
            farewell: None,
            has_quit: false,
        };
        table.announce_game();
        table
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

    /// What has happened since this was last called.
    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    /// What `line` would mean now.
    pub fn read(&self, line: &str) -> anyhow::Result<Command> {
        command::parse(line, &self.state, self.coordinates())
    }

    /// Reads a line as a command. One that is refused also withdraws any question.
    pub fn accept(&mut self, line: &str) -> Option<Command> {
        match self.read(line) {
            Ok(command) => Some(command),
            Err(error) => {
                self.withdraw_question();
                self.refuse(&error);
                None
            }
        }
    }

    pub fn run(&mut self, command: Command) {
        if let Err(error) = self.obey(command) {
            self.refuse(&error);
        }
    }

    /// Fires the computer's next shot or volley, and returns whether it had one to fire.
    pub fn play_computer(&mut self) -> bool {
        let Some(event) = self.game.session.play_computer() else { return false };
        self.tell(News::Event(event));
        true
    }

    pub fn finish_computer_turn(&mut self) {
        while self.play_computer() {}
    }

    fn obey(&mut self, command: Command) -> anyhow::Result<()> {
        let asked = self.wasted.take();
        let is_hand_over = matches!(self.state.stage(), Stage::HandOver(_));
        // In a script, a stray empty line must not start the battle.
        let may_start = self.state.is_fleet_ready() && self.storage.is_interactive();
        match command {
            Command::Blank if is_hand_over => self.play(Move::TakeOver)?,
            Command::Blank if may_start => self.play(Move::Ready)?,
            Command::Blank | Command::Unknown => self.news.push(News::Unknown),
            Command::Comment | Command::Confirm(false) => {}
            Command::Confirm(true) => self.fire_anyway(asked)?,
            Command::Help => self.news.push(News::Help),
            Command::Hint => {
                // The size of a volley is not known before the computer has fired.
                self.finish_computer_turn();
                self.news.push(News::Hint);
            }
            Command::Review => self.review()?,
            Command::Forget => {
                let done = self.storage.forget_in_game(&mut self.game.session)?;
                self.tell(News::Note(Tone::Done, done));
            }
            Command::NewGame | Command::Cheat | Command::Continue(_) => self.switch(&command)?,
            Command::Save(path) => self.save(path)?,
            Command::Quit => self.quit()?,
            Command::Play(Move::Fire(cells)) => self.fire(cells, asked.as_ref())?,
            Command::Play(action) => self.play(action)?,
        }
        Ok(())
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

    /// Before the end, a review would be a hint.
    fn review(&mut self) -> anyhow::Result<()> {
        ensure!(self.state.stage() == Stage::Over, "a game is reviewed once it is over");
        let has_shots = !self.state.history().is_empty();
        ensure!(has_shots, "no shot was fired, so there is nothing to review");
        self.news.push(News::Review(self.game.record().into()));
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

    fn refuse(&mut self, error: &anyhow::Error) {
        self.news.push(News::Note(Tone::Trouble, wording::refusal(error, self.coordinates())));
    }
}
