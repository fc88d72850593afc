//! One framed board, scrolled if it is larger than its space.

use std::ops::Range;

use battleship_core::{Board, Cell, Coordinates, Direction, Player};
use ratatui::layout::{Margin, Position, Rect, Size};
use ratatui::text::Line;

use super::canvas::{self, Canvas};
use super::cell_size::CellSize;
use super::explosion::Explosion;
use super::input::Input;
use super::theme;
use super::tile::Tile;
use crate::shared::wording;
use battleship_core::session::{Chart, SeatState};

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

    /// On the latest shot at `owner`'s board.
    pub fn on_latest_shot(state: &SeatState, owner: Player) -> Self {
        let latest = state.view(owner.opponent()).reports().last();
        Self::on(latest.map_or(Cell::A1, |report| report.cell()))
    }

    pub fn focus(self) -> Cell {
        self.focus
    }

    pub fn look_at(&mut self, cell: Cell) {
        self.focus = cell;
        self.follows = true;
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

/// The cells that are in sight, and where they are drawn.
struct Grid {
    area: Rect,
    rows: Range<usize>,
    columns: Range<usize>,
    cell_size: CellSize,
}

impl Grid {
    fn within(frame: Rect, board: Board, viewport: &mut Viewport) -> Self {
        let cell_size = cell_size(board, frame);
        let room = Size::new(frame.width - SURROUND.width, frame.height - SURROUND.height);
        let most_rows = room.height / cell_size.height();
        let most_columns = room.width / cell_size.width();
        let [rows, columns] = viewport.visible(board, most_rows.into(), most_columns.into());
        let width = columns.len() as u16 * cell_size.width();
        let height = rows.len() as u16 * cell_size.height();
        let x = frame.x + 1 + LABEL_WIDTH + (room.width - width) / 2;
        Self { area: Rect::new(x, frame.y + 2, width, height), rows, columns, cell_size }
    }

    fn shows(&self, cell: Cell) -> bool {
        self.rows.contains(&cell.row()) && self.columns.contains(&cell.column())
    }

    /// The top left corner of a cell that it shows.
    fn corner(&self, cell: Cell) -> Position {
        let across = (cell.column() - self.columns.start) as u16 * self.cell_size.width();
        let down = (cell.row() - self.rows.start) as u16 * self.cell_size.height();
        Position::new(self.area.x + across, self.area.y + down)
    }
}

pub struct Panel<'a> {
    pub state: &'a SeatState,
    pub chart: &'a Chart<'a>,
    pub coordinates: Coordinates,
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
        let owner = self.chart.owner();
        let grid = Grid::within(area, self.chart.board(), viewport);
        let size = grid.cell_size;
        let latest = self.state.volleys(owner.opponent()).pop().unwrap_or_default();

        self.draw_frame(canvas, area);
        for cell in self.chart.board().cells().iter().filter(|&cell| grid.shows(cell)) {
            let corner = grid.corner(cell);
            let is_latest_shot = latest.iter().any(|report| report.cell() == cell);
            let tile = Tile::of(self.chart.mark(cell), is_latest_shot);
            overlay(cell, tile).draw(canvas, corner, size);
            let spot = Rect::new(corner.x, corner.y, size.width(), size.height());
            canvas.clickable(spot, Input::Click(owner, cell));
            self.draw_labels(canvas, &grid, cell, viewport.focus);
        }
        if let Some(explosion) = self.explosion
            && explosion.owner == owner
            && grid.shows(explosion.cell)
        {
            explosion.draw(canvas, grid.area, grid.corner(explosion.cell), size);
        }
        self.draw_scroll_arrows(canvas, area, &grid);
    }

    fn draw_frame(&self, canvas: &mut Canvas, area: Rect) {
        let label = |text: String| Line::styled(format!(" {text} "), theme::STRONG);
        let owner = self.chart.owner();
        let (title, figures) = wording::heading(self.state, owner);
        let mut frame = canvas::frame(if self.is_active { theme::SEA } else { theme::FAINT });
        if let Some(figures) = figures {
            frame = frame.title(label(figures).right_aligned());
        }
        let shooter = wording::scorer(self.state.rules(), owner);
        if self.state.winner().is_some()
            && let Some(tally) = wording::tally(self.state, shooter)
        {
            frame = frame.title_bottom(label(tally).centered());
        }
        canvas.put(area, frame.title(label(title)));
    }

    /// Labels the column of a cell in the top row, and the row of one in the first column.
    fn draw_labels(&self, canvas: &mut Canvas, grid: &Grid, cell: Cell, focus: Cell) {
        let centre = grid.cell_size.centre(grid.corner(cell));
        let mut draw = |text, is_focus, x, y| {
            let style = if is_focus && self.is_active { theme::ACCENT } else { theme::FAINT };
            canvas.put(Rect::new(x, y, 2, 1), Line::styled(text, style).right_aligned());
        };
        if cell.row() == grid.rows.start {
            let label = self.coordinates.column_label(cell);
            draw(label, cell.column() == focus.column(), centre.x - 1, grid.area.y - 1);
        }
        if cell.column() == grid.columns.start {
            let label = self.coordinates.row_label(cell);
            draw(label, cell.row() == focus.row(), grid.area.x - LABEL_WIDTH, centre.y);
        }
    }

    fn draw_scroll_arrows(&self, canvas: &mut Canvas, frame: Rect, grid: &Grid) {
        let board = self.chart.board();
        let side = frame.right() - 1;
        let top = grid.area.y;
        let arrows = [
            (grid.rows.start > 0, Direction::Up, '▲', side, top),
            (grid.rows.end < board.height(), Direction::Down, '▼', side, frame.bottom() - 2),
            (grid.columns.start > 0, Direction::Left, '◄', frame.x + 2, top - 1),
            (grid.columns.end < board.width(), Direction::Right, '►', side - 1, top - 1),
        ];
        for (has_more, direction, arrow, x, y) in arrows {
            if has_more {
                canvas.put_char(x, y, (arrow, theme::ACCENT));
                let around = Rect::new(x, y, 1, 1).outer(Margin::new(1, 0));
                canvas.clickable(around, Input::Scroll(self.chart.owner(), direction));
            }
        }
    }
}
