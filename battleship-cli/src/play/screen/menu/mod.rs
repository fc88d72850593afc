//! The title screen, where a game is chosen.

mod draw;

use battleship_core::{ByPlayer, Direction, Player, Preset, Rules, ShooterKind, Spy};

use super::input::Input;
use crate::options::SeedOption;
use crate::output::printable;
use crate::play::computer::LEVELS;
use crate::play::save::Saves;
use crate::play::session::Session;
use crate::play::setup::{Opponent, Setup};
use crate::play::{names, wording};

const BOARDS: [&str; 6] = ["8x8", "10x10", "12x12", "15x15", "20x20", "26x26"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Continue,
    Name(Player),
    Mode,
    Preset,
    Board,
    Opponent,
}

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
    saves: Saves,
    field: Field,
    /// Whether the field's text was typed just now, so that more typing adds to it.
    is_typing: bool,
    /// An empty name stands for the usual one.
    names: ByPlayer<String>,
    mode: Mode,
    preset: Preset,
    board: String,
    opponent: String,
    /// A few words on the battle that can be continued, if there is one.
    unfinished: Option<String>,
    /// Why the last Enter started nothing.
    refusal: Option<String>,
}

impl Menu {
    pub fn new(saves: Saves) -> Self {
        let mut menu = Self {
            saves,
            field: Field::Name(Player::One),
            is_typing: false,
            names: ByPlayer::default(),
            mode: Mode::AgainstComputer,
            preset: Preset::Standard,
            board: Rules::standard().board().to_string(),
            opponent: LEVELS[0].0.into(),
            unfinished: None,
            refusal: None,
        };
        menu.look_for_unfinished();
        menu
    }

    pub fn look_for_unfinished(&mut self) {
        self.unfinished = self.saves.describe_unfinished();
        self.select(self.fields()[0]);
    }

    fn fields(&self) -> Vec<Field> {
        let rival = match self.mode {
            Mode::AgainstComputer => Some(Field::Opponent),
            Mode::TwoPlayers => Some(Field::Name(Player::Two)),
            Mode::Solo => None,
        };
        let always = [Field::Name(Player::One), Field::Mode, Field::Preset, Field::Board];
        self.unfinished.iter().map(|_| Field::Continue).chain(always).chain(rival).collect()
    }

    pub fn handle(&mut self, input: &Input) -> Option<Choice> {
        self.refusal = None;
        match *input {
            Input::Escape => return Some(Choice::Quit),
            Input::Char('q' | 'Q') if !matches!(self.field, Field::Name(_) | Field::Opponent) => {
                return Some(Choice::Quit);
            }
            Input::Enter => return self.start(),
            Input::Field(Field::Continue, _) => {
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
            Field::Continue | Field::Name(_) => {}
            Field::Mode => {
                let modes = [Mode::AgainstComputer, Mode::TwoPlayers, Mode::Solo];
                self.mode = neighbour(&modes, &self.mode, way);
            }
            Field::Preset => {
                // Solo is a mode here, which goes with any preset.
                let presets = Preset::ALL.iter().copied().filter(|&it| it != Preset::Solo);
                self.preset = neighbour(&presets.collect::<Vec<_>>(), &self.preset, way);
            }
            Field::Board => self.board = neighbour(&BOARDS, &self.board.as_str(), way).into(),
            Field::Opponent => {
                let mut players: Vec<&str> = LEVELS.iter().map(|(level, ..)| *level).collect();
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
            Field::Continue | Field::Mode | Field::Preset => None,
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

    fn rival(&self) -> Opponent {
        match self.mode {
            Mode::AgainstComputer => Opponent::Computer(self.opponent.clone()),
            Mode::TwoPlayers => Opponent::Person,
            Mode::Solo => Opponent::default(),
        }
    }

    fn setup(&self) -> anyhow::Result<Setup> {
        // One number is enough for a square.
        let board = match self.board.trim().parse::<u8>() {
            Ok(side) => format!("{side}x{side}").parse()?,
            Err(_) => self.board.parse()?,
        };
        let rules = self.preset.rules().to_builder().board(board).solo(self.mode == Mode::Solo);
        let mut setup = Setup::new(rules.build()?, self.rival());
        setup.preset.get_or_insert(self.preset);
        for field in self.fields() {
            if let Field::Name(player) = field
                && let Ok(name) = names::check(&self.names[player])
            {
                setup.names[player] = name;
            }
        }
        Ok(setup)
    }

    fn start(&mut self) -> Option<Choice> {
        let session = match self.field {
            Field::Continue => self.saves.continue_unfinished(),
            _ => self.setup().and_then(|it| Session::new(it, SeedOption::default().resolve())),
        };
        let session = session.inspect_err(|error| self.refusal = Some(wording::refusal(error)));
        Some(Choice::Play(session.ok()?.into()))
    }
}

/// The item before or after `current`, going round at the ends.
fn neighbour<T: Copy + PartialEq>(items: &[T], current: &T, way: Direction) -> T {
    let step = if matches!(way, Direction::Up | Direction::Left) { items.len() - 1 } else { 1 };
    items[items.iter().position(|item| item == current).map_or(0, |at| (at + step) % items.len())]
}
