//! Drawing a game: choosing the scene, and the battle itself.

use crate::play::messages;
use battleship_core::session::Stage;
use battleship_core::{Cell, Rules};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};

use super::{Card, GameScreen, Pause};
use crate::shared::screen::board::Panel;
use crate::shared::screen::canvas::Canvas;
use crate::shared::screen::layout::Areas;
use crate::shared::screen::reports;
use crate::shared::screen::theme;
use crate::shared::screen::tile::{Content, Tile};
use crate::shared::wording;

impl GameScreen {
    pub fn draw(&mut self, canvas: &mut Canvas) {
        let window = canvas.area();
        let areas = if self.draw_card(canvas) {
            // A card takes the space of the usual boards, whatever the size of those that it hides.
            Areas::new(window, &Rules::standard(), 2)
        } else if let Stage::Placing(player) = self.state().stage() {
            let areas = Areas::new(window, self.state().rules(), 2);
            self.draw_placing(canvas, &areas, player);
            canvas.rule(areas.status, self.status());
            areas
        } else {
            let boards = if self.state().rules().is_solo() { 1 } else { 2 };
            let areas = Areas::new(window, self.state().rules(), boards);
            self.draw_battle(canvas, &areas);
            areas
        };
        if !self.draw_link(canvas, areas.header) {
            areas.draw_header(canvas, &self.table.header().join(" · "));
        }
        canvas.buttons(areas.buttons, self.buttons());
        if matches!(self.card, None | Some(Card::Invitation)) {
            self.draw_prompt(canvas, areas.prompt);
        }
    }

    /// Draws the card that covers the boards, and says whether there is one.
    fn draw_card(&mut self, canvas: &mut Canvas) -> bool {
        match (&self.card, self.state().stage()) {
            _ if let Some(invitation) = self.invitation_on_show() => {
                self.draw_invitation(canvas, invitation);
            }
            (Some(Card::Help), _) => self.draw_help(canvas),
            (&Some(Card::Coin(coin)), _) => self.draw_toss(canvas, Some(coin)),
            (None, Stage::Toss) => self.draw_toss(canvas, None),
            (None, Stage::HandOver(player)) if !self.is_showing_a_shot() => {
                self.draw_hand_over(canvas, player);
            }
            (None | Some(Card::Invitation), _) => return false,
        }
        true
    }

    fn is_showing_a_shot(&self) -> bool {
        matches!(self.pause(), Some(Pause::Explosion(_) | Pause::LastShot))
    }

    fn draw_battle(&mut self, canvas: &mut Canvas, areas: &Areas) {
        let explosion = match self.pause() {
            Some(Pause::Explosion(explosion)) => Some(explosion),
            _ => None,
        };
        let cursor_board = self.cursor_board();
        let state = self.table.state();
        let coordinates = self.table.coordinates();
        let is_over = state.stage() == Stage::Over;
        for (chart, column) in state.charts().iter().zip(&areas.columns) {
            let owner = chart.owner();
            let is_active = state.stage() == Stage::Aiming(owner.opponent());
            let panel = Panel { state, chart, coordinates, is_active, explosion };
            let mut viewport = self.viewports[owner];
            panel.draw(canvas, column.board, &mut viewport, |cell, tile| {
                if cursor_board == Some(owner) { self.aiming_tile(cell, tile) } else { tile }
            });
            self.viewports[owner] = viewport;
            areas.fleet_list.draw(canvas, column.fleet, chart);
            if !is_over {
                reports::draw(canvas, column.reports, state, owner.opponent(), coordinates);
            }
        }
        if is_over {
            self.draw_ending(canvas, areas.reports.union(areas.status));
        } else {
            canvas.rule(areas.status, self.status());
        }
    }

    /// A cell of the board that is aimed at, with its mark or its odds, and the cursor.
    fn aiming_tile(&self, cell: Cell, plain: Tile) -> Tile {
        let viewer = self.state().viewer();
        let tile = match &self.hint {
            _ if self.marks.contains(&cell) => Content::Target.into(),
            Some(hint) if self.state().view(viewer).is_untried(cell) => {
                let volley = if hint.cells().len() > 1 { hint.cells() } else { &[] };
                Tile::odds(hint.analysis(), volley, cell)
            }
            _ => plain,
        };
        if cell == self.viewports[viewer.opponent()].focus() { tile.with_cursor() } else { tile }
    }

    fn draw_ending(&self, canvas: &mut Canvas, area: Rect) {
        let state = self.state();
        let [greeting, reason] = messages::ending(state, self.table.owner());
        let is_victory = messages::is_victory(state, self.table.owner());
        let style = if is_victory { theme::GOOD } else { theme::WRECK.bold() };
        let mut text = Text::from(Span::styled(format!("  {greeting}  "), style.reversed()));
        text.push_line(Line::styled(reason, theme::STRONG));
        if let Some(&last) = state.history().last() {
            let last = wording::shot(state, last, self.table.coordinates());
            text.push_line(Line::styled(last, theme::FAINT));
        }
        canvas.paragraph(area, text.centered());
    }

    fn draw_prompt(&self, canvas: &mut Canvas, area: Rect) {
        let message = match &self.notice {
            // The invitation has it, as a card would hide the link.
            Some(notice) if notice.is_long() && self.is_inviting() => return,
            Some(notice) if notice.is_long() => return Self::draw_long_notice(canvas, &notice.0),
            Some(notice) => notice.0.clone(),
            None => self.advice(),
        };
        let mut line = Line::default();
        if !self.typed.is_empty() {
            line.extend([
                Span::styled("> ", theme::ACCENT),
                Span::styled(&self.typed, theme::STRONG),
            ]);
            line.push_span(Span::styled("_  ", theme::ACCENT));
        }
        line.push_span(message);
        // Of a line that is too long, the end is where the typing is.
        let is_too_long = line.width() > area.width.into() && !self.typed.is_empty();
        canvas.put(area, if is_too_long { line.right_aligned() } else { line.centered() });
    }
}
