//! Stepping through a record, forwards and back.

use std::ops::ControlFlow;
use std::time::Instant;

use battleship_core::{ByPlayer, Cell, Direction, Game, Player, Shot};
use ratatui::text::Line;

use super::board::{Panel, Sight};
use super::canvas::Canvas;
use super::explosion::{self, Explosion};
use super::input::Input;
use super::layout::Plan;
use super::theme::{self, Look};
use super::{Screen, reports};
use crate::play::chart;
use crate::play::names::Names;
use crate::play::wording;

/// How many shots the up and down arrows pass.
const LEAP: usize = 10;

pub struct Replay {
    /// The game after the shots shown so far.
    game: Game,
    shots: Vec<Shot>,
    names: Names,
    sights: ByPlayer<Sight>,
    explosion: Option<(Explosion, Instant)>,
    look: Look,
}

impl Replay {
    pub fn new(game: Game, names: Names, look: Look) -> Self {
        let (shots, sights) =
            (game.history().collect(), ByPlayer::from_fn(|_| Sight::on(Cell::A1)));
        let mut replay = Self { game, shots, names, sights, explosion: None, look };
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
        for owner in Player::ALL {
            if let Some(report) = self.game.view(owner.opponent()).reports().last() {
                self.sights[owner].look_at(report.cell());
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
        let plan = Plan::new(canvas.area(), game.rules(), charts.len() as u16);
        plan.draw_header(
            canvas,
            &format!("replay · shot {} of {}", self.shown(), self.shots.len()),
        );
        for (chart, column) in charts.iter().zip(&plan.columns) {
            let explosion = self.explosion.map(|(explosion, _)| explosion);
            let panel = Panel { chart, game, names, is_active: false, explosion };
            panel.draw(canvas, column.board, &mut self.sights[chart.owner()], |_, tile| tile);
            plan.fleet_list.draw(canvas, column.fleet, chart);
            reports::draw(canvas, column.reports, game, names, chart.owner().opponent());
        }
        let standing = Line::styled(wording::standing(game, names), theme::STRONG).centered();
        canvas.paragraph(plan.status.union(plan.prompt), standing);
        let buttons = [
            ("Home", "start", Input::Home),
            ("←", "back", Input::Arrow(Direction::Left)),
            ("→", "forward", Input::Arrow(Direction::Right)),
            ("↑", "-10", Input::Arrow(Direction::Up)),
            ("↓", "+10", Input::Arrow(Direction::Down)),
            ("End", "last", Input::End),
            ("Q", "quit", Input::Escape),
        ];
        canvas.buttons(plan.buttons, buttons);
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
            Input::Scroll(owner, direction) => self.sights[owner].scroll(direction),
            Input::ShiftArrow(direction) => {
                for owner in Player::ALL {
                    self.sights[owner].scroll(direction);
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
