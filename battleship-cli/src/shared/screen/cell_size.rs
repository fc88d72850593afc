//! The sizes that a board's cells are drawn at.

use ratatui::layout::Position;

/// Each is about square on the screen, and has a middle column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellSize {
    Small,
    Medium,
    Large,
}

impl CellSize {
    /// The largest size that `fits`, or else the smallest.
    pub fn largest(fits: impl Fn(Self) -> bool) -> Self {
        [Self::Large, Self::Medium].into_iter().find(|&size| fits(size)).unwrap_or(Self::Small)
    }

    pub const fn height(self) -> u16 {
        match self {
            Self::Small => 1,
            Self::Medium => 2,
            Self::Large => 3,
        }
    }

    pub const fn width(self) -> u16 {
        2 * self.height() + 1
    }

    /// Where the mark goes in the cell whose top left corner is `corner`.
    pub const fn centre(self, corner: Position) -> Position {
        Position::new(corner.x + self.width() / 2, corner.y + self.height() / 2)
    }
}
