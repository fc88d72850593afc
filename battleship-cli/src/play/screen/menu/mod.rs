//! The title screen, where a game is chosen.

mod draw;
mod profile;

use std::path::PathBuf;
use std::rc::Rc;

use battleship_core::session::{Seat, SeatState, Session, Setup};
use battleship_core::strategy::{Level, ShooterKind, Spy};
use battleship_core::{Coordinates, Direction, Player, Preset, Record};

use crate::play::choices::{Choices, Mode};
use crate::play::start::{self, OpenGame};
use crate::play::storage::Storage;
use crate::shared::options::new_seed;
use crate::shared::output::printable;
use crate::shared::screen::input::Input;
use crate::shared::{names, wording};

const BOARDS: [&str; 6] = ["8x8", "10x10", "12x12", "15x15", "20x20", "26x26"];

pub enum Choice {
    Play(Box<OpenGame>),
    Review(Box<Record>, Coordinates),
    Quit,
}

/// A line of the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Field {
    Continue,
    Name(Player),
    Mode,
    Preset,
    Board,
    Opponent,
    Hints,
    Coordinates,
    Review,
}

pub struct Menu {
    storage: Rc<Storage>,
    choices: Choices,
    field: Field,
    /// Whether the field's text was typed just now, so that more typing adds to it.
    is_typing: bool,
    /// The battles that can be continued, from the one that is on offer.
    unfinished: Vec<PathBuf>,
    /// The games that can be reviewed, in the same way.
    finished: Vec<PathBuf>,
    notice: Option<Notice>,
}

/// The answer to the last input.
enum Notice {
    Refusal(String),
    /// Forgetting can't be undone, so it takes a second press.
    ConfirmForget,
    Done(String),
}

impl Menu {
    pub fn new(choices: Choices, storage: Rc<Storage>) -> Self {
        let mut menu = Self {
            storage,
            choices,
            field: Field::Name(Player::One),
            is_typing: false,
            unfinished: Vec::new(),
            finished: Vec::new(),
            notice: None,
        };
        menu.look_for_games();
        menu
    }

    /// Takes over the name of whoever played the computer, so that the results shown are theirs.
    pub fn return_from(&mut self, state: &SeatState) {
        let name = &state.names()[Player::One];
        if state.computer().is_some() && name != names::unnamed() {
            self.choices.names[Player::One].clone_from(name);
        }
        self.look_for_games();
    }

    fn look_for_games(&mut self) {
        self.unfinished = self.storage.waiting(None);
        self.finished = self.storage.finished();
        self.select(self.fields()[0]);
    }

    fn fields(&self) -> Vec<Field> {
        let mut fields = Vec::new();
        if !self.unfinished.is_empty() {
            fields.push(Field::Continue);
        }
        fields.extend([Field::Name(Player::One), Field::Mode, Field::Preset, Field::Board]);
        match self.choices.mode {
            Mode::AgainstComputer => fields.push(Field::Opponent),
            Mode::TwoPlayers => fields.extend([Field::Name(Player::Two), Field::Hints]),
            Mode::Solo => {}
        }
        fields.push(Field::Coordinates);
        if !self.finished.is_empty() {
            fields.push(Field::Review);
        }
        fields
    }

    pub fn handle(&mut self, input: &Input) -> Option<Choice> {
        let was_asked = matches!(self.notice.take(), Some(Notice::ConfirmForget));
        match *input {
            Input::Forget if was_asked => self.forget(),
            Input::Forget if self.choices.mode == Mode::AgainstComputer => {
                self.notice = Some(Notice::ConfirmForget);
            }
            Input::Escape if was_asked => {}
            Input::Escape => return Some(Choice::Quit),
            Input::Char('q' | 'Q') if !matches!(self.field, Field::Name(_) | Field::Opponent) => {
                return Some(Choice::Quit);
            }
            Input::Enter => return self.enter(),
            Input::Field(place, arrow) => {
                self.select(*self.fields().get(place)?);
                match (arrow, self.field) {
                    (Some(arrow), _) => self.change(arrow),
                    (None, Field::Continue | Field::Review) => return self.enter(),
                    (None, _) => {}
                }
            }
            Input::Tab => self.step(Direction::Down),
            Input::BackTab => self.step(Direction::Up),
            Input::Arrow(way @ (Direction::Up | Direction::Down)) => self.step(way),
            Input::Arrow(way) => self.change(way),
            Input::Char(c) => self.type_char(c),
            Input::Backspace => {
                if let Some(text) = self.text() {
                    text.pop();
                }
                self.is_typing = true;
            }
            _ => {}
        }
        None
    }

