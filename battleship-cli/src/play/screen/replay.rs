//! Stepping through a record, forwards and back.

use std::ops::ControlFlow;
use std::time::Instant;

use battleship_core::{ByPlayer, Cell, Direction, Game, Player, Shot};
use ratatui::text::Line;

use super::board::{Panel, Viewport};
use super::canvas::Canvas;
use super::explosion::{self, Explosion};
use super::input::Input;
use super::interface::Screen;
use super::layout::Areas;
use super::reports;
use super::theme::{self, Look};
use crate::play::chart;
use crate::play::names::Names;
use crate::play::wording;

/// How many shots the up and down arrows pass.
const LEAP: usize = 10;

pub struct Replay {
    /// The game after the shots shown so far.
    game: Game,
    /// The game as recorded, with any resignation or forfeit.
    whole: Game,
    shots: Vec<Shot>,
    names: Names,
    viewports: ByPlayer<Viewport>,
    explosion: Option<(Explosion, Instant)>,
    look: Look,
}

impl Replay {
    pub fn new(game: Game, names: Names, look: Look) -> Self {
        let (shots, viewports) =
            (game.history().collect(), ByPlayer::from_fn(|_| Viewport::on(Cell::A1)));
        let mut replay =
            Self { whole: game.clone(), game, shots, names, viewports, explosion: None, look };
        replay.go_to(0);
        replay
    }

    fn shown(&self) -> usize {
        self.game.history().len()
    }

    fn go_to(&mut self, count: usize) {
        while self.shown() > count {
            self.game.undo();
        }
        for shot in self.shots.iter().take(count).skip(self.shown()) {
            self.game.fire(shot.player(), shot.report().cell()).expect("the record was checked");
        }
        if count >= self.shots.len() {
            self.game.clone_from(&self.whole);
        }
        for owner in Player::ALL {
            if let Some(report) = self.game.view(owner.opponent()).reports().last() {
                self.viewports[owner].look_at(report.cell());
            }
        }
    }

    fn step_forward(&mut self) {
        let next = self.shots.get(self.shown()).copied();
        self.go_to(self.shown() + 1);
        self.animate(next.and_then(Explosion::of).filter(|_| self.look.animation));
    }

    fn animate(&mut self, explosion: Option<Explosion>) {
        self.explosion = explosion.map(|it| (it, Instant::now() + explosion::FRAME_TIME));
    }
}

impl Screen for Replay {
    fn draw(&mut self, canvas: &mut Canvas) {
        let (game, names) = (&self.game, &self.names);
        let charts = chart::all_open(game);
        let areas = Areas::new(canvas.area(), game.rules(), charts.len() as u16);
        areas.draw_header(
            canvas,
            &format!("replay · shot {} of {}", self.shown(), self.shots.len()),
        );
        for (chart, column) in charts.iter().zip(&areas.columns) {
            let explosion = self.explosion.map(|(explosion, _)| explosion);
            let panel = Panel { chart, game, names, is_active: false, explosion };
            panel.draw(canvas, column.board, &mut self.viewports[chart.owner()], |_, tile| tile);
            areas.fleet_list.draw(canvas, column.fleet, chart);
            reports::draw(canvas, column.reports, game, names, chart.owner().opponent());
        }
        let standing = Line::styled(wording::standing(game, names), theme::STRONG).centered();
        canvas.paragraph(areas.status.union(areas.prompt), standing);
        let buttons = [
            ("Home", "start", Input::Home),
            ("←", "back", Input::Arrow(Direction::Left)),
            ("→", "forward", Input::Arrow(Direction::Right)),
            ("↑", "-10", Input::Arrow(Direction::Up)),
            ("↓", "+10", Input::Arrow(Direction::Down)),
            ("End", "last", Input::End),
            ("Q", "quit", Input::Escape),
        ];
        canvas.buttons(areas.buttons, buttons);
    }

    fn handle(&mut self, input: Input) -> ControlFlow<()> {
        if !matches!(input, Input::Point(..)) {
            self.explosion = None;
        }
        match input {
            Input::Escape | Input::Char('q' | 'Q') => return ControlFlow::Break(()),
            Input::Arrow(Direction::Right) | Input::Enter | Input::Char(' ') => self.step_forward(),
            Input::Arrow(Direction::Left) | Input::Backspace => {
                self.go_to(self.shown().saturating_sub(1));
            }
            Input::Arrow(Direction::Down) => self.go_to(self.shown() + LEAP),
            Input::Arrow(Direction::Up) => self.go_to(self.shown().saturating_sub(LEAP)),
            Input::Home => self.go_to(0),
            Input::End => self.go_to(self.shots.len()),
            Input::Scroll(owner, direction) => self.viewports[owner].scroll(direction),
            Input::ShiftArrow(direction) => {
                for owner in Player::ALL {
                    self.viewports[owner].scroll(direction);
                }
            }
            _ => {}
        }
        ControlFlow::Continue(())
    }

    fn next_tick(&self) -> Option<Instant> {
        self.explosion.map(|(_, due)| due)
    }

    fn tick(&mut self) {
        self.animate(self.explosion.and_then(|(explosion, _)| explosion.grown()));
    }
}
