//! Stepping through a record, forwards and back, and its review.

mod boards;
mod summary;

use std::ops::ControlFlow;
use std::time::Instant;

use battleship_core::review::{Review, Reviewer, ShotReview};
use battleship_core::session::{Replay, SeatState};
use battleship_core::{ByPlayer, Cell, Coordinates, Direction, Player, Record};

use crate::shared::display::DisplayOptions;
use crate::shared::names;
use crate::shared::screen::board::Viewport;
use crate::shared::screen::canvas::Canvas;
use crate::shared::screen::explosion::{self, Explosion};
use crate::shared::screen::input::Input;
use crate::shared::screen::interface::Screen;
use crate::shared::screen::terminal;
use crate::shared::screen::theme::Look;
use summary::Summary;

/// How many shots the up and down arrows pass.
const LEAP: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Boards,
    Summary,
}

/// Shows a replay of `record` until it is closed.
pub fn show(record: &Record, display: DisplayOptions) -> anyhow::Result<()> {
    let look = Look::new(display);
    let mut screen = ReplayScreen::new(record, display.cells.resolve_for(record), look);
    let exit = terminal::run(&mut screen, look)?;
    Ok(exit.finish()?)
}

pub struct ReplayScreen {
    replay: Replay,
    /// The game after the shots shown so far.
    state: SeatState,
    shots_in_all: ByPlayer<usize>,
    /// What to say of a name that could not be read.
    warning: Option<String>,
    coordinates: Coordinates,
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

impl ReplayScreen {
    pub fn new(record: &Record, coordinates: Coordinates, look: Look) -> Self {
        let replay = names::replay(record);
        let shots_by = |player| record.game().view(player).reports().len();
        Self {
            state: replay.after(0),
            shots_in_all: ByPlayer::from_fn(shots_by),
            reviewer: replay.reviewer(),
            replay,
            warning: names::unreadable(record),
            coordinates,
            viewports: ByPlayer::from_fn(|_| Viewport::on(Cell::A1)),
            explosion: None,
            look,
            review: Review::default(),
            summary: Summary::default(),
            page: Page::Boards,
            first_page: Page::Boards,
            shows_odds: false,
            seeks_worst: false,
        }
    }

    /// Opens on the review.
    pub fn reviewing(record: &Record, coordinates: Coordinates, look: Look) -> Self {
        let boards = Self::new(record, coordinates, look);
        Self { page: Page::Summary, first_page: Page::Summary, ..boards }
    }

    /// The last shot shown, once it is judged.
    fn judged_shot(&self) -> Option<&ShotReview> {
        self.review.shots().get(self.shown().checked_sub(1)?)
    }

    fn is_waiting_for_review(&self) -> bool {
        let needs_all = self.page == Page::Summary || self.seeks_worst;
        let needed = if needs_all { self.replay.shots() } else { self.shown() };
        self.review.shots().len() < needed
    }

    fn show_with_odds(&mut self, index: usize) {
        self.go_to(index + 1);
        self.page = Page::Boards;
        self.shows_odds = true;
    }

    /// Goes round the worst shots of one player and then of the other, once all are judged.
    fn seek_worst(&mut self) {
        self.seeks_worst = self.reviewer.len() > 0;
        if self.seeks_worst {
            return;
        }
        let worst: Vec<_> =
            self.review.players().flat_map(|it| it.worst()).map(ShotReview::index).collect();
        let here = worst.iter().position(|index| self.shows_odds && index + 1 == self.shown());
        let next = here.map_or(0, |at| (at + 1) % worst.len());
        match worst.get(next) {
            Some(&index) => self.show_with_odds(index),
            // The summary says that there is none.
            None => self.page = Page::Summary,
        }
    }

    /// How many shots are on the boards.
    fn shown(&self) -> usize {
        self.state.history().len()
    }

    fn go_to(&mut self, shots: usize) {
        self.state = self.replay.after(shots);
        for owner in Player::ALL {
            if let Some(report) = self.state.view(owner.opponent()).reports().last() {
                self.viewports[owner].look_at(report.cell());
            }
        }
    }

    fn step_forward(&mut self) {
        let next = self.shown();
        self.go_to(next + 1);
        if self.look.animation
            && let Some(&shot) = self.state.history().get(next)
        {
            self.animate(Explosion::of(shot));
        }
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
            Input::End => self.go_to(self.replay.shots()),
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

impl Screen for ReplayScreen {
    fn draw(&mut self, canvas: &mut Canvas) {
        match self.page {
            Page::Boards => self.draw_boards(canvas),
            Page::Summary if self.is_waiting_for_review() => {
                summary::draw_progress(canvas, self.review.shots().len(), self.replay.shots());
            }
            Page::Summary => {
                self.summary.draw(canvas, &self.review, self.state.names(), self.coordinates);
            }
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
