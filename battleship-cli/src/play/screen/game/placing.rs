//! The placement screen: the player's board, and beside it the ships to put on it.

use battleship_core::{Cell, Direction, Player, Position, Ship};
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::text::{Line, Span, Text};
use unicode_width::UnicodeWidthStr;

use super::GameScreen;
use crate::play::chart::{Mark, Part};
use crate::play::screen::board::Panel;
use crate::play::screen::canvas::{self, Canvas};
use crate::play::screen::input::Input;
use crate::play::screen::layout::Areas;
use crate::play::screen::theme;
use crate::play::screen::tile::Content;
use crate::play::wording;

/// The list is this tall at least, however small the board, if it has ships enough to fill it.
const SHORTEST_LIST: u16 = 7;

impl GameScreen {
    pub(super) fn draw_placing(&mut self, canvas: &mut Canvas, areas: &Areas, player: Player) {
        let session = &self.session;
        let (game, names, chart) = (session.game(), session.names(), session.chart(player));
        let cursor = self.viewports[player].focus();
        let (preview, origin) = (self.held.preview(session, cursor), self.held.origin(session));
        let is_legal = self.misplacement().is_none();

        // With no fleet status to show yet, a tall board has those rows too.
        let [left, right] = [0, 1].map(|it| areas.columns[it].board);
        let room = left.height + areas.columns[0].fleet.height;
        let left = Rect { height: areas.whole_board_height.min(room), ..left };
        let panel = Panel { chart: &chart, game, names, is_active: true, explosion: None };
        panel.draw(canvas, left, &mut self.viewports[player], |cell, tile| {
            match preview.filter(|position| position.contains(cell)) {
                Some(position) if is_legal => Content::Preview(Part::of(position, cell)).into(),
                Some(_) => Content::Blocked.into(),
                None if origin.is_some_and(|it| it.contains(cell)) => {
                    Content::Mark(Mark::Water).into()
                }
                None if cell == cursor => tile.with_cursor(),
                None => tile,
            }
        });

        let wanted = SHORTEST_LIST.min(session.rules().ships().len() as u16 + 2);
        let list = Rect { height: left.height.max(wanted).min(room), ..right };
        self.draw_ship_list(canvas, list, player);

        let below =
            Rect { y: list.bottom(), height: areas.status.y - list.bottom(), ..areas.reports };
        let rules: Text = wording::rules(session.rules()).into_iter().collect();
        if usize::from(below.height) >= rules.height() {
            let below = below.centered_vertically(Constraint::Length(rules.height() as u16));
            canvas.put(below, rules.style(theme::FAINT).centered());
        }
    }

    /// Why the ship in hand can't go where it is being held.
    pub(super) fn misplacement(&self) -> Option<String> {
        let (session, player) = (&self.session, self.session.viewer());
        let position = self.held.preview(session, self.viewports[player].focus())?;
        let error =
            session.game().check_place(player, self.held.ship(session)?.id(), position).err()?;
        Some(wording::refusal(&error.into(), self.look.coordinates))
    }

    fn draw_ship_list(&self, canvas: &mut Canvas, area: Rect, player: Player) {
        let (ships, held) = (self.session.rules().ships(), self.held.ship(&self.session));
        let placed = ships.len() - self.session.game().unplaced(player).count();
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
            let padding = " ".repeat(name_width - ship.name().width());
            let name = Span::styled(format!("{pointer} {}{padding}  ", ship.name()), style);
            let detail = match self.session.game().position(player, ship.id()) {
                Some(position) if !is_held => Span::styled(
                    self.look.coordinates.rename_cells(&position.to_string()),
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
    let parts = lying.flat_map(|at| at.cells().map(move |cell| Part::of(at, cell)));
    let picture: String = parts.flat_map(|part| canvas.look.shape(Mark::Ship(part))).collect();
    if picture.width() <= room { picture } else { wording::count(ship.length(), "cell") }
}
