//! A game on the full screen: a session, and all that is only about showing it.

mod cards;
mod draw;
mod firing;
mod guidance;
mod held_ship;
mod keys;
mod placing;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use battleship_core::session::{Event, Move, Session, Stage};
use battleship_core::{ByPlayer, Cell, Coin, Player};
use ratatui::text::Span;

use super::board::Viewport;
use super::canvas::SMALLEST;
use super::explosion::{self, Explosion};
use super::interface::Screen;
use super::replay::Replay;
use super::reports;
use super::theme::{self, Look};
use crate::play::command::{self, Command};
use crate::play::hint::Hint;
use crate::play::storage::{Remark, Storage};
use crate::play::wasted::WastedShot;
use crate::play::{review, wording};
use held_ship::HeldShip;

const COIN_FRAMES: u8 = 12;

/// A wait that ends by itself.
#[derive(Clone, Copy, Debug)]
enum Pause {
    Explosion(Explosion),
    /// The coin is in the air, with this many frames to go.
    Spin(u8),
    /// The computer holds its fire, so that its shots can be followed.
    BeforeComputerShot,
    /// The last shot of a turn stays in sight before the hand-over.
    LastShot,
    /// One frame says that the odds are coming, as they can take seconds.
    Odds,
}

impl Pause {
    fn length(self) -> Duration {
        match self {
            Self::Explosion(_) | Self::Spin(_) => explosion::FRAME_TIME,
            Self::BeforeComputerShot => Duration::from_millis(700),
            Self::LastShot => Duration::from_millis(1200),
            Self::Odds => Duration::ZERO,
        }
    }
}

/// Something laid over the game until the next key.
enum Card {
    Help,
    Coin(Coin),
}