    fn forget(&mut self) {
        self.notice = Some(match self.storage.forget(&self.choices.name()) {
            Ok(done) => Notice::Done(done),
            Err(error) => Notice::Refusal(wording::trouble(&error)),
        });
    }

    fn select(&mut self, field: Field) {
        self.field = field;
        // A name that is there already is replaced by typing, as a size or an opponent is.
        self.is_typing = matches!(field, Field::Name(it) if self.choices.names[it].is_empty());
    }

    fn step(&mut self, way: Direction) {
        self.select(neighbour(&self.fields(), &self.field, way));
    }

    /// Takes the next or the previous of the field's choices.
    fn change(&mut self, way: Direction) {
        self.select(self.field);
        let choices = &mut self.choices;
        match self.field {
            Field::Name(_) => {}
            Field::Continue => rotate(&mut self.unfinished, way),
            Field::Review => rotate(&mut self.finished, way),
            Field::Hints => choices.hints = !choices.hints,
            Field::Mode => {
                let modes = [Mode::AgainstComputer, Mode::TwoPlayers, Mode::Solo];
                choices.mode = neighbour(&modes, &choices.mode, way);
            }
            Field::Preset => {
                // Solo is a mode here, which goes with any preset.
                let presets = Preset::ALL.iter().copied().filter(|&it| it != Preset::Solo);
                choices.set_preset(neighbour(&presets.collect::<Vec<_>>(), &choices.preset, way));
            }
            Field::Board => choices.board = neighbour(&BOARDS, &choices.board.as_str(), way).into(),
            Field::Opponent => {
                let mut players: Vec<&str> = Level::ALL.iter().map(|level| level.name()).collect();
                players.extend(ShooterKind::ALL.iter().map(|shooter| shooter.name()));
                players.extend(Spy::ALL.iter().map(|spy| spy.name()));
                choices.opponent = neighbour(&players, &choices.opponent.as_str(), way).into();
            }
            Field::Coordinates => {
                choices.coordinates = neighbour(Coordinates::ALL, &choices.coordinates, way);
            }
        }
    }

    /// The field's text, if it can be typed.
    fn text(&mut self) -> Option<&mut String> {
        match self.field {
            Field::Name(player) => Some(&mut self.choices.names[player]),
            Field::Board => Some(&mut self.choices.board),
            Field::Opponent => Some(&mut self.choices.opponent),
            _ => None,
        }
    }

    fn type_char(&mut self, c: char) {
        let adds = std::mem::replace(&mut self.is_typing, true);
        let Some(text) = self.text() else { return };
        let typed = if adds { format!("{text}{c}") } else { c.into() };
        if names::fits(&typed) {
            *text = printable(&typed);
        }
    }

    fn enter(&mut self) -> Option<Choice> {
        match self.chosen() {
            Ok(choice) => Some(choice),
            Err(error) => {
                self.notice = Some(Notice::Refusal(wording::refusal(&error, Coordinates::Rows)));
                None
            }
        }
    }

    fn chosen(&self) -> anyhow::Result<Choice> {
        Ok(match self.field {
            Field::Continue => Choice::Play(self.storage.open(&self.unfinished[0])?.into()),
            Field::Review => {
                let (record, coordinates) = self.storage.open_finished(&self.finished[0])?;
                Choice::Review(record.into(), coordinates)
            }
            _ => Choice::Play(self.new_game()?.into()),
        })
    }

    fn new_game(&self) -> anyhow::Result<OpenGame> {
        let choices = &self.choices;
        let rules = choices.rules()?;
        let setup = Setup::new().based_on(choices.preset);
        let setup = match choices.mode {
            Mode::AgainstComputer => {
                let seat = start::seat(&choices.opponent)?;
                self.storage.remembering(setup, &choices.name()).against(seat)
            }
            Mode::TwoPlayers => setup.against(Seat::Person).hints(choices.hints),
            Mode::Solo => setup,
        };
        let mut session = Session::new(rules, setup, new_seed())?;
        for field in self.fields() {
            if let Field::Name(player) = field
                && let Ok(name) = names::check(&choices.names[player])
            {
                session.rename(player, name);
            }
        }
        self.storage.remember(choices);
        Ok(OpenGame::new(session, choices.coordinates))
    }
}

/// Brings the next or the previous game to the front.
fn rotate(games: &mut [PathBuf], way: Direction) {
    if way == Direction::Left { games.rotate_right(1) } else { games.rotate_left(1) }
}

/// The item before or after `current`, going round at the ends.
fn neighbour<T: Copy + PartialEq>(items: &[T], current: &T, way: Direction) -> T {
    let step = if matches!(way, Direction::Up | Direction::Left) { items.len() - 1 } else { 1 };
    match items.iter().position(|item| item == current) {
        Some(place) => items[(place + step) % items.len()],
        None => items[0],
    }
}
