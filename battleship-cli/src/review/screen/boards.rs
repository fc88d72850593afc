//! A replay's boards, with the last shot's grade and the odds that its player had.

use battleship_core::Direction;
use battleship_core::review::{Grade, ShotReview};
use battleship_core::session::{Chart, SeatState};
use ratatui::text::Line;

use super::{Page, ReplayScreen};
use crate::review::text;
use crate::shared::screen::board::Panel;
use crate::shared::screen::canvas::{Button, Canvas};
use crate::shared::screen::input::Input;
use crate::shared::screen::layout::Areas;
use crate::shared::screen::tile::Tile;
use crate::shared::screen::{reports, theme};
use crate::shared::wording;

impl ReplayScreen {
    pub(super) fn draw_boards(&mut self, canvas: &mut Canvas) {
        let with_odds = self.shot_with_odds();
        let coordinates = self.coordinates;
        let explosion = self.explosion.map(|(explosion, _)| explosion);
        let charts = self.state.charts();
        let areas = Areas::new(canvas.area(), self.state.rules(), charts.len() as u16);
        areas.draw_header(canvas, &self.header());
        for (owner, column) in charts.iter().map(Chart::owner).zip(&areas.columns) {
            let aimed_here = with_odds.as_ref().filter(|(shot, _)| shot.player() != owner);
            let state = aimed_here.map_or(&self.state, |(_, known)| known);
            let chart = &state.chart(owner);
            let is_active = aimed_here.is_some();
            let panel = Panel { state, chart, coordinates, is_active, explosion };
            panel.draw(canvas, column.board, &mut self.viewports[owner], |cell, mut tile| {
                let Some((shot, _)) = aimed_here else { return tile };
                if let Some(odds) = shot.odds()
                    && chart.shots().is_untried(cell)
                {
                    tile = Tile::odds(odds, &[], cell);
                }
                if cell == shot.report().cell() { tile.with_cursor() } else { tile }
            });
            areas.fleet_list.draw(canvas, column.fleet, chart);
            reports::draw(canvas, column.reports, state, owner.opponent(), coordinates);
        }
        let status = match &with_odds {
            Some((shot, known)) => {
                format!("What {} knew, with the odds in percent", known.names()[shot.player()])
            }
            None => wording::standing(&self.state),
        };
        canvas.put(areas.status, Line::styled(status, theme::STRONG).centered());
        canvas.put(areas.prompt, self.comment().centered());
        canvas.buttons(areas.buttons, self.buttons());
    }

    /// The last shot and what its player knew, if its odds are asked for and worked out.
    fn shot_with_odds(&self) -> Option<(ShotReview, SeatState)> {
        let shot = self.judged_shot().filter(|_| self.shows_odds)?;
        Some((shot.clone(), self.replay.known_at(shot.index())?))
    }

    fn header(&self) -> String {
        let Some(last) = self.state.history().last() else {
            return "replay · before the first shot".into();
        };
        let name = &self.state.names()[last.player()];
        let number = self.state.view(last.player()).reports().len();
        let total = self.shots_in_all[last.player()];
        format!("replay · {name}'s shot {number} of {total}")
    }

    /// The last shot's grade, or how far the review has come.
    fn comment(&self) -> Line<'static> {
        let judged = self.review.shots().len();
        let progress = text::progress(judged, self.replay.shots());
        match self.judged_shot() {
            _ if self.seeks_worst => Line::styled(progress + "; Esc cancels", theme::FAINT),
            Some(shot) => {
                let is_bad = (Grade::Weak..=Grade::Wasted).contains(&shot.grade());
                let style = if is_bad { theme::ACCENT } else { theme::PLAIN };
                Line::styled(text::grade(shot, self.coordinates), style)
            }
            None if self.shown() > judged + 1 => Line::styled(progress, theme::FAINT),
            None if self.shown() > 0 => Line::default(),
            None => Line::styled(self.warning.clone().unwrap_or_default(), theme::FIRE),
        }
    }

    fn buttons(&self) -> [Button; 10] {
        let leave = if self.first_page == Page::Boards { "quit" } else { "back" };
        [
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
        ]
    }
}
