//! One cell of a board, drawn at any size.

use battleship_core::Cell;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::canvas::Canvas;
use super::cell_size::CellSize;
use super::sprites;
use super::theme;
use crate::play::chart::{Mark, Part};
use crate::play::hint::Hint;

/// What a cell shows.
#[derive(Clone, Copy)]
pub enum Content {
    Mark(Mark),
    /// Part of a ship that is held where it may go.
    Preview(Part),
    /// Part of a ship that is held where it may not.
    Blocked,
    /// A cell that is marked for the next volley.
    Target,
    /// A percentage, in three columns.
    Odds([char; 3], Style),
}

#[derive(Clone, Copy)]
pub struct Tile {
    content: Content,
    has_cursor: bool,
    is_latest_shot: bool,
}

impl From<Content> for Tile {
    fn from(content: Content) -> Self {
        Self { content, has_cursor: false, is_latest_shot: false }
    }
}

impl Tile {
    pub fn of(mark: Mark, is_latest_shot: bool) -> Self {
        Self { is_latest_shot, ..Content::Mark(mark).into() }
    }

    /// An untried cell's odds, the brighter the nearer they are to the best. Where a volley is
    /// suggested, its cells are the brightest.
    pub fn odds(hint: &Hint, cell: Cell) -> Option<Self> {
        let style = match hint.odds(cell)? / hint.odds(hint.best()?)? {
            _ if hint.volley.contains(&cell) => theme::ACCENT,
            0.9.. if hint.volley.is_empty() => theme::ACCENT,
            0.6.. => theme::PLAIN,
            _ => theme::SEA,
        };
        let shape = hint.label(cell)?.chars().collect::<Vec<_>>().try_into().ok()?;
        Some(Content::Odds(shape, style).into())
    }

    pub fn with_cursor(self) -> Self {
        Self { has_cursor: true, ..self }
    }

    /// Draws it with its top left corner at `corner`.
    pub fn draw(self, canvas: &mut Canvas, corner: Position, size: CellSize) {
        let area = Rect::new(corner.x, corner.y, size.width(), size.height());
        let centre = size.centre(corner);
        match self.content {
            Content::Mark(mark) => {
                let [(left, around), (_, middle), _] = canvas.look.tile(mark);
                draw_mark(canvas, corner, size, mark, [around, middle]);
                // Only a mark of one character leaves room for the ring.
                if self.is_latest_shot && left == ' ' {
                    canvas.put_char(centre.x - 1, centre.y, ('(', theme::FAINT));
                    canvas.put_char(centre.x + 1, centre.y, (')', theme::FAINT));
                }
            }
            Content::Preview(part) => {
                draw_mark(canvas, corner, size, Mark::Ship(part), [theme::GOOD; 2]);
            }
            Content::Blocked => {
                area.positions().for_each(|at| canvas.put_char(at.x, at.y, ('/', theme::FIRE)));
            }
            Content::Target => {
                for (x, c) in (centre.x - 1..).zip(canvas.look.target()) {
                    canvas.put_char(x, centre.y, (c, theme::ACCENT));
                }
            }
            Content::Odds(label, style) => {
                let style = if self.has_cursor { style.reversed() } else { style };
                let mut label = String::from_iter(label);
                if size == CellSize::Large {
                    label = format!("{}%", label.trim());
                }
                let x = centre.x - label.len() as u16 / 2;
                (x..)
                    .zip(label.chars())
                    .for_each(|(x, c)| canvas.put_char(x, centre.y, (c, style)));
                // Brackets would hide the digits.
                if size == CellSize::Small {
                    return;
                }
            }
        }
        if self.has_cursor {
            draw_cursor(canvas, area, size);
        }
    }
}

fn draw_mark(
    canvas: &mut Canvas,
    corner: Position,
    size: CellSize,
    mark: Mark,
    [around, middle]: [Style; 2],
) {
    let (centre, [left, symbol, right]) = (size.centre(corner), canvas.look.shape(mark));
    if size == CellSize::Small {
        canvas.put_char(centre.x - 1, centre.y, (left, around));
        canvas.put_char(centre.x + 1, centre.y, (right, around));
    }
    for (y, row) in (corner.y..).zip(sprites::rows(mark, size, canvas.look.ascii)) {
        (corner.x..).zip(row.chars()).for_each(|(x, c)| canvas.put_char(x, y, (c, around)));
    }
    // Every size has the same symbol in the middle, so that one legend serves them all.
    if size == CellSize::Small || !matches!(mark, Mark::Ship(_)) {
        canvas.put_char(centre.x, centre.y, (symbol, middle));
    }
}

fn draw_cursor(canvas: &mut Canvas, area: Rect, size: CellSize) {
    let sides: &[[char; 2]] = match size {
        CellSize::Large if canvas.look.ascii => &[['[', ']']; 3],
        CellSize::Large => &[['┏', '┓'], ['┃', '┃'], ['┗', '┛']],
        CellSize::Small | CellSize::Medium => &[['[', ']']],
    };
    for (y, &[left, right]) in (area.bottom() - sides.len() as u16..).zip(sides) {
        canvas.put_char(area.x, y, (left, theme::ACCENT));
        canvas.put_char(area.right() - 1, y, (right, theme::ACCENT));
    }
}
