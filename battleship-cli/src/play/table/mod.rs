//! The one place where commands are carried out, for line mode and the full screen alike, and for
//! a game on this computer or on a server.

mod firing;
mod local;
mod news;
mod remote;

use std::rc::Rc;
use std::time::Duration;

use anyhow::ensure;
use battleship_core::session::{Move, SeatState, Stage};
use battleship_core::{Cell, Coordinates, Player};

use super::command::{self, Command};
use super::connection::Connection;
use super::start::OpenGame;
use super::storage::Storage;
use crate::shared::wording;
use local::LocalGame;
pub use news::News;
#[cfg(feature = "tui")]
pub use news::Tone;
pub use remote::RemoteGame;

/// How long the keyboard must be still before a hand-over can be passed. It is longer than a held
/// key takes to repeat, so that whoever has just moved can't uncover the other's fleet by accident.
pub const HAND_OVER_PAUSE: Duration = Duration::from_millis(700);

/// A shot or volley that is held back until the next command.
struct WastedShot {
    cells: Vec<Cell>,
    /// The first of them that is proven water.
    water: Cell,
}

enum Game {
    Local(Box<LocalGame>),
    Remote(Box<RemoteGame>),
}

/// A game, wherever it is played. Only the seat's state can be seen from outside.
pub struct Table {
    game: Game,
    is_interactive: bool,
    /// The shot that the player has been asked to confirm.
    wasted: Option<WastedShot>,
}

impl Table {
    pub fn new(game: OpenGame, storage: Rc<Storage>) -> Self {
        let is_interactive = storage.is_interactive();
        let game = Game::Local(Box::new(LocalGame::new(game, storage)));
        Self { game, is_interactive, wasted: None }
    }

    pub fn connected(
        connection: Connection,
        coordinates: Coordinates,
        storage: Rc<Storage>,
    ) -> Self {
        let is_interactive = storage.is_interactive();
        let game = Game::Remote(Box::new(RemoteGame::new(connection, coordinates, storage)));
        Self { game, is_interactive, wasted: None }
    }

    pub fn state(&self) -> &SeatState {
        match &self.game {
            Game::Local(game) => game.state(),
            Game::Remote(game) => game.state(),
        }
    }

    pub fn coordinates(&self) -> Coordinates {
        match &self.game {
            Game::Local(game) => game.coordinates(),
            Game::Remote(game) => game.coordinates(),
        }
    }

    pub fn header(&self) -> [String; 3] {
        match &self.game {
            Game::Local(game) => game.header(),
            Game::Remote(game) => game.header(),
        }
    }

    /// What else there is to show of a game on a server.
    pub fn remote(&self) -> Option<&RemoteGame> {
        match &self.game {
            Game::Local(_) => None,
            Game::Remote(game) => Some(game),
        }
    }

    /// The player whom the screen belongs to. It is nobody's if two share it, or one only watches.
    pub fn owner(&self) -> Option<Player> {
        match &self.game {
            Game::Local(game) => game.state().computer().map(|_| Player::One),
            Game::Remote(game) => game.player(),
        }
    }

    /// Whether another game would set this battle aside.
    #[cfg(feature = "tui")]
    pub fn is_mid_battle(&self) -> bool {
        matches!(&self.game, Game::Local(game) if game.is_mid_battle())
    }

    /// What has happened since this was last called.
    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(self.news())
    }

    pub fn has_news(&mut self) -> bool {
        !self.news().is_empty()
    }

    /// Has `wake` called, on another thread, whenever there is something to [hear](Self::hear).
    pub fn wake_by(&self, wake: impl Fn() + Send + Sync + 'static) {
        if let Some(game) = self.remote() {
            game.wake_by(wake);
        }
    }

    /// Takes in what has come from the server, waiting up to `patience` for the first of it.
    pub fn hear(&mut self, patience: Duration) {
        let Game::Remote(game) = &mut self.game else { return };
        game.hear(patience);
        if !matches!(game.state().stage(), Stage::Aiming(_)) {
            self.withdraw_question();
        }
    }

    /// What `line` would mean now.
    pub fn read(&self, line: &str) -> anyhow::Result<Command> {
        command::parse(line, self.state(), self.coordinates())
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
        match &mut self.game {
            Game::Local(game) => game.play_computer(),
            Game::Remote(_) => false,
        }
    }

    pub fn finish_computer_turn(&mut self) {
        while self.play_computer() {}
    }

    /// Leaves the table, and returns what to say of where the game is kept or how to come back.
    pub fn close(self) -> anyhow::Result<Option<String>> {
        match self.game {
            Game::Local(game) => game.close(),
            Game::Remote(game) => game.close(),
        }
    }

    fn obey(&mut self, command: Command) -> anyhow::Result<()> {
        let asked = self.wasted.take();
        let is_hand_over = matches!(self.state().stage(), Stage::HandOver(_));
        // In a script, a stray empty line must not start the battle.
        let may_start = self.state().is_fleet_ready() && self.is_interactive;
        match command {
            Command::Blank if is_hand_over => self.play(Move::TakeOver)?,
            Command::Blank if may_start => self.play(Move::Ready)?,
            Command::Blank | Command::Unknown => self.news().push(News::Unknown),
            Command::Comment | Command::Confirm(false) => {}
            Command::Confirm(true) => self.fire_anyway(asked)?,
            Command::Help => self.news().push(News::Help),
            Command::Hint => {
                // The size of a volley is not known before the computer has fired.
                self.finish_computer_turn();
                self.news().push(News::Hint);
            }
            Command::Review => self.review()?,
            Command::Play(Move::Fire(cells)) => self.fire(cells, asked.as_ref())?,
            command => self.pass_on(command)?,
        }
        Ok(())
    }

    fn play(&mut self, action: Move) -> anyhow::Result<()> {
        self.pass_on(Command::Play(action))
    }

    fn pass_on(&mut self, command: Command) -> anyhow::Result<()> {
        match &mut self.game {
            Game::Local(game) => game.obey(command),
            Game::Remote(game) => game.obey(command),
        }
    }

    /// Before the end, a review would be a hint.
    fn review(&mut self) -> anyhow::Result<()> {
        ensure!(self.state().stage() == Stage::Over, "a game is reviewed once it is over");
        let has_shots = !self.state().history().is_empty();
        ensure!(has_shots, "no shot was fired, so there is nothing to review");
        let record = match &self.game {
            Game::Local(game) => game.record(),
            Game::Remote(game) => game.record()?,
        };
        self.news().push(News::Review(record.into()));
        Ok(())
    }

    fn news(&mut self) -> &mut Vec<News> {
        match &mut self.game {
            Game::Local(game) => &mut game.news,
            Game::Remote(game) => &mut game.news,
        }
    }

    fn refuse(&mut self, error: &anyhow::Error) {
        let refusal = wording::refusal(error, self.coordinates());
        self.news().push(News::Note(news::Tone::Trouble, refusal));
    }
}
