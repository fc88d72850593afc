//! A game that is played on a server. All that is here of it is one seat's state.

mod hearing;
mod keeping;
mod status;

use std::path::PathBuf;
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use battleship_core::session::{Move, RoomState, SeatState, Stage};
use battleship_core::{Coordinates, Player};

use super::news::{News, Tone};
use crate::play::command::Command;
use crate::play::connection::{Connection, Invitation, Line, Request, Snapshot, Venue};
use crate::play::storage::Storage;

/// How long the keyboard waits for the answer to a move. What is typed ahead is then read as if
/// the game were here. A slower answer comes as news.
const ANSWER_WAIT: Duration = Duration::from_secs(1);

enum Contact {
    Good,
    Interrupted,
    Lost(String),
}

pub struct RemoteGame {
    latest: Snapshot,
    venue: Venue,
    line: Line,
    contact: Contact,
    is_sending: bool,
    coordinates: Coordinates,
    storage: Rc<Storage>,
    pub(super) news: Vec<News>,
    /// The file that `save` has warned of replacing.
    warned: Option<PathBuf>,
    /// Where the finished game is kept.
    kept: Option<PathBuf>,
}

impl RemoteGame {
    pub(super) fn new(
        connection: Connection,
        coordinates: Coordinates,
        storage: Rc<Storage>,
    ) -> Self {
        let mut game = Self {
            latest: connection.first,
            venue: connection.venue,
            line: connection.line,
            contact: Contact::Good,
            is_sending: false,
            coordinates,
            storage,
            news: Vec::new(),
            warned: None,
            kept: None,
        };
        game.announce_game();
        game.news.extend(game.venue.greeting.take().map(|text| News::Note(Tone::Plain, text)));
        game
    }

    pub(super) fn state(&self) -> &SeatState {
        self.room().seat()
    }

    pub(super) fn coordinates(&self) -> Coordinates {
        self.coordinates
    }

    /// `None` for someone who only watches.
    pub fn player(&self) -> Option<Player> {
        self.room().player()
    }

    /// The host's invitation, for as long as there is a seat to take.
    pub fn invitation(&self) -> Option<&Invitation> {
        self.venue.invitation.as_ref().filter(|_| !self.room().has_joined() && !self.is_over())
    }

    pub fn can_call_off(&self) -> bool {
        self.player().is_some() && self.state().history().is_empty() && !self.is_over()
    }

    /// Whether a script's line must wait for the other player. `command` is what it means for now.
    pub fn is_premature(&self, command: Option<&Command>) -> bool {
        let awaits_rematch = self.awaits_rematch();
        let is_waiting = self.is_waiting();
        match command {
            _ if matches!(self.contact, Contact::Lost(_)) => false,
            Some(Command::Wait) => is_waiting,
            _ if self.player().is_none() => false,
            // A line that places ships can't even be read until the next game has begun.
            Some(Command::Play(Move::Resign | Move::CallOff) | Command::Unknown) | None => {
                awaits_rematch
            }
            Some(Command::Play(_) | Command::Hint) => is_waiting,
            Some(_) => false,
        }
    }

    /// Whether the server has yet to answer the last move.
    pub fn is_sending(&self) -> bool {
        self.is_sending
    }

    pub(super) fn wake_by(&self, wake: impl Fn() + Send + Sync + 'static) {
        // Something may have come already.
        self.line.wake.get_or_init(|| Box::new(wake))();
    }

    /// Carries out a command that depends on where the game is played.
    pub(super) fn obey(&mut self, command: Command) -> anyhow::Result<()> {
        match command {
            Command::Play(action) => self.play(action)?,
            Command::NewGame => self.ask_for_rematch()?,
            Command::Save(path) => self.save(path)?,
            Command::Quit => self.news.push(News::Quit),
            Command::Wait => {}
            Command::Invite if self.invitation().is_some() => self.news.push(News::Invitation),
            Command::Invite => {
                let invitation = self.venue.invitation.as_ref();
                let link =
                    &invitation.context("the link that you joined by lets others watch")?.link;
                self.news.push(News::Note(Tone::Done, format!("Others can watch at {link}")));
            }
            Command::Cheat => bail!("no fleet is uncovered in an online game"),
            Command::Continue(_) => {
                bail!("`continue` is for battles on this computer; quit, and run battleship")
            }
            Command::Forget => {
                bail!("this game uses no memory of you; to clear that, run `battleship forget`")
            }
            _ => self.news.push(News::Unknown),
        }
        Ok(())
    }

    pub fn room(&self) -> &RoomState {
        &self.latest.room
    }

    fn is_over(&self) -> bool {
        self.state().stage() == Stage::Over
    }

    /// The server is the referee. What is refused here only gets plainer words than it has.
    fn play(&mut self, action: Move) -> anyhow::Result<()> {
        self.player().context("you are only watching")?;
        let state = self.state();
        match (&action, state.next_ship()) {
            _ if self.is_over() => bail!("the game is over"),
            (Move::Resign | Move::CallOff, _) => {}
            _ if state.stage() == Stage::Waiting => bail!("it is not your turn yet"),
            (Move::Ready | Move::Fire(_), Some(ship)) => {
                bail!("place the {} first, or type R to place at random", ship.name())
            }
            _ => {}
        }
        self.send(Request::Move(self.latest.game.clone(), action.named(state.rules())))
    }

    fn ask_for_rematch(&mut self) -> anyhow::Result<()> {
        self.player().context("you are only watching; a rematch is shown when it begins")?;
        ensure!(!self.can_call_off(), "this game is not over; type `call off` to end it");
        ensure!(self.is_over(), "this game is not over; play on, or type `resign`");
        self.send(Request::Rematch(self.latest.game.clone()))
    }

    fn send(&mut self, request: Request) -> anyhow::Result<()> {
        if let Contact::Lost(reason) = &self.contact {
            bail!("{reason}");
        }
        ensure!(!self.is_sending(), "your last move is still on its way");
        self.line.requests.send(request).ok().context("the connection is closed")?;
        let sent = Instant::now();
        self.is_sending = true;
        while self.is_sending() && matches!(self.contact, Contact::Good) {
            let Some(left) = ANSWER_WAIT.checked_sub(sent.elapsed()) else { break };
            self.hear(left);
        }
        Ok(())
    }
}
