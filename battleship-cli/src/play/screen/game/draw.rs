//! Drawing a game: choosing the scene, and the battle itself.

use battleship_core::session::Stage;
use battleship_core::{Player, Rules};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};

use super::{Card, GameScreen, Pause};
use crate::play::screen::board::Panel;
use crate::play::screen::canvas::Canvas;
use crate::play::screen::interface::Screen;
use crate::play::screen::layout::Areas;
use crate::play::screen::reports;
use crate::play::screen::theme;
use crate::play::screen::tile::{Content, Tile};
use crate::play::wording;

impl GameScreen {
    pub fn draw(&mut self, canvas: &mut Canvas) {
        if let Some(review) = &mut self.review {
            return review.draw(canvas);
        }
        let window = canvas.area();
        let areas = if self.draw_card(canvas) {
            // A card takes the space of the usual boards, whatever the size of those that it hides.
            Areas::new(window, &Rules::standard(), 2)
        } else if let Stage::Placing(player) = self.session.stage() {
            let areas = Areas::new(window, self.session.rules(), 2);
            self.draw_placing(canvas, &areas, player);
            canvas.rule(areas.status, self.status());
            areas
        } else {
            let areas =
                Areas::new(window, self.session.rules(), self.session.boards().len() as u16);
            self.draw_battle(canvas, &areas);
            areas
        };
        areas.draw_header(canvas, &wording::header(&self.session).join(" · "));
        canvas.buttons(areas.buttons, self.buttons());
        if self.card.is_none() {
            self.draw_prompt(canvas, areas.prompt);
        }
    }

    /// Draws the card that covers the boards, and says whether there is one.
    fn draw_card(&mut self, canvas: &mut Canvas) -> bool {
        match (&self.card, self.session.stage()) {
            (Some(Card::Help), _) => self.draw_help(canvas),
            (&Some(Card::Coin(coin)), _) => self.draw_toss(canvas, Some(coin)),
            (None, Stage::Toss) => self.draw_toss(canvas, None),
            (None, Stage::HandOver(player)) if !self.is_showing_a_shot() => {
                self.draw_hand_over(canvas, player);
            }
            (None, _) => return false,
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
        let (session, stage) = (&self.session, self.session.stage());
        let (game, names) = (session.game(), session.names());
        for (owner, column) in session.boards().into_iter().zip(&areas.columns) {
            let (chart, viewport) = (session.chart(owner), &mut self.viewports[owner]);
            let is_active = stage == Stage::Aiming(owner.opponent());
            let cursor = (cursor_board == Some(owner)).then_some(viewport.focus());
            let hint = self.hint.as_ref().filter(|_| cursor.is_some());
            let panel = Panel { chart: &chart, game, names, is_active, explosion };
            panel.draw(canvas, column.board, viewport, |cell, tile| {
                let tile = if cursor.is_some() && self.marks.contains(&cell) {
                    Content::Target.into()
                } else {
                    hint.and_then(|hint| Tile::odds(hint, cell)).unwrap_or(tile)
                };
                if cursor == Some(cell) { tile.with_cursor() } else { tile }
            });
            areas.fleet_list.draw(canvas, column.fleet, &chart);
            if stage != Stage::Over {
                reports::draw(canvas, column.reports, game, names, owner.opponent());
            }
        }
        if stage == Stage::Over {
            self.draw_ending(canvas, areas.reports.union(areas.status));
        } else {
            canvas.rule(areas.status, self.status());
        }
    }

    fn draw_ending(&self, canvas: &mut Canvas, area: Rect) {
        let (game, names) = (self.session.game(), self.session.names());
        let is_victory = self.session.is_person(game.winner().unwrap_or(Player::One));
        let [greeting, reason] = wording::ending(&self.session);
        let style = if is_victory { theme::GOOD } else { theme::WRECK.bold() };
        let mut text = Text::from(Span::styled(format!("  {greeting}  "), style.reversed()));
        text.push_line(Line::styled(reason, theme::STRONG));
        let last_shot = game
            .history()
            .last()
            .map(|it| wording::shot(game.rules(), names, it, self.look.coordinates));
        text.extend(last_shot.map(|shot| Line::styled(shot, theme::FAINT)));
        canvas.paragraph(area, text.centered());
    }

    fn draw_prompt(&self, canvas: &mut Canvas, area: Rect) {
        let message = match &self.notice {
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
