//! The last few reports, under the board that was fired at.

use battleship_core::{Game, Player};
use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::canvas::{self, Canvas};
use super::theme;
use crate::play::names::Names;
use crate::play::wording;

/// A wider name would push the results out of the column.
const WIDEST_NAME: usize = 12;

/// Lists `shooter`'s last shots, the newest at the top.
pub fn draw(canvas: &mut Canvas, area: Rect, game: &Game, names: &Names, shooter: Player) {
    let name = &names[shooter];
    let byline = if name.width() <= WIDEST_NAME { format!("{name}: ") } else { String::new() };
    for (age, report) in (0..area.height).zip(game.view(shooter).reports().iter().rev()) {
        let style = match (age, report.is_hit()) {
            (0, true) => theme::FIRE,
            (0, false) => theme::PLAIN,
            (1.., _) => theme::FAINT,
        };
        let effect = wording::effect(game.rules(), report.effect());
        let text =
            format!("{byline}{:<3} {effect}", canvas.look.coordinates.name_of(report.cell()));
        canvas.put(canvas::row(area, age), Line::styled(text, style));
    }
}
