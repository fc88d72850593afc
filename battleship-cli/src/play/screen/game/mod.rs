//! A game on the full screen: a table, and all that is only about showing it.

mod cards;
mod distance;
mod draw;
mod guidance;
mod held_ship;
mod keys;
mod marking;
mod placing;

use std::time::{Duration, Instant};

use battleship_core::session::{Event, Hint, SeatState, Stage};
use battleship_core::{ByPlayer, Cell, Coin, Record};
use ratatui::text::Span;

use crate::play::messages;
use crate::play::table::{HAND_OVER_PAUSE, News, RemoteGame, Table, Tone};
use crate::shared::screen::board::Viewport;
use crate::shared::screen::canvas::SMALLEST;
use crate::shared::screen::explosion::{self, Explosion};
use crate::shared::screen::reports;
use crate::shared::screen::theme::{self, Look};
use crate::shared::wording;
use held_ship::HeldShip;

const COIN_FRAMES: u8 = 12;

/// A wait that ends by itself.
#[derive(Clone, Copy, Debug)]
enum Pause {
    Explosion(Explosion),
    /// The coin is in the air, with this many frames to go.
    Spin(u8),
    /// The coin lies still. In a game on a server no key need come to put it away.
    FallenCoin,
    /// The computer holds its fire, so that its shots can be followed.
    BeforeComputerShot,
    /// The last shot of a turn stays in sight before the hand-over.
    LastShot,
    /// The hand-over is shown, but can't be passed until the keys are still.
    Covered,
    /// One frame says that the odds are coming, as they can take seconds.
    Odds,
}

impl Pause {
    fn length(self) -> Duration {
        match self {
            Self::Explosion(_) | Self::Spin(_) => explosion::FRAME_TIME,
            Self::BeforeComputerShot => Duration::from_millis(700),
            Self::FallenCoin => Duration::from_secs(2),
            Self::LastShot => Duration::from_millis(1200),
            Self::Covered => HAND_OVER_PAUSE,
            Self::Odds => Duration::ZERO,
        }
    }
}

/// Something laid over the game until the next key.
enum Card {
    Help,
    Coin(Coin),
    Invitation,
}

