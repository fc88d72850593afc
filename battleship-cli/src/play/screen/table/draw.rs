//! Drawing a game: choosing the scene, and the battle itself.

use battleship_core::{Player, Rules};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};

use super::{Card, Notice, Pause, Table};
use crate::play::screen::board::Panel;
use crate::play::screen::canvas::Canvas;
use crate::play::screen::layout::Plan;
use crate::play::screen::{reports, theme};
use crate::play::session::Stage;
use crate::play::wording;

impl Table {
    pub fn draw(&mut self, canvas: &mut Canvas) {
        let (window, stage) = (canvas.area(), self.session.stage());
        // A card takes the space of the usual boards, whatever the size of those that it hides.
        let mut plan = Plan::new(window, &Rules::standard(), 2);
        match (&self.card, stage) {
            (Some(Card::Help), _) => self.draw_help(canvas),
            (&Some(Card::Coin(coin)), _) => self.draw_toss(canvas, Some(coin)),
            (None, Stage::Toss) => self.draw_toss(canvas, None),
            (None, Stage::HandOver(player)) if self.pause.is_none() => {
                self.draw_hand_over(canvas, player);
            }
            (None, Stage::Placing(player)) => {
                plan = Plan::new(window, self.session.rules(), 2);
                self.draw_harbour(canvas, &plan, player);
                canvas.rule(plan.status, self.status());
            }
            (None, _) => {
                plan = Plan::new(window, self.session.rules(), self.session.boards().len() as u16);
                self.draw_battle(canvas, &plan);
            }
        }
        plan.draw_header(canvas, &wording::billing(&self.session).join(" · "));
        canvas.buttons(plan.buttons, self.buttons());
        if self.card.is_none() {
            self.draw_prompt(canvas, plan.prompt);
        }
    }

    fn draw_battle(&mut self, canvas: &mut Canvas, plan: &Plan) {
        let explosion = match self.pause() {
            Some(Pause::Explosion(explosion)) => Some(explosion),
            _ => None,
        };
        let cursor_board = self.cursor_board();
        let (session, stage) = (&self.session, self.session.stage());
        let (game, names) = (session.game(), session.names());
        for (owner, column) in session.boards().into_iter().zip(&plan.columns) {
            let (chart, sight) = (session.chart(owner), &mut self.sights[owner]);
            let is_active = stage == Stage::Aiming(owner.opponent());
            let cursor = (cursor_board == Some(owner)).then_some(sight.focus());
            let panel = Panel { chart: &chart, game, names, is_active, explosion };
            panel.draw(canvas, column.board, sight, |cell, tile| {
                if cursor == Some(cell) { theme::with_cursor(tile) } else { tile }
            });
            plan.fleet_list.draw(canvas, column.fleet, &chart);
            if stage != Stage::Over {
                reports::draw(canvas, column.reports, game, names, owner.opponent());
            }
        }
        if stage == Stage::Over {
            self.draw_ending(canvas, plan.reports.union(plan.status));
        } else {
            canvas.rule(plan.status, self.status());
        }
    }

    fn draw_ending(&self, canvas: &mut Canvas, area: Rect) {
        let (game, names) = (self.session.game(), self.session.names());
        let is_victory = self.session.is_person(game.winner().unwrap_or(Player::One));
        let [greeting, reason] = wording::farewell(&self.session);
        let style = if is_victory { theme::GOOD } else { theme::WRECK.bold() };
        let mut text = Text::from(Span::styled(format!("  {greeting}  "), style.reversed()));
        text.push_line(Line::styled(reason, theme::STRONG));
        let last_shot = game.history().last().map(|it| wording::shot(game.rules(), names, it));
        text.extend(last_shot.map(|shot| Line::styled(shot, theme::FAINT)));
        canvas.paragraph(area, text.centered());
    }

    fn draw_prompt(&self, canvas: &mut Canvas, area: Rect) {
        let message = match &self.notice {
            Some(Notice::Done(text)) => Span::styled(text, theme::GOOD),
            Some(Notice::Refused(text)) => Span::styled(text, theme::FIRE),
            None => self.advice(),
        };
        if self.notice.is_some() && message.width() > area.width.into() {
            return Self::draw_long_notice(canvas, &message.content, message.style);
        }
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
