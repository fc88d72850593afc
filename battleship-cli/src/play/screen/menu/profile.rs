//! A player's wins and losses, on the title screen.

use battleship_core::Level;
use battleship_core::session::Profile;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Row, Table};
use unicode_width::UnicodeWidthStr;

use crate::shared::screen::canvas::{self, Canvas};
use crate::shared::screen::theme;
use crate::shared::wording;

const COLUMN_WIDTH: u16 = 9;

/// Draws the results, or why they can't be read. Returns whether there was anything to draw.
pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    name: &str,
    profile: &anyhow::Result<Profile>,
) -> bool {
    let results: Vec<_> = match profile {
        Ok(profile) => Level::ALL.iter().map(|&level| profile.results(level)).collect(),
        Err(error) => {
            canvas.paragraph(area, Text::styled(wording::trouble(error), theme::FIRE));
            return true;
        }
    };
    if results.iter().all(|&it| it == (0, 0)) {
        return false;
    }
    let row = |label: &str, cells: Vec<String>| {
        let cells = cells.into_iter().map(|it| Line::from(it).right_aligned());
        Row::new([Line::from(label.to_owned())].into_iter().chain(cells))
    };
    let rows = [
        row(name, Level::ALL.iter().map(ToString::to_string).collect()).style(theme::STRONG),
        row("won", results.iter().map(|(wins, _)| wins.to_string()).collect()),
        row("lost", results.iter().map(|(_, losses)| losses.to_string()).collect()),
    ];
    let mut widths = vec![name.width().max("lost".len()) as u16];
    widths.extend(results.iter().map(|_| COLUMN_WIDTH));
    let area = canvas::centered(area, widths.iter().sum(), area.height);
    canvas
        .put(area, Table::new(rows, widths.into_iter().map(Constraint::Length)).column_spacing(0));
    true
}
