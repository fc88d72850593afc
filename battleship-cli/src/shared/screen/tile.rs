//! One cell of a board, drawn at any size.

use battleship_core::Cell;
use battleship_core::analysis::Analysis;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::canvas::Canvas;
use super::cell_size::CellSize;
use super::sprites;
use super::theme;
use crate::shared::output::percent;
use battleship_core::session::{Hull, Mark};

/// What a cell shows.
#[derive(Clone, Copy)]
pub enum Content {
    Mark(Mark),
    /// Part of a ship that is held where it may go.
    Preview(Hull),
    /// Part of a ship that is held where it may not.
    Blocked,
    /// A cell that is marked for the next volley.
    Target,
    /// The chance of a ship.
    Odds(f64, Style),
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

    /// An untried cell's odds, the brighter the nearer they are to the best. Where a `volley` is
    /// advised, its cells are the brightest.
    pub fn odds(analysis: &Analysis, volley: &[Cell], cell: Cell) -> Self {
        let odds = analysis.odds(cell);
        let best = analysis.best().map_or(1.0, |best| analysis.odds(best));
        let style = match odds / best {
            _ if volley.contains(&cell) => theme::ACCENT,
            0.9.. if volley.is_empty() => theme::ACCENT,
            0.6.. => theme::PLAIN,
            _ => theme::SEA,
        };
        Content::Odds(odds, style).into()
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
            Content::Preview(hull) => {
                draw_mark(canvas, corner, size, Mark::Ship(hull), [theme::GOOD; 2]);
            }
            Content::Blocked => {
                for at in area.positions() {
                    canvas.put_char(at.x, at.y, ('/', theme::FIRE));
                }
            }
            Content::Target => {
                for (x, c) in (centre.x - 1..).zip(canvas.look.target()) {
                    canvas.put_char(x, centre.y, (c, theme::ACCENT));
                }
            }
            Content::Odds(odds, style) => {
                let style = if self.has_cursor { style.reversed() } else { style };
                let label = odds_label(odds, size);
                let left = centre.x - label.len() as u16 / 2;
                for (x, c) in (left..).zip(label.chars()) {
                    canvas.put_char(x, centre.y, (c, style));
                }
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

fn odds_label(odds: f64, size: CellSize) -> String {
    let percent = percent(odds, 0);
    match (size, percent.as_str()) {
        (CellSize::Large, _) => format!("{percent}%"),
        // A small cell's third column stays blank, or its figure would run into the next.
        (CellSize::Small, "100") => "** ".into(),
        (CellSize::Small, ">99") => "99 ".into(),
        _ => format!("{:<3}", format!("{percent:>2}")),
    }
}

fn draw_mark(
    canvas: &mut Canvas,
    corner: Position,
    size: CellSize,
    mark: Mark,
    [around, middle]: [Style; 2],
) {
    let centre = size.centre(corner);
    let [left, symbol, right] = canvas.look.shape(mark);
    if size == CellSize::Small {
        canvas.put_char(centre.x - 1, centre.y, (left, around));
        canvas.put_char(centre.x + 1, centre.y, (right, around));
    }
    for (y, row) in (corner.y..).zip(sprites::rows(mark, size, canvas.look.ascii)) {
        for (x, c) in (corner.x..).zip(row.chars()) {
            canvas.put_char(x, y, (c, around));
        }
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