/// The answer to the last input.
struct Notice(Span<'static>);

impl Notice {
    fn is_trouble(&self) -> bool {
        self.0.style == theme::FIRE
    }

    /// Whether it needs a card, as the prompt's line may not hold it.
    fn is_long(&self) -> bool {
        self.0.width() > SMALLEST.width.into()
    }
}

pub enum Leaving {
    ToReview(Box<Record>),
    ToMenu,
    Quit,
}

pub struct GameScreen {
    table: Table,
    look: Look,
    /// The cell or command being typed.
    typed: String,
    /// Whether the last key was `?`. It acts at once, so the Enter that may follow it is not a shot.
    has_just_typed_hint: bool,
    /// For each board, by its owner. The focus is the cursor, or the last shot to arrive.
    viewports: ByPlayer<Viewport>,
    held: HeldShip,
    /// A warning that the placed ships leave no room. It takes a search, so it is kept.
    crowding: Option<&'static str>,
    hint: Option<Hint>,
    /// The cells of the volley being chosen.
    marks: Vec<Cell>,
    pause: Option<(Pause, Instant)>,
    card: Option<Card>,
    notice: Option<Notice>,
}

impl GameScreen {
    pub fn new(table: Table, look: Look) -> Self {
        let mut screen = Self {
            table,
            look,
            typed: String::new(),
            has_just_typed_hint: false,
            viewports: ByPlayer::from_fn(|_| Viewport::on(Cell::A1)),
            held: HeldShip::default(),
            crowding: None,
            hint: None,
            marks: Vec::new(),
            pause: None,
            card: None,
            notice: None,
        };
        screen.show_news();
        if screen.table.remote().and_then(RemoteGame::invitation).is_some() {
            screen.card = Some(Card::Invitation);
        }
        screen
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    /// As [`Table::close`].
    pub fn close(self) -> anyhow::Result<Option<String>> {
        self.table.close()
    }

    fn state(&self) -> &SeatState {
        self.table.state()
    }

    fn show_news(&mut self) -> Option<Leaving> {
        let mut is_new_game = false;
        for news in self.table.take_news() {
            match news {
                News::Opened => is_new_game = true,
                News::Seated => {
                    self.reset_for_viewer();
                    if !is_new_game {
                        self.guard_hand_over();
                    }
                }
                News::Arranged => self.refresh_placing(),
                News::Event(event) => self.show(&event),
                News::Note(tone, text) => self.note(tone, &text),
                News::Status(_) => {}
                News::Invitation => self.card = Some(Card::Invitation),
                News::Unknown => {
                    self.note(Tone::Trouble, "That is not a cell or a command; H is for help.");
                }
                News::Help => self.card = Some(Card::Help),
                News::Hint if self.hint.is_some() => self.hint = None,
                News::Hint => self.wait(Some(Pause::Odds)),
                News::Review(record) => return Some(Leaving::ToReview(record)),
                News::Quit => return Some(Leaving::Quit),
            }
        }
        if matches!(self.card, Some(Card::Invitation)) && !self.is_inviting() {
            self.card = None;
        }
        None
    }

    /// Starts afresh for whoever is now at the keyboard, with no trace of where the last person
    /// was looking.
    fn reset_for_viewer(&mut self) {
        self.viewports = ByPlayer::from_fn(|owner| Viewport::on_latest_shot(self.state(), owner));
        self.held = HeldShip::default();
        self.marks.clear();
        self.hint = None;
        self.pause = None;
        self.refresh_placing();
        self.await_computer();
    }

    fn refresh_placing(&mut self) {
        self.held.take_next(self.table.state());
        self.crowding = messages::crowding(self.state());
    }

    fn show(&mut self, event: &Event) {
        self.hint = None;
        self.marks.clear();
        self.put_coin_away();
        match event {
            &Event::Tossed(coin) => {
                self.card = Some(Card::Coin(coin));
                self.spin_coin(self.look.animation.then_some(COIN_FRAMES));
            }
            Event::Fired(shots) => {
                // Of a volley, the shot that did most is the one to see.
                let Some(&shot) = shots.iter().max_by_key(|it| reports::damage(it.report())) else {
                    return;
                };
                self.viewports[shot.player().opponent()].look_at(shot.report().cell());
                self.show_explosion(Explosion::of(shot).filter(|_| self.look.animation));
            }
            _ => self.wait(None),
        }
    }

    /// Shows the coin with so many frames to go, or with `None` as it fell.
    fn spin_coin(&mut self, frames: Option<u8>) {
        let fallen = self.table.remote().map(|_| Pause::FallenCoin);
        self.wait(frames.map(Pause::Spin).or(fallen));
    }

    fn put_coin_away(&mut self) {
        if let Some(Card::Coin(coin)) = self.card {
            self.card = None;
            self.note(Tone::Done, &messages::toss(self.state(), coin));
        }
    }

    /// Shows a frame of an explosion, or with `None` goes on to what follows a shot.
    fn show_explosion(&mut self, explosion: Option<Explosion>) {
        self.wait(match (explosion, self.state().stage()) {
            (Some(explosion), _) => Some(Pause::Explosion(explosion)),
            (None, Stage::ComputerTurn) => Some(Pause::BeforeComputerShot),
            (None, Stage::HandOver(_)) => Some(Pause::LastShot),
            (None, _) => None,
        });
    }

    fn work_out_odds(&mut self) {
        match self.state().hint() {
            Ok(hint) => {
                let enemy = self.state().viewer().opponent();
                if let Some(&first) = hint.cells().first() {
                    self.viewports[enemy].look_at(first);
                }
                self.hint = Some(hint);
            }
            Err(error) => self.refuse(&error.into()),
        }
    }

    fn refuse(&mut self, error: &anyhow::Error) {
        self.note(Tone::Trouble, &wording::refusal(error, self.table.coordinates()));
    }

    /// Adds to the notice, if there is one already.
    fn note(&mut self, tone: Tone, text: &str) {
        let style = match tone {
            Tone::Plain => theme::PLAIN,
            Tone::Done => theme::GOOD,
            Tone::Trouble => theme::FIRE,
        };
        let text = match self.notice.take() {
            Some(Notice(earlier)) if earlier.content.ends_with('.') => format!("{earlier} {text}"),
            Some(Notice(earlier)) => format!("{earlier}. {text}"),
            None => text.into(),
        };
        self.notice = Some(Notice(Span::styled(text, style)));
    }

    fn guard_hand_over(&mut self) {
        if matches!(self.state().stage(), Stage::HandOver(_)) {
            self.wait(Some(Pause::Covered));
        }
    }

    fn await_computer(&mut self) {
        if self.state().stage() == Stage::ComputerTurn {
            self.wait(Some(Pause::BeforeComputerShot));
        }
    }

    fn wait(&mut self, pause: Option<Pause>) {
        self.pause = pause.map(|pause| (pause, Instant::now() + pause.length()));
    }

    fn pause(&self) -> Option<Pause> {
        self.pause.map(|(pause, _)| pause)
    }

    pub fn next_tick(&self) -> Option<Instant> {
        // The battle stands still behind the help.
        if matches!(self.card, Some(Card::Help)) {
            return None;
        }
        let end_of_pause = self.pause.map(|(_, due)| due);
        end_of_pause.or_else(|| self.table.remote()?.next_second())
    }

    pub fn tick(&mut self) {
        match self.pause.take().map(|(pause, _)| pause) {
            Some(Pause::Explosion(explosion)) => self.show_explosion(explosion.grown()),
            Some(Pause::Spin(frames)) => self.spin_coin(frames.checked_sub(1)),
            Some(Pause::FallenCoin) => self.put_coin_away(),
            Some(Pause::BeforeComputerShot) => {
                self.table.play_computer();
                self.show_news();
            }
            Some(Pause::Odds) => self.work_out_odds(),
            Some(Pause::LastShot | Pause::Covered) | None => {}
        }
    }
}
