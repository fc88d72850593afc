//! The last few reports, under the board that was fired at.

use std::cmp::Reverse;

use battleship_core::session::SeatState;
use battleship_core::{Coordinates, Effect, Player, Report};
use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::canvas::{self, Canvas};
use super::theme;
use crate::shared::wording;

/// A wider name would push the results out of the column.
const WIDEST_NAME: usize = 12;

/// Orders reports: a miss, a hit, a sinking.
pub fn damage(report: Report) -> (bool, bool) {
    (report.is_hit(), matches!(report.effect(), Effect::Sunk(_) | Effect::SunkUnnamed))
}

/// Lists `shooter`'s last shots or volleys, the newest at the top.
pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    state: &SeatState,
    shooter: Player,
    coordinates: Coordinates,
) {
    let name = &state.names()[shooter];
    let has_byline = name.width() <= WIDEST_NAME && !state.rules().has_volleys();
    let byline = if has_byline { format!("{name}: ") } else { String::new() };
    let volleys = state.volleys(shooter).into_iter().rev().enumerate();
    let groups =
        volleys.flat_map(|(age, volley)| by_effect(volley).into_iter().map(move |it| (age, it)));
    for (row, (age, reports)) in (0..area.height).zip(groups) {
        let style = match (age, reports[0].is_hit()) {
            (0, true) => theme::FIRE,
            (0, false) => theme::PLAIN,
            (1.., _) => theme::FAINT,
        };
        let effect = wording::effect(state.rules(), reports[0].effect());
        let room = usize::from(area.width).saturating_sub(effect.width() + 1);
        let text = format!("{byline}{:<3} {effect}", cells(&reports, coordinates, room));
        canvas.put(canvas::row(area, row), Line::styled(text, style));
    }
}

/// A volley has more shots than there are rows, so those with one effect share a row, and the
/// misses come last.
fn by_effect(volley: &[Report]) -> Vec<Vec<Report>> {
    let mut groups: Vec<Vec<Report>> = Vec::new();
    for &report in volley {
        match groups.iter_mut().find(|group| group[0].effect() == report.effect()) {
            Some(group) => group.push(report),
            None => groups.push(vec![report]),
        }
    }
    groups.sort_by_key(|group| Reverse(damage(group[0])));
    groups
}

/// The cells by name, or their number if several take more than `room` columns.
fn cells(reports: &[Report], coordinates: Coordinates, room: usize) -> String {
    let names: Vec<_> = reports.iter().map(|report| coordinates.name_of(report.cell())).collect();
    let text = names.join(" ");
    if names.len() == 1 || text.width() <= room { text } else { format!("{} shots:", names.len()) }
}
