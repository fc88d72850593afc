//! Stepping through a record, forwards and back, and its review.

mod boards;
mod summary;

use std::ops::ControlFlow;
use std::time::Instant;

use battleship_core::review::{Review, Reviewer, ShotReview};
use battleship_core::{ByPlayer, Cell, Direction, Game, Player, Shot};

use super::board::Viewport;
use super::canvas::Canvas;
use super::explosion::{self, Explosion};
use super::input::Input;
use super::interface::Screen;
use super::theme::Look;
use crate::play::names::Names;
use summary::Summary;

/// How many shots the up and down arrows pass.
const LEAP: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Boards,
    Summary,
}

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
    /// It judges a shot on each tick, and only as far as is needed, so that no key waits for long.
    reviewer: Reviewer,
    review: Review,
    summary: Summary,
    page: Page,
    /// The page that it opened on, which Esc goes back to and then closes.
    first_page: Page,
    shows_odds: bool,
    /// Whether to go to a worst shot as soon as they are known.
    seeks_worst: bool,
}

impl Replay {
    pub fn new(game: Game, names: Names, look: Look) -> Self {
        let (shots, viewports) =
            (game.history().collect(), ByPlayer::from_fn(|_| Viewport::on(Cell::A1)));
        let mut replay = Self {
            whole: game.clone(),
            reviewer: Reviewer::new(&game),
            game,
            shots,
            names,
            viewports,
            explosion: None,
            look,
            review: Review::default(),
            summary: Summary::default(),
            page: Page::Boards,
            first_page: Page::Boards,
            shows_odds: false,
            seeks_worst: false,
        };
        replay.go_to(0);
        replay
    }

    /// Opens on the review.
    pub fn reviewing(game: Game, names: Names, look: Look) -> Self {
        Self { page: Page::Summary, first_page: Page::Summary, ..Self::new(game, names, look) }
    }

    /// The last shot shown, once it is judged.
    fn judged_shot(&self) -> Option<&ShotReview> {
        self.review.shots().get(self.shown().checked_sub(1)?)
    }

    fn is_waiting_for_review(&self) -> bool {
        let needs_all = self.page == Page::Summary || self.seeks_worst;
        self.review.shots().len() < if needs_all { self.shots.len() } else { self.shown() }
    }

    fn show_with_odds(&mut self, index: usize) {
        self.go_to(index + 1);
        (self.page, self.shows_odds) = (Page::Boards, true);
    }

    /// Goes round the worst shots of one player and then of the other, if they are known yet.
    fn seek_worst(&mut self) {
        self.seeks_worst = self.reviewer.len() > 0;
        let worst: Vec<_> =
            self.review.players().flat_map(|it| it.worst()).map(ShotReview::index).collect();
        let here = worst.iter().position(|it| self.shows_odds && it + 1 == self.shown());
        match worst.get(here.map_or(0, |at| (at + 1) % worst.len())) {
            _ if self.seeks_worst => {}
            Some(&index) => self.show_with_odds(index),
            // The summary says that there is none.
            None => self.page = Page::Summary,
        }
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

    fn handle_on_boards(&mut self, input: &Input) {
        match *input {
            Input::Arrow(Direction::Right) | Input::Enter | Input::Char(' ') => self.step_forward(),
            Input::Arrow(Direction::Left) | Input::Backspace => {
                self.go_to(self.shown().saturating_sub(1));
            }
            Input::Arrow(Direction::Down) => self.go_to(self.shown() + LEAP),
            Input::Arrow(Direction::Up) => self.go_to(self.shown().saturating_sub(LEAP)),
            Input::Home => self.go_to(0),
            Input::End => self.go_to(self.shots.len()),
            Input::Char('?') => self.shows_odds ^= true,
            Input::Char('v' | 'V') => self.page = Page::Summary,
            Input::Scroll(owner, direction) => self.viewports[owner].scroll(direction),
            Input::ShiftArrow(direction) => {
                for owner in Player::ALL {
                    self.viewports[owner].scroll(direction);
                }
            }
            _ => {}
        }
    }
}

impl Screen for Replay {
    fn draw(&mut self, canvas: &mut Canvas) {
        match self.page {
            Page::Boards => self.draw_boards(canvas),
            Page::Summary if self.is_waiting_for_review() => {
                summary::draw_progress(canvas, self.review.shots().len(), self.shots.len());
            }
            Page::Summary => self.summary.draw(canvas, &self.review, &self.names),
        }
    }

    fn handle(&mut self, input: Input) -> ControlFlow<()> {
        if matches!(input, Input::Point(..)) {
            return ControlFlow::Continue(());
        }
        self.explosion = None;
        let was_seeking = std::mem::take(&mut self.seeks_worst);
        match (input, self.page) {
            (Input::Escape, _) if was_seeking => {}
            (Input::Escape, page) if page != self.first_page => self.page = self.first_page,
            (Input::Escape | Input::Char('q' | 'Q'), _) => return ControlFlow::Break(()),
            (Input::Char('w' | 'W'), _) => self.seek_worst(),
            (input, Page::Boards) => self.handle_on_boards(&input),
            (Input::Char('r' | 'R'), Page::Summary) => self.page = Page::Boards,
            (_, Page::Summary) if self.is_waiting_for_review() => {}
            (input, Page::Summary) => {
                if let Some(index) = self.summary.handle(&input, &self.review) {
                    self.show_with_odds(index);
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn next_tick(&self) -> Option<Instant> {
        let review = || self.is_waiting_for_review().then(Instant::now);
        self.explosion.map(|(_, due)| due).or_else(review)
    }

    fn tick(&mut self) {
        if let Some((explosion, _)) = self.explosion {
            return self.animate(explosion.grown());
        }
        self.review.extend(self.reviewer.next());
        if self.seeks_worst {
            self.seek_worst();
        }
    }
}
