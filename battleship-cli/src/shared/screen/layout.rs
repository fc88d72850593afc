//! Where the parts of a game go in the window.

use battleship_core::Rules;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::{Line, Span};

use super::canvas::{self, Canvas, SMALLEST};
use super::cell_size::CellSize;
use super::fleet::FleetList;
use super::{board, theme};

/// The header, and the status, prompt and buttons.
const FIXED_ROWS: u16 = 4;
const FEWEST_REPORTS: u16 = 2;
const MOST_REPORTS: u16 = 6;
const GUTTER: u16 = 4;

/// The cells along a side of the usual board.
const USUAL_SIDE: usize = 10;

/// One player's part of the window.
#[derive(Clone, Copy)]
pub struct Column {
    pub board: Rect,
    pub fleet: Rect,
    pub reports: Rect,
}

pub struct Areas {
    pub header: Rect,
    pub columns: Vec<Column>,
    pub fleet_list: FleetList,
    /// The height that would show all of a board.
    pub whole_board_height: u16,
    /// The reports of all columns together.
    pub reports: Rect,
    pub status: Rect,
    pub prompt: Rect,
    pub buttons: Rect,
}

impl Areas {
    /// Fits `columns` boards side by side in the middle of `window`.
    pub fn new(window: Rect, rules: &Rules, columns: u16) -> Self {
        let free = window.height - FIXED_ROWS - FEWEST_REPORTS;
        let cell_size = choose_cell_size(rules, Size::new(window.width / columns, free));
        let wanted = board::size(rules.board().width(), rules.board().height(), cell_size);
        let column_width = wanted.width.min(window.width / columns);
        let gutter = GUTTER.min(window.width - column_width * columns) * (columns - 1);
        let boards_width = column_width * columns + gutter;

        // Boards up to the usual height are shown whole before fleets are listed in full.
        let usual_board = wanted.height.min(board::size(USUAL_SIDE, USUAL_SIDE, cell_size).height);
        let fleet_list = FleetList::fit(rules, column_width - 2, free - usual_board);
        let board = wanted.height.min(free - fleet_list.rows());
        let spare = free - fleet_list.rows() - board;
        let gap = u16::from(spare > 1);
        let reports = MOST_REPORTS.min(FEWEST_REPORTS + spare - gap);

        let heights = [1, board, fleet_list.rows(), gap, reports, 1, 1, 1];
        let width = boards_width.max(SMALLEST.width + GUTTER);
        let [header, boards, fleets, _, reports, status, prompt, buttons] =
            canvas::centered(window, width, heights.iter().sum())
                .layout(&Layout::vertical(heights.map(Constraint::Length)));

        let left = boards.x + (boards.width - boards_width) / 2;
        let column = |index| {
            let x = left + index * (column_width + gutter);
            let inset = |rows| Rect { x: x + 1, width: column_width - 1, ..rows };
            let board = Rect { x, width: column_width, ..boards };
            Column { board, fleet: inset(fleets), reports: inset(reports) }
        };
        let columns = (0..columns).map(column).collect();
        let whole_board_height = wanted.height;
        Self { header, columns, fleet_list, whole_board_height, reports, status, prompt, buttons }
    }

    pub fn draw_header(&self, canvas: &mut Canvas, details: &str) {
        let title = Span::styled("BATTLESHIP  ", theme::SEA.bold());
        let details = Span::styled(details, theme::FAINT);
        // The details include the seed, so they matter more than the title.
        let has_room = title.width() + details.width() <= self.header.width.into();
        let spans = has_room.then_some(title).into_iter().chain([details]);
        canvas.put(self.header, spans.collect::<Line>().centered());
    }
}

/// The largest cells with which a whole board and the fullest list of its fleet fit in `room`.
/// A small board gets no larger cells than the usual one, which keeps them in scale with the text.
fn choose_cell_size(rules: &Rules, room: Size) -> CellSize {
    let width = rules.board().width();
    let height = rules.board().height();
    CellSize::largest(|cell_size| {
        let needed = board::size(width.max(USUAL_SIDE), height.max(USUAL_SIDE), cell_size);
        let list = FleetList::fit(rules, board::size(width, height, cell_size).width - 2, u16::MAX);
        needed.width <= room.width && needed.height + list.rows() <= room.height
    })
}
