//! A replay's boards, with the last shot's grade and the odds that its player had.

use battleship_core::review::{Grade, ShotReview};
use battleship_core::{Coordinates, Direction, Game};
use ratatui::text::Line;

use super::{Page, Replay};
use crate::play::chart::{self, Chart};
use crate::play::hint::Hint;
use crate::play::review::text;
use crate::play::screen::board::Panel;
use crate::play::screen::canvas::Canvas;
use crate::play::screen::input::Input;
use crate::play::screen::layout::Areas;
use crate::play::screen::tile::Tile;
use crate::play::screen::{reports, theme};
use crate::play::wording;

impl Replay {
    pub(super) fn draw_boards(&mut self, canvas: &mut Canvas) {
        let with_odds = self.judged_shot().filter(|_| self.shows_odds).cloned();
        let (game, names) = (&self.game, &self.names);
        let charts = chart::all_open(game);
        let areas = Areas::new(canvas.area(), game.rules(), charts.len() as u16);
        areas.draw_header(
            canvas,
            &format!("replay · shot {} of {}", self.shown(), self.shots.len()),
        );
        for (chart, column) in charts.iter().zip(&areas.columns) {
            let (owner, explosion) = (chart.owner(), self.explosion.map(|(it, _)| it));
            let (panel, viewport) = (
                Panel { chart, game, names, is_active: false, explosion },
                &mut self.viewports[owner],
            );
            if let Some(shot) = with_odds.as_ref().filter(|shot| shot.player() != owner) {
                let game = &before(game, shot);
                let chart = &Chart::covered(game, owner);
                let hint = shot.odds().map(|it| Hint::new(it.clone(), game.view(shot.player())));
                let panel = Panel { chart, game, is_active: true, ..panel };
                panel.draw(canvas, column.board, viewport, |cell, tile| {
                    let tile = hint.as_ref().and_then(|it| Tile::odds(it, cell)).unwrap_or(tile);
                    if cell == shot.report().cell() { tile.with_cursor() } else { tile }
                });
                areas.fleet_list.draw(canvas, column.fleet, chart);
            } else {
                panel.draw(canvas, column.board, viewport, |_, tile| tile);
                areas.fleet_list.draw(canvas, column.fleet, chart);
            }
            reports::draw(canvas, column.reports, game, names, owner.opponent());
        }
        let status = match &with_odds {
            Some(shot) => format!("What {} knew, with the odds in percent", names[shot.player()]),
            None => wording::standing(game, names),
        };
        canvas.put(areas.status, Line::styled(status, theme::STRONG).centered());
        canvas.put(areas.prompt, self.grade(canvas.look.coordinates).centered());
        let leave = if self.first_page == Page::Boards { "quit" } else { "back" };
        let buttons = [
            ("Home", "", Input::Home),
            ("←", "-1", Input::Arrow(Direction::Left)),
            ("→", "+1", Input::Arrow(Direction::Right)),
            ("↑", "-10", Input::Arrow(Direction::Up)),
            ("↓", "+10", Input::Arrow(Direction::Down)),
            ("End", "", Input::End),
            ("?", "odds", Input::Char('?')),
            ("W", "worst", Input::Char('w')),
            ("V", "review", Input::Char('v')),
            ("Q", leave, Input::Char('q')),
        ];
        canvas.buttons(areas.buttons, buttons);
    }

    fn grade(&self, coordinates: Coordinates) -> Line<'static> {
        let progress = text::progress(self.review.shots().len(), self.shots.len());
        match self.judged_shot() {
            _ if self.seeks_worst => Line::styled(progress + "; Esc cancels", theme::FAINT),
            Some(shot) => {
                let is_bad = (Grade::Weak..=Grade::Wasted).contains(&shot.grade());
                Line::styled(
                    text::grade(shot, coordinates),
                    if is_bad { theme::ACCENT } else { theme::PLAIN },
                )
            }
            None if self.shown() > self.review.shots().len() + 1 => {
                Line::styled(progress, theme::FAINT)
            }
            None => Line::default(),
        }
    }
}

/// `game` as it stood when `shot`, or its volley, was called.
fn before(game: &Game, shot: &ShotReview) -> Game {
    let mut game = game.clone();
    while game.view(shot.player()).reports().len() > shot.reports_known() {
        game.undo();
    }
    game
}
