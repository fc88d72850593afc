//! Turning what the server sends into news.

use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

use anyhow::anyhow;
use battleship_core::session::{RoomState, SeatState, Stage};
use battleship_core::{Phase, Player, Position};

use super::{Contact, RemoteGame};
use crate::play::connection::{Snapshot, Update};
use crate::play::table::news::{News, Tone};
use crate::shared::wording;

/// The most updates that are taken in at once, so that a flood of them can't shut out the keyboard.
const MOST_AT_ONCE: usize = 128;

impl RemoteGame {
    pub(in crate::play::table) fn hear(&mut self, patience: Duration) {
        match self.line.updates.recv_timeout(patience) {
            Ok(update) => self.take_in(update),
            Err(RecvTimeoutError::Timeout) => return,
            Err(RecvTimeoutError::Disconnected) => self.give_up("the connection is closed".into()),
        }
        let more: Vec<Update> = self.line.updates.try_iter().take(MOST_AT_ONCE).collect();
        for update in more {
            self.take_in(update);
        }
    }

    pub(super) fn announce_game(&mut self) {
        self.kept = None;
        self.warned = None;
        self.news.extend([News::Opened, News::Seated]);
        self.keep_if_finished();
    }

    fn take_in(&mut self, update: Update) {
        match update {
            _ if matches!(self.contact, Contact::Lost(_)) => {}
            Update::State(snapshot) if snapshot.game != self.latest.game => {
                self.restore_contact();
                self.latest = *snapshot;
                self.announce_game();
            }
            Update::State(snapshot) => self.advance(*snapshot),
            Update::Done(snapshot) => {
                self.is_sending = false;
                let is_this_game = snapshot.game == self.latest.game;
                self.advance(*snapshot);
                // A ship that is put down where it lay changes nothing, but is out of the hand.
                if is_this_game && matches!(self.state().stage(), Stage::Placing(_)) {
                    self.news.push(News::Arranged);
                }
            }
            Update::Refused(reason) => {
                self.is_sending = false;
                self.restore_contact();
                let refusal = wording::refusal(&anyhow!(reason), self.coordinates);
                self.news.push(News::Note(Tone::Trouble, refusal));
            }
            Update::Interrupted if matches!(self.contact, Contact::Good) => {
                self.contact = Contact::Interrupted;
                self.news.push(News::Status(self.trouble()));
            }
            Update::Interrupted => {}
            Update::Lost(reason) => self.give_up(reason),
        }
    }

    fn restore_contact(&mut self) {
        if matches!(self.contact, Contact::Interrupted) {
            self.contact = Contact::Good;
            self.news.push(News::Status(Some("Connected again.".into())));
        }
    }

    /// A game that is over can still be reviewed and saved, so only another is left.
    fn give_up(&mut self, reason: String) {
        if matches!(self.contact, Contact::Lost(_)) {
            return;
        }
        self.contact = Contact::Lost(reason);
        self.is_sending = false;
        self.news.push(if self.is_over() { News::Status(self.trouble()) } else { News::Quit });
    }

    /// Answers and waits overtake each other, so a state may be older than the one that is shown.
    fn advance(&mut self, snapshot: Snapshot) {
        self.restore_contact();
        if snapshot.game != self.latest.game || snapshot.room.version() < self.room().version() {
            return;
        }
        if snapshot.room.seat().rules() != self.state().rules() {
            return self.give_up("the server changed the rules in mid-game".into());
        }
        let earlier = std::mem::replace(&mut self.latest, snapshot).room;
        let remarks = self.comings_and_goings(&earlier);
        self.news.extend(remarks.into_iter().map(|remark| News::Status(Some(remark))));
        let before = earlier.seat();
        let is_setting_up = before.phase() == Phase::Placement && before.stage() != Stage::Over;
        if is_setting_up && before.stage() != self.state().stage() {
            self.news.push(News::Seated);
        } else if is_setting_up && own_fleet(before) != own_fleet(self.state()) {
            self.news.push(News::Arranged);
        } else if earlier.waiting() != self.room().waiting() {
            self.news.push(News::Status(None));
        }
        let events = self.room().events_since(&earlier);
        self.news.extend(events.into_iter().map(News::Event));
        if earlier.record().is_none() && self.kept.is_none() {
            self.keep_if_finished();
        }
    }

    /// What the other players have done, other than moves.
    fn comings_and_goings(&self, earlier: &RoomState) -> Vec<String> {
        let room = self.room();
        let mut remarks = Vec::new();
        for player in Player::ALL {
            let asks_for_rematch = room.wants_rematch(player) && !earlier.wants_rematch(player);
            let is_new = player == Player::Two && room.has_joined() && !earlier.has_joined();
            let name = &self.state().names()[player];
            remarks.push(match (earlier.is_away(player), room.is_away(player)) {
                _ if self.player() == Some(player) && asks_for_rematch => {
                    "You have asked for a rematch.".into()
                }
                _ if self.player() == Some(player) => continue,
                _ if is_new => format!("{name} has joined."),
                _ if asks_for_rematch => format!("{name} wants a rematch."),
                (false, true) => format!("{name} is away."),
                (true, false) => format!("{name} is back."),
                _ => continue,
            });
        }
        remarks
    }
}

fn own_fleet(state: &SeatState) -> Vec<Option<Position>> {
    let chart = state.chart(state.viewer());
    state.rules().ships().iter().map(|ship| chart.position(ship.id())).collect()
}
