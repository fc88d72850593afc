//! The placement screen: the player's board, and beside it the ships to put on it.

use battleship_core::{Cell, Direction, Player, Position, Ship};
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::text::{Line, Span, Text};
use unicode_width::UnicodeWidthStr;

use super::GameScreen;
use crate::shared::screen::board::Panel;
use crate::shared::screen::canvas::{self, Canvas};
use crate::shared::screen::input::Input;
use crate::shared::screen::layout::Areas;
use crate::shared::screen::theme;
use crate::shared::screen::tile::Content;
use crate::shared::wording;
use battleship_core::session::{Chart, Hull, Mark, rules_in_words};

/// The list is this tall at least, however small the board, if it has ships enough to fill it.
const SHORTEST_LIST: u16 = 7;

impl GameScreen {
    pub(super) fn draw_placing(&mut self, canvas: &mut Canvas, areas: &Areas, player: Player) {
        let state = self.table.state();
        let chart = &state.chart(player);
        let coordinates = self.table.coordinates();
        let cursor = self.viewports[player].focus();
        let preview = self.held.preview(state, cursor);
        let origin = self.held.origin(state);
        let is_legal = self.misplacement().is_none();

        // With no fleet status to show yet, a tall board has those rows too.
        let [left, right] = [0, 1].map(|it| areas.columns[it].board);
        let room = left.height + areas.columns[0].fleet.height;
        let left = Rect { height: areas.whole_board_height.min(room), ..left };
        let panel = Panel { state, chart, coordinates, is_active: true, explosion: None };
        panel.draw(canvas, left, &mut self.viewports[player], |cell, tile| {
            match preview.filter(|position| position.contains(cell)) {
                Some(position) if is_legal => Content::Preview(Hull::of(position, cell)).into(),
                Some(_) => Content::Blocked.into(),
                None if origin.is_some_and(|it| it.contains(cell)) => {
                    Content::Mark(Mark::Water).into()
                }
                None if cell == cursor => tile.with_cursor(),
                None => tile,
            }
        });

        let wanted = SHORTEST_LIST.min(state.rules().ships().len() as u16 + 2);
        let list = Rect { height: left.height.max(wanted).min(room), ..right };
        self.draw_ship_list(canvas, list, chart);

        let below =
            Rect { y: list.bottom(), height: areas.status.y - list.bottom(), ..areas.reports };
        let rules: Text = rules_in_words(state.rules()).into_iter().collect();
        let wrapped = rules.iter().filter(|line| line.width() > below.width.into()).count();
        let height = (rules.height() + wrapped) as u16;
        if below.height >= height {
            let below = below.centered_vertically(Constraint::Length(height));
            canvas.paragraph(below, rules.style(theme::FAINT).centered());
        }
    }

    /// Why the ship in hand can't go where it is being held.
    pub(super) fn misplacement(&self) -> Option<String> {
        let state = self.state();
        let position = self.held.preview(state, self.viewports[state.viewer()].focus())?;
        let error = state.check_place(self.held.ship(state)?.id(), position).err()?;
        Some(wording::refusal(&error.into(), self.table.coordinates()))
    }

    fn draw_ship_list(&self, canvas: &mut Canvas, area: Rect, chart: &Chart) {
        let ships = self.state().rules().ships();
        let held = self.held.ship(self.state());
        let placed = ships.iter().filter_map(|ship| chart.position(ship.id())).count();
        let title = format!(" Fleet: {placed} of {} placed ", ships.len());
        canvas.put(area, canvas::frame(theme::FAINT).title(Span::styled(title, theme::STRONG)));

        let inside = area.inner(Margin::new(2, 1));
        let room = usize::from(inside.height);
        let spacing = if 2 * ships.len() <= room { 2 } else { 1 };
        let first = held.map_or(0, |ship| (ship.id().index() + 1).saturating_sub(room));
        let name_width = ships.iter().map(|ship| ship.name().width()).max().unwrap_or(0);
        for (index, ship) in (0..).zip(&ships[first..]) {
            let row = canvas::row(inside, index * spacing + spacing - 1);
            let is_held = held == Some(ship);
            let (pointer, style) =
                if is_held { ("►", theme::ACCENT) } else { (" ", theme::PLAIN) };
            let name = wording::padded(ship.name(), name_width);
            let name = Span::styled(format!("{pointer} {name}  "), style);
            let detail = match chart.position(ship.id()) {
                Some(position) if !is_held => Span::styled(
                    self.table.coordinates().rename_cells(&position.to_string()),
                    theme::FAINT,
                ),
                _ => {
                    let room = usize::from(row.width).saturating_sub(name.width());
                    let style = if is_held { theme::GOOD } else { theme::HULL };
                    Span::styled(picture_of(canvas, ship, room), style)
                }
            };
            canvas.put(row, Line::from(vec![name, detail]));
            canvas.clickable(row, Input::Ship(ship.id()));
        }
    }
}

/// The ship as it looks lying across, or its length if that takes more than `room` columns.
fn picture_of(canvas: &Canvas, ship: &Ship, room: usize) -> String {
    let lying = Position::toward(Cell::A1, Direction::Right, ship.length()).into_iter();
    let hulls = lying.flat_map(|at| at.cells().map(move |cell| Hull::of(at, cell)));
    let picture: String = hulls.flat_map(|hull| canvas.look.shape(Mark::Ship(hull))).collect();
    if picture.width() <= room { picture } else { wording::count(ship.length(), "cell") }
}
