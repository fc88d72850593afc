//! One framed board, scrolled if it is larger than its space.

use std::ops::Range;

use battleship_core::{Board, Cell, Direction, Game};
use ratatui::layout::{Margin, Position, Rect, Size};
use ratatui::text::Line;

use super::canvas::{self, Canvas};
use super::cell_size::CellSize;
use super::explosion::Explosion;
use super::input::Input;
use super::theme;
use super::tile::Tile;
use crate::play::chart::Chart;
use crate::play::names::Names;
use crate::play::wording;

const LABEL_WIDTH: u16 = 3;

/// What a board takes besides its cells: the frame, the labels and a margin.
const SURROUND: Size = Size::new(LABEL_WIDTH + 3, 3);

/// Even the smallest board leaves room for a name and a score.
const NARROWEST: u16 = 36;

const SCROLL_STEP: usize = 3;

/// The space that shows so many cells across and down.
pub fn size(columns: usize, rows: usize, cell_size: CellSize) -> Size {
    let width = columns as u16 * cell_size.width() + SURROUND.width;
    Size::new(width.max(NARROWEST), rows as u16 * cell_size.height() + SURROUND.height)
}

/// The size of the cells of `board` when it is drawn in `area`.
fn cell_size(board: Board, area: Rect) -> CellSize {
    CellSize::largest(|cell_size| {
        let needed = size(board.width(), board.height(), cell_size);
        needed.width <= area.width && needed.height <= area.height
    })
}

/// Which part of a board is in sight, and the cell of interest in it.
#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    focus: Cell,
    top: usize,
    left: usize,
    /// Whether to keep the focus in sight, which scrolling by hand suspends.
    follows: bool,
}

impl Viewport {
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
    fn visible(&mut self, board: Board, rows: usize, columns: usize) -> [Range<usize>; 2] {
        let range = |first: &mut usize, focus: usize, room: usize, total: usize| {
            let shown = room.min(total);
            if self.follows {
                *first = (*first).max((focus + 1).saturating_sub(shown)).min(focus);
            }
            *first = (*first).min(total - shown);
            *first..*first + shown
        };
        [
            range(&mut self.top, self.focus.row(), rows, board.height()),
            range(&mut self.left, self.focus.column(), columns, board.width()),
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
        viewport: &mut Viewport,
        overlay: impl Fn(Cell, Tile) -> Tile,
    ) {
        let (board, owner) = (self.chart.board(), self.chart.owner());
        let cell_size = cell_size(board, area);
        let (cell_width, cell_height) = (cell_size.width(), cell_size.height());
        let room = Size::new(area.width - SURROUND.width, area.height - SURROUND.height);
        let [rows, columns] = viewport.visible(
            board,
            (room.height / cell_height).into(),
            (room.width / cell_width).into(),
        );
        let width = columns.len() as u16 * cell_width;
        let x = area.x + 1 + LABEL_WIDTH + (room.width - width) / 2;
        let grid = Rect::new(x, area.y + 2, width, rows.len() as u16 * cell_height);
        let corner = |cell: Cell| {
            let x = grid.x + (cell.column() - columns.start) as u16 * cell_width;
            Position::new(x, grid.y + (cell.row() - rows.start) as u16 * cell_height)
        };
        let is_shown = |cell: &Cell| rows.contains(&cell.row()) && columns.contains(&cell.column());
        let label_style =
            |is_focus| if is_focus && self.is_active { theme::ACCENT } else { theme::FAINT };

        let coordinates = canvas.look.coordinates;
        let latest = self.game.volleys(owner.opponent()).pop().unwrap_or_default();

        self.draw_frame(canvas, area);
        for cell in board.cells().iter().filter(is_shown) {
            let (corner, centre) = (corner(cell), cell_size.centre(corner(cell)));
            let tile = Tile::of(self.chart.mark(cell), latest.iter().any(|it| it.cell() == cell));
            overlay(cell, tile).draw(canvas, corner, cell_size);
            let spot = Rect::new(corner.x, corner.y, cell_width, cell_height);
            canvas.clickable(spot, Input::Click(owner, cell));
            if cell.row() == rows.start {
                let style = label_style(cell.column() == viewport.focus.column());
                let label = Line::styled(coordinates.column_label(cell), style).right_aligned();
                canvas.put(Rect::new(centre.x - 1, grid.y - 1, 2, 1), label);
            }
            if cell.column() == columns.start {
                let style = label_style(cell.row() == viewport.focus.row());
                let label = Line::styled(coordinates.row_label(cell), style).right_aligned();
                canvas.put(Rect::new(grid.x - LABEL_WIDTH, centre.y, 2, 1), label);
            }
        }
        if let Some(explosion) = self.explosion.filter(|it| it.owner == owner && is_shown(&it.cell))
        {
            explosion.draw(canvas, grid, corner(explosion.cell), cell_size);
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

    fn draw_frame(&self, canvas: &mut Canvas, area: Rect) {
        let label = |text: String| Line::styled(format!(" {text} "), theme::STRONG);
        let owner = self.chart.owner();
        let (title, figures) = wording::heading(self.game, self.names, owner);
        let mut frame = canvas::frame(if self.is_active { theme::SEA } else { theme::FAINT });
        if let Some(figures) = figures {
            frame = frame.title(label(figures).right_aligned());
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
