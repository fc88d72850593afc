//! Keys and mouse events, as the screens understand them.

use battleship_core::{Cell, Direction, Player, ShipId};
use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::{Position, Rect};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Char(char),
    Enter,
    Escape,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Home,
    End,
    Arrow(Direction),
    ShiftArrow(Direction),
    RightClick,
    /// The pointer is over a cell of this player's board.
    Point(Player, Cell),
    Click(Player, Cell),
    Scroll(Player, Direction),
    /// A click on a ship in the list of those to place.
    Ship(ShipId),
    /// A click on a line of the menu, by its place there, or on one of the line's arrows.
    Field(usize, Option<Direction>),
    /// Ctrl-F, which only the menu takes.
    Forget,
    /// A click on a shot in a review, by its place in the game.
    Shot(usize),
    /// A button or a shortcut that stands for typing this.
    Command(&'static str),
    /// Any other key or click, which is enough to skip or dismiss something.
    Other,
}

/// What a click on each part of the last frame means. Later entries lie on top.
#[derive(Default)]
pub struct Hotspots(Vec<(Rect, Input)>);

impl Hotspots {
    pub fn add(&mut self, area: Rect, input: Input) {
        self.0.push((area, input));
    }

    fn at(&self, position: Position) -> Option<&Input> {
        self.0.iter().rev().find(|(area, _)| area.contains(position)).map(|(_, input)| input)
    }
}

/// Whether it is Ctrl-C, which raw mode delivers as a key.
pub fn is_interrupt(event: &Event) -> bool {
    event.as_key_press_event().and_then(with_control) == Some('c')
}

/// The character typed with Control, in lower case: Windows reports a capital under Caps Lock.
fn with_control(key: KeyEvent) -> Option<char> {
    // Control with Alt is how Windows reports AltGr, which types ordinary characters.
    let is_control = key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
    key.code.as_char().filter(|_| is_control).map(|c| c.to_ascii_lowercase())
}

pub fn translate(event: &Event, hotspots: &Hotspots) -> Option<Input> {
    match *event {
        Event::Key(key) if !key.is_release() => Some(from_key(key)),
        Event::Mouse(mouse) => from_mouse(mouse, hotspots),
        _ => None,
    }
}

fn from_key(key: KeyEvent) -> Input {
    let is_shifted = key.modifiers.contains(KeyModifiers::SHIFT);
    let arrow = if is_shifted { Input::ShiftArrow } else { Input::Arrow };
    match key.code {
        KeyCode::Char(c) => match with_control(key) {
            Some('s') => Input::Command("save"),
            Some('f') => Input::Forget,
            Some('h') => Input::Backspace,
            Some('j') => Input::Enter,
            None if !c.is_control() => Input::Char(c),
            _ => Input::Other,
        },
        KeyCode::F(1) => Input::Command("help"),
        KeyCode::Enter => Input::Enter,
        KeyCode::Esc => Input::Escape,
        KeyCode::Tab => Input::Tab,
        KeyCode::BackTab => Input::BackTab,
        KeyCode::Backspace => Input::Backspace,
        KeyCode::Delete => Input::Delete,
        KeyCode::Home => Input::Home,
        KeyCode::End => Input::End,
        KeyCode::Up => arrow(Direction::Up),
        KeyCode::Down => arrow(Direction::Down),
        KeyCode::Left => arrow(Direction::Left),
        KeyCode::Right => arrow(Direction::Right),
        _ => Input::Other,
    }
}

fn from_mouse(mouse: MouseEvent, hotspots: &Hotspots) -> Option<Input> {
    let target = hotspots.at(Position::new(mouse.column, mouse.row));
    let scroll = |direction| match target {
        Some(&Input::Click(owner, _)) => Some(Input::Scroll(owner, direction)),
        _ => None,
    };
    let is_shifted = mouse.modifiers.contains(KeyModifiers::SHIFT);
    match (mouse.kind, target) {
        (MouseEventKind::Down(MouseButton::Left), _) => {
            Some(target.cloned().unwrap_or(Input::Other))
        }
        (MouseEventKind::Down(MouseButton::Right), _) => Some(Input::RightClick),
        (MouseEventKind::Moved | MouseEventKind::Drag(_), Some(&Input::Click(owner, cell))) => {
            Some(Input::Point(owner, cell))
        }
        (MouseEventKind::ScrollUp, _) if !is_shifted => scroll(Direction::Up),
        (MouseEventKind::ScrollDown, _) if !is_shifted => scroll(Direction::Down),
        (MouseEventKind::ScrollUp | MouseEventKind::ScrollLeft, _) => scroll(Direction::Left),
        (MouseEventKind::ScrollDown | MouseEventKind::ScrollRight, _) => scroll(Direction::Right),
        _ => None,
    }
}
