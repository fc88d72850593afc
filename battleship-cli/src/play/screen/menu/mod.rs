//! The title screen, where a game is chosen.

mod draw;
mod profile;

use std::path::PathBuf;

use battleship_core::session::{Seat, Session, Setup};
use battleship_core::{
    ByPlayer, Coordinates, Direction, Level, Player, Preset, Rules, ShooterKind, Spy,
};

use super::input::{Field, Input};
use crate::play::storage::Storage;
use crate::play::{names, start, wording};
use crate::shared::options::new_seed;
use crate::shared::output::printable;

const BOARDS: [&str; 6] = ["8x8", "10x10", "12x12", "15x15", "20x20", "26x26"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mode {
    AgainstComputer,
    TwoPlayers,
    Solo,
}

pub enum Choice {
    Play(Box<Session>),
    Quit,
}

pub struct Menu {
    storage: Storage,
    field: Field,
    /// Whether the field's text was typed just now, so that more typing adds to it.
    is_typing: bool,
    /// An empty name stands for the usual one.
    names: ByPlayer<String>,
    mode: Mode,
    preset: Preset,
    board: String,
    opponent: String,
    has_hints: bool,
    /// The battles that can be continued, from the one that is on offer.
    unfinished: Vec<PathBuf>,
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
    pub fn new(storage: Storage) -> Self {
        let mut menu = Self {
            storage,
            field: Field::Name(Player::One),
            is_typing: false,
            names: ByPlayer::default(),
            mode: Mode::AgainstComputer,
            preset: Preset::Standard,
            board: Rules::standard().board().to_string(),
            opponent: Level::Easy.to_string(),
            has_hints: true,
            unfinished: Vec::new(),
            notice: None,
        };
        menu.look_for_unfinished();
        menu
    }

    /// Takes over the name of whoever played the computer, so that the results shown are theirs.
    pub fn return_from(&mut self, session: &Session) {
        let name = &session.names()[Player::One];
        if session.opponent().is_some() && name != names::unnamed() {
            self.names[Player::One].clone_from(name);
        }
        self.look_for_unfinished();
    }

    fn look_for_unfinished(&mut self) {
        self.unfinished = self.storage.waiting(None);
        self.select(self.fields()[0]);
    }

    fn fields(&self) -> Vec<Field> {
        let rival = match self.mode {
            Mode::AgainstComputer => vec![Field::Opponent],
            Mode::TwoPlayers => vec![Field::Name(Player::Two), Field::Hints],
            Mode::Solo => Vec::new(),
        };
        let always = [Field::Name(Player::One), Field::Mode, Field::Preset, Field::Board];
        self.unfinished.iter().take(1).map(|_| Field::Continue).chain(always).chain(rival).collect()
    }

    pub fn handle(&mut self, input: &Input) -> Option<Choice> {
        let was_asked = matches!(self.notice.take(), Some(Notice::ConfirmForget));
        match *input {
            Input::Forget if was_asked => {
                let done = self.storage.forget(&self.name());
                self.notice = Some(
                    done.map_or_else(|it| Notice::Refusal(wording::trouble(&it)), Notice::Done),
                );
            }
            Input::Forget if self.mode == Mode::AgainstComputer => {
                self.notice = Some(Notice::ConfirmForget);
            }
            Input::Escape if was_asked => {}
            Input::Escape => return Some(Choice::Quit),
            Input::Char('q' | 'Q') if !matches!(self.field, Field::Name(_) | Field::Opponent) => {
                return Some(Choice::Quit);
            }
            Input::Enter => return self.start(),
            Input::Field(Field::Continue, None) => {
                self.select(Field::Continue);
                return self.start();
            }
            Input::Field(field, arrow) => {
                self.select(field);
                arrow.inspect(|&arrow| self.change(arrow));
            }
            Input::Tab => self.select(neighbour(&self.fields(), &self.field, Direction::Down)),
            Input::BackTab => self.select(neighbour(&self.fields(), &self.field, Direction::Up)),
            Input::Arrow(way @ (Direction::Up | Direction::Down)) => {
                self.select(neighbour(&self.fields(), &self.field, way));
            }
            Input::Arrow(way) => self.change(way),
            Input::Char(c) => self.type_char(c),
            Input::Backspace => {
                self.text().and_then(String::pop);
                self.is_typing = true;
            }
            _ => {}
        }
        None
    }

    fn select(&mut self, field: Field) {
        (self.field, self.is_typing) = (field, matches!(field, Field::Name(_)));
    }

    /// Takes the next or the previous of the field's choices.
    fn change(&mut self, way: Direction) {
        self.select(self.field);
        match self.field {
            Field::Name(_) => {}
            Field::Continue if way == Direction::Left => self.unfinished.rotate_right(1),
            Field::Continue => self.unfinished.rotate_left(1),
            Field::Hints => self.has_hints ^= true,
            Field::Mode => {
                let modes = [Mode::AgainstComputer, Mode::TwoPlayers, Mode::Solo];
                self.mode = neighbour(&modes, &self.mode, way);
            }
            Field::Preset => {
                // Solo is a mode here, which goes with any preset.
                let presets = Preset::ALL.iter().copied().filter(|&it| it != Preset::Solo);
                let preset = neighbour(&presets.collect::<Vec<_>>(), &self.preset, way);
                // The board follows the preset, unless the player has chosen another.
                if self.board == self.preset.rules().board().to_string() {
                    self.board = preset.rules().board().to_string();
                }
                self.preset = preset;
            }
            Field::Board => self.board = neighbour(&BOARDS, &self.board.as_str(), way).into(),
            Field::Opponent => {
                let mut players: Vec<&str> = Level::ALL.iter().map(|level| level.name()).collect();
                players.extend(ShooterKind::ALL.iter().map(|shooter| shooter.name()));
                players.extend(Spy::ALL.iter().map(|spy| spy.name()));
                self.opponent = neighbour(&players, &self.opponent.as_str(), way).into();
            }
        }
    }

    /// The field's text, if it can be typed.
    fn text(&mut self) -> Option<&mut String> {
        match self.field {
            Field::Name(player) => Some(&mut self.names[player]),
            Field::Board => Some(&mut self.board),
            Field::Opponent => Some(&mut self.opponent),
            Field::Continue | Field::Mode | Field::Preset | Field::Hints => None,
        }
    }

    fn type_char(&mut self, c: char) {
        let replaces = !std::mem::replace(&mut self.is_typing, true);
        let Some(text) = self.text() else { return };
        let typed = if replaces { c.into() } else { format!("{text}{c}") };
        if names::fits(&typed) {
            *text = printable(&typed);
        }
    }

    /// What player 1 is called in a game against the computer.
    fn name(&self) -> String {
        names::check(&self.names[Player::One]).unwrap_or_else(|_| names::unnamed().into())
    }

    fn usual_name(&self, player: Player) -> &'static str {
        if self.mode == Mode::TwoPlayers { Seat::Person } else { Seat::default() }
            .usual_name(player)
    }

    fn rules(&self) -> anyhow::Result<Rules> {
        // One number is enough for a square.
        let board = match self.board.trim().parse::<u8>() {
            Ok(side) => format!("{side}x{side}").parse()?,
            Err(_) => self.board.parse()?,
        };
        let is_solo = self.mode == Mode::Solo || self.preset.rules().is_solo();
        let rules = self.preset.rules().to_builder().board(board).solo(is_solo);
        Ok(rules.build()?)
    }

    fn new_session(&self) -> anyhow::Result<Session> {
        let (rules, setup) = (self.rules()?, Setup::new().based_on(self.preset));
        let setup = match self.mode {
            Mode::AgainstComputer => {
                self.storage.remembering(setup, &self.name()).against(start::seat(&self.opponent)?)
            }
            Mode::TwoPlayers => setup.against(Seat::Person).hints(self.has_hints),
            Mode::Solo => setup,
        };
        let mut session = Session::new(rules, setup, new_seed())?;
        for field in self.fields() {
            if let Field::Name(player) = field
                && let Ok(name) = names::check(&self.names[player])
            {
                session.rename(player, name);
            }
        }
        Ok(session)
    }

    fn start(&mut self) -> Option<Choice> {
        let session = match (self.field, self.unfinished.first()) {
            (Field::Continue, Some(path)) => self.storage.open(path),
            _ => self.new_session(),
        };
        let session = session.inspect_err(|error| {
            self.notice = Some(Notice::Refusal(wording::refusal(error, Coordinates::Rows)));
        });
        Some(Choice::Play(session.ok()?.into()))
    }
}

/// The item before or after `current`, going round at the ends.
fn neighbour<T: Copy + PartialEq>(items: &[T], current: &T, way: Direction) -> T {
    let step = if matches!(way, Direction::Up | Direction::Left) { items.len() - 1 } else { 1 };
    items[items.iter().position(|item| item == current).map_or(0, |at| (at + step) % items.len())]
}
