//! One framed board, scrolled if it is larger than its space.

use std::ops::Range;

use battleship_core::{Board, Cell, Direction, Game};
use ratatui::layout::{Margin, Position, Rect, Size};
use ratatui::text::{Line, Span};

use super::canvas::{self, Canvas};
use super::explosion::Explosion;
use super::input::Input;
use super::theme::{self, Tile};
use crate::play::chart::Chart;
use crate::play::names::Names;
use crate::play::wording;

const CELL_WIDTH: u16 = 3;
const LABEL_WIDTH: u16 = 3;

/// What a board takes besides its cells: the frame, the labels and a margin.
pub const CHROME: Size = Size::new(LABEL_WIDTH + 3, 3);

/// Even the smallest board leaves room for a name and a score.
const NARROWEST: u16 = 36;

const SCROLL_STEP: usize = 3;

/// The space that shows all of `board`.
pub fn size(board: Board) -> Size {
    let width = board.width() as u16 * CELL_WIDTH + CHROME.width;
    Size::new(width.max(NARROWEST), board.height() as u16 + CHROME.height)
}

/// Which part of a board is in sight, and the cell of interest in it.
#[derive(Clone, Copy, Debug)]
pub struct Sight {
    focus: Cell,
    top: usize,
    left: usize,
    /// Whether to keep the focus in sight, which scrolling by hand suspends.
    follows: bool,
}

impl Sight {
    pub fn on(focus: Cell) -> Self {
        Self { focus, top: 0, left: 0, follows: true }
    }

    pub fn focus(self) -> Cell {
        self.focus
    }

    pub fn look_at(&mut self, cell: Cell) {
        (self.focus, self.follows) = (cell, true);
    }

    pub fn step(&mut self, direction: Direction, board: Board) {
        let next = self.focus.step(direction, 1).filter(|&cell| board.contains(cell));
        self.look_at(next.unwrap_or(self.focus));
    }

    pub fn scroll(&mut self, direction: Direction) {
        self.follows = false;
        match direction {
            Direction::Up => self.top = self.top.saturating_sub(SCROLL_STEP),
            Direction::Down => self.top += SCROLL_STEP,
            Direction::Left => self.left = self.left.saturating_sub(SCROLL_STEP),
            Direction::Right => self.left += SCROLL_STEP,
        }
    }

    /// The rows and columns to show, after scrolling as little as is needed.
    fn settle(&mut self, board: Board, rows: usize, columns: usize) -> [Range<usize>; 2] {
        let settle = |first: &mut usize, focus: usize, room: usize, total: usize| {
            let shown = room.min(total);
            if self.follows {
                *first = (*first).max((focus + 1).saturating_sub(shown)).min(focus);
            }
            *first = (*first).min(total - shown);
            *first..*first + shown
        };
        [
            settle(&mut self.top, self.focus.row(), rows, board.height()),
            settle(&mut self.left, self.focus.column(), columns, board.width()),
        ]
    }
}

pub struct Panel<'a> {
    pub chart: &'a Chart<'a>,
    pub game: &'a Game,
    pub names: &'a Names,
    /// Whether this is where the next thing will happen.
    pub is_active: bool,
    pub explosion: Option<Explosion>,
}

impl Panel<'_> {
    /// Draws the board. `overlay` may put another tile in place of each cell's own.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        sight: &mut Sight,
        overlay: impl Fn(Cell, Tile) -> Tile,
    ) {
        let (board, owner) = (self.chart.board(), self.chart.owner());
        let room = (area.height - CHROME.height, (area.width - CHROME.width) / CELL_WIDTH);
        let [rows, columns] = sight.settle(board, room.0.into(), room.1.into());
        let width = columns.len() as u16 * CELL_WIDTH;
        let x = area.x + 1 + LABEL_WIDTH + (area.width - CHROME.width - width) / 2;
        let grid = Rect::new(x, area.y + 2, width, rows.len() as u16);
        let spot = |cell: Cell| {
            let x = grid.x + (cell.column() - columns.start) as u16 * CELL_WIDTH;
            Rect::new(x, grid.y + (cell.row() - rows.start) as u16, CELL_WIDTH, 1)
        };
        let is_shown = |cell: &Cell| rows.contains(&cell.row()) && columns.contains(&cell.column());
        let label_style =
            |is_focus| if is_focus && self.is_active { theme::ACCENT } else { theme::FAINT };

        self.draw_frame(canvas, area);
        for cell in board.cells().iter().filter(is_shown) {
            let spot = spot(cell);
            let tile = overlay(cell, self.tile(canvas, cell));
            (spot.x..).zip(tile).for_each(|(x, piece)| canvas.put_char(x, spot.y, piece));
            canvas.clickable(spot, Input::Click(owner, cell));
            if cell.row() == rows.start {
                let style = label_style(cell.column() == sight.focus.column());
                let number = Span::styled(format!("{:>2}", cell.column() + 1), style);
                canvas.put(Rect { y: spot.y - 1, ..spot }, number);
            }
            if cell.column() == columns.start {
                let style = label_style(cell.row() == sight.focus.row());
                canvas.put_char(spot.x - 2, spot.y, (cell.row_letter(), style));
            }
        }
        if let Some(explosion) = self.explosion.filter(|it| it.owner == owner && is_shown(&it.cell))
        {
            let spot = spot(explosion.cell);
            explosion.draw(canvas, grid, Position::new(spot.x + 1, spot.y));
        }

        let side = area.right() - 1;
        let arrows = [
            (rows.start > 0, Direction::Up, '▲', side, grid.y),
            (rows.end < board.height(), Direction::Down, '▼', side, area.bottom() - 2),
            (columns.start > 0, Direction::Left, '◄', area.x + 2, grid.y - 1),
            (columns.end < board.width(), Direction::Right, '►', side - 1, grid.y - 1),
        ];
        for (_, direction, arrow, x, y) in arrows.into_iter().filter(|(has_more, ..)| *has_more) {
            canvas.put_char(x, y, (arrow, theme::ACCENT));
            let around = Rect::new(x, y, 1, 1).outer(Margin::new(1, 0));
            canvas.clickable(around, Input::Scroll(owner, direction));
        }
    }

    /// A cell's own tile. The latest shot at this board is ringed, where there is room.
    fn tile(&self, canvas: &Canvas, cell: Cell) -> Tile {
        let latest = self.game.view(self.chart.owner().opponent()).reports().last();
        match canvas.look.tile(self.chart.mark(cell)) {
            [(' ', _), mark, _] if latest.is_some_and(|report| report.cell() == cell) => {
                [('(', theme::FAINT), mark, (')', theme::FAINT)]
            }
            tile => tile,
        }
    }

    fn draw_frame(&self, canvas: &mut Canvas, area: Rect) {
        let label = |text: String| Line::styled(format!(" {text} "), theme::STRONG);
        let owner = self.chart.owner();
        let (title, points) = wording::heading(self.game, self.names, owner);
        let mut frame = canvas::frame(if self.is_active { theme::SEA } else { theme::FAINT });
        if let Some(points) = points {
            frame = frame.title(label(points).right_aligned());
        }
        let shooter = wording::scorer(self.game, owner);
        if let Some(record) =
            wording::record(self.game, shooter).filter(|_| self.game.turn().is_none())
        {
            frame = frame.title_bottom(label(record).centered());
        }
        canvas.put(area, frame.title(label(title)));
    }
}