/// The answer to the last input.
struct Notice(Span<'static>);

impl Notice {
    fn done(text: String) -> Self {
        Self(Span::styled(text, theme::GOOD))
    }

    /// Whether it needs a card, as the prompt's line may not hold it.
    fn is_long(&self) -> bool {
        self.0.width() > SMALLEST.width.into()
    }
}

pub enum Leaving {
    ToMenu,
    Quit { kept: Option<PathBuf> },
}

pub struct GameScreen {
    session: Session,
    storage: Storage,
    look: Look,
    /// The cell or command being typed.
    typed: String,
    /// For each board, by its owner. The focus is the cursor, or the last shot to arrive.
    viewports: ByPlayer<Viewport>,
    held: HeldShip,
    /// A warning that the placed ships leave no room. It takes a search, so it is kept.
    crowding: Option<&'static str>,
    hint: Option<Hint>,
    /// The cells of the volley being chosen.
    marks: Vec<Cell>,
    wasted: Option<WastedShot>,
    pause: Option<(Pause, Instant)>,
    card: Option<Card>,
    notice: Option<Notice>,
    /// It takes the whole window, and every key, until it is closed.
    review: Option<Box<Replay>>,
}

impl GameScreen {
    pub fn new(session: Session, storage: Storage, look: Look) -> Self {
        let mut table = Self {
            session,
            storage,
            look,
            typed: String::new(),
            viewports: ByPlayer::from_fn(|_| Viewport::on(Cell::A1)),
            held: HeldShip::default(),
            crowding: None,
            hint: None,
            marks: Vec::new(),
            wasted: None,
            pause: None,
            card: None,
            notice: None,
            review: None,
        };
        table.reset_for_viewer();
        table.remark(table.storage.greeting(&table.session));
        table
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    /// Starts afresh for whoever is now at the keyboard, with no trace of where the last person
    /// was looking.
    fn reset_for_viewer(&mut self) {
        let latest = |owner: Player| self.session.game().view(owner.opponent()).reports().last();
        self.viewports =
            ByPlayer::from_fn(|it| Viewport::on(latest(it).map_or(Cell::A1, |it| it.cell())));
        self.held = HeldShip::default();
        self.marks.clear();
        self.refresh_placing();
        (self.hint, self.pause) = (None, None);
        self.await_computer();
    }

    fn refresh_placing(&mut self) {
        self.held.take_next(&self.session);
        self.crowding = wording::crowding(self.session.game(), self.session.viewer());
    }

    fn run_command(&mut self, command: Command) -> anyhow::Result<Option<Leaving>> {
        let asked = self.wasted.take();
        match command {
            Command::Blank | Command::Comment | Command::Confirm(false) => {}
            Command::Confirm(true) => self.play(Move::Fire(WastedShot::confirmed(asked)?))?,
            Command::Unknown => anyhow::bail!("that is not a cell or a command; H is for help"),
            Command::Help => self.card = Some(Card::Help),
            Command::Hint if self.hint.is_some() => self.hint = None,
            Command::Hint => self.wait(Some(Pause::Odds)),
            Command::NewGame | Command::Cheat | Command::Continue(_) => {
                self.notice = self.storage.switch(&mut self.session, &command)?.map(Notice::done);
                self.reset_for_viewer();
                self.remark(self.storage.greeting(&self.session));
            }
            Command::Review => {
                review::ensure_due(&self.session)?;
                let (game, names) = (self.session.game().clone(), self.session.names().clone());
                self.review = Some(Replay::reviewing(game, names, self.look).into());
            }
            Command::Forget => {
                self.notice = Some(Notice::done(self.storage.forget_in_game(&mut self.session)?));
            }
            Command::Save(path) => {
                self.notice = Some(Notice::done(self.storage.save(&self.session, path)?));
            }
            Command::Quit => return self.leave(|kept| Leaving::Quit { kept }),
            Command::Play(Move::Fire(cells)) => self.call(cells, asked.as_ref())?,
            Command::Play(action) => self.play(action)?,
        }
        Ok(None)
    }

    fn leave(&mut self, to: fn(Option<PathBuf>) -> Leaving) -> anyhow::Result<Option<Leaving>> {
        Ok(Some(to(self.storage.leave(&self.session, &Command::Quit)?)))
    }

    fn play(&mut self, action: Move) -> anyhow::Result<()> {
        let changes_seat = matches!(action, Move::Ready | Move::TakeOver);
        match command::play(&mut self.session, action)? {
            Some(event) => {
                self.hint = None;
                self.marks.clear();
                self.show(&event);
            }
            None if changes_seat => self.reset_for_viewer(),
            None => self.refresh_placing(),
        }
        Ok(())
    }

    fn show(&mut self, event: &Event) {
        if self.session.stage() == Stage::Over {
            self.remark(self.storage.finish(&self.session));
        }
        match event {
            &Event::Tossed(coin) => {
                self.card = Some(Card::Coin(coin));
                self.wait(self.look.animation.then_some(Pause::Spin(COIN_FRAMES)));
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

    /// Shows a frame of an explosion, or with `None` goes on to what follows a shot.
    fn show_explosion(&mut self, explosion: Option<Explosion>) {
        self.wait(explosion.map(Pause::Explosion).or(match self.session.stage() {
            Stage::ComputerTurn => Some(Pause::BeforeComputerShot),
            Stage::HandOver(_) => Some(Pause::LastShot),
            _ => None,
        }));
    }

    fn work_out_odds(&mut self) {
        match Hint::of(&self.session) {
            Ok(hint) => {
                if let Some(best) = hint.volley.first().copied().or(hint.best()) {
                    self.viewports[self.session.viewer().opponent()].look_at(best);
                }
                self.hint = Some(hint);
            }
            Err(error) => self.refuse(&error),
        }
        self.await_computer();
    }

    fn refuse(&mut self, error: &anyhow::Error) {
        self.notice =
            Some(Notice(Span::styled(wording::refusal(error, self.look.coordinates), theme::FIRE)));
    }

    /// Adds to the notice, if there is one already.
    fn remark(&mut self, remark: Remark) {
        let (text, style) = match remark {
            Ok(None) => return,
            Ok(Some(text)) => (text, theme::PLAIN),
            Err(error) => (wording::trouble(&error), theme::FIRE),
        };
        let earlier = self.notice.take().map(|it| format!("{} ", it.0)).unwrap_or_default();
        self.notice = Some(Notice(Span::styled(earlier + &text, style)));
    }

    fn await_computer(&mut self) {
        if self.session.stage() == Stage::ComputerTurn {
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
        if let Some(review) = &self.review {
            return review.next_tick();
        }
        // The battle stands still behind the help.
        self.pause.filter(|_| !matches!(self.card, Some(Card::Help))).map(|(_, due)| due)
    }

    pub fn tick(&mut self) {
        if let Some(review) = &mut self.review {
            return review.tick();
        }
        match self.pause.take().map(|(pause, _)| pause) {
            Some(Pause::Explosion(explosion)) => self.show_explosion(explosion.grown()),
            Some(Pause::Spin(frames)) => self.wait(frames.checked_sub(1).map(Pause::Spin)),
            Some(Pause::BeforeComputerShot) => {
                if let Some(event) = self.session.play_computer() {
                    self.show(&event);
                }
            }
            Some(Pause::Odds) => self.work_out_odds(),
            Some(Pause::LastShot) | None => {}
        }
    }
}
