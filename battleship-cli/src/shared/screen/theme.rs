//! Colours and shapes.
//!
//! The background is the terminal's own, and every colour is a mid-tone that reads on white and on
//! black. Nothing is told by colour alone.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};

use crate::shared::boards;
use crate::shared::display::DisplayOptions;
use battleship_core::session::{Hull, Mark};

pub const PLAIN: Style = Style::new().fg(Color::Reset);
pub const STRONG: Style = PLAIN.bold();
pub const FAINT: Style = Style::new().fg(Color::Indexed(244));
pub const SEA: Style = Style::new().fg(Color::Indexed(32));
pub const HULL: Style = Style::new().fg(Color::Indexed(67));
pub const ACCENT: Style = Style::new().fg(Color::Indexed(166)).bold();
pub const GOOD: Style = Style::new().fg(Color::Indexed(29)).bold();
pub const FIRE: Style = Style::new().fg(Color::Indexed(196)).bold();
pub const WRECK: Style = Style::new().fg(Color::Indexed(131));

/// What the terminal can show, and the player wants to see.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub ascii: bool,
    pub colour: bool,
    pub animation: bool,
}

impl Look {
    pub fn new(display: DisplayOptions) -> Self {
        let colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        Self { ascii: display.ascii, colour, animation: !display.no_animation }
    }

    pub fn shape(self, mark: Mark) -> [char; 3] {
        match mark {
            _ if self.ascii => boards::ascii(mark),
            Mark::ProvenWater => [' ', '~', ' '],
            Mark::Miss => [' ', '○', ' '],
            Mark::Hit => ['▐', '✖', '▌'],
            Mark::Sunk => ['░', '✖', '░'],
            Mark::Ship(Hull::SternAcross) => ['▗', '▇', '▇'],
            Mark::Ship(Hull::BodyAcross) => ['▇', '▇', '▇'],
            Mark::Ship(Hull::BowAcross) => ['▇', '▇', '►'],
            Mark::Ship(Hull::SternDown) => ['▗', '▄', '▖'],
            Mark::Ship(Hull::BodyDown) => ['▐', '█', '▌'],
            Mark::Ship(Hull::BowDown) => ['▝', '█', '▘'],
            Mark::Ship(Hull::Boat) => ['▗', '▇', '►'],
            Mark::Damaged(hull) => {
                let [left, _, right] = self.shape(Mark::Ship(hull));
                [left, '✖', right]
            }
            _ => [' ', '·', ' '],
        }
    }

    /// A cell that is marked for the next volley.
    pub fn target(self) -> [char; 3] {
        if self.ascii { ['>', '@', '<'] } else { ['»', '◆', '«'] }
    }

    /// The three characters of a small cell, each with its style.
    pub fn tile(self, mark: Mark) -> [(char, Style); 3] {
        let (sides, middle) = match mark {
            Mark::Miss => (PLAIN, PLAIN),
            Mark::Hit => (FIRE, FIRE.reversed()),
            Mark::Sunk => (WRECK, WRECK),
            Mark::Ship(_) => (HULL, HULL),
            Mark::Damaged(_) => (HULL, FIRE.reversed()),
            _ => (SEA, SEA),
        };
        let [left, centre, right] = self.shape(mark);
        [(left, sides), (centre, middle), (right, sides)]
    }

    /// Takes out of a finished frame whatever this look does without.
    pub fn apply(self, buffer: &mut Buffer) {
        for cell in &mut buffer.content {
            if !self.colour {
                cell.set_fg(Color::Reset).set_bg(Color::Reset);
            }
            if self.ascii
                && let Some(substitute) = ascii_for(cell.symbol())
            {
                cell.set_char(substitute);
            }
        }
    }
}

/// A substitute for each symbol that the screens draw outside a board's cells.
fn ascii_for(symbol: &str) -> Option<char> {
    Some(match symbol {
        "╭" | "╮" | "╰" | "╯" => '+',
        "─" | "·" => '-',
        "│" => '|',
        "◄" | "←" => '<',
        "►" | "→" => '>',
        "▲" | "↑" => '^',
        "▼" | "↓" => 'v',
        "█" => '#',
        "░" => ':',
        "▪" => '=',
        "▫" | "\u{FFFD}" => '?',
        "✖" => 'x',
        _ => return None,
    })
}
