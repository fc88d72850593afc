//! What a player at a distance is told: what they wait for, who is there, and the clock.

use std::time::Duration;

use battleship_core::Player;
use battleship_core::session::Stage;

use super::{Contact, RemoteGame};
use crate::play::messages;

impl RemoteGame {
    pub(in crate::play::table) fn header(&self) -> [String; 3] {
        let names = self.state().names();
        let players = match self.player() {
            None => "watching".into(),
            Some(_) if !self.room().has_joined() => "against a friend".into(),
            Some(player) => format!("against {}", names[player.opponent()]),
        };
        let place = match self.venue.invitation {
            Some(_) => "hosted here".into(),
            None => format!("at {}", self.venue.server),
        };
        [messages::rules_name(self.state()), players, place]
    }

    /// What is wrong with the connection, if anything is.
    pub fn trouble(&self) -> Option<String> {
        let patience = self.venue.patience.as_secs();
        Some(match self.contact {
            Contact::Good => return None,
            Contact::Lost(_) => "The connection is closed, so there is no rematch.".into(),
            Contact::Interrupted if self.is_over() => {
                "The connection is closed. You can still review and save the game.".into()
            }
            Contact::Interrupted => {
                format!("The connection is lost. Trying again for up to {patience} s.")
            }
        })
    }

    /// What this seat waits for, when it has nothing to do.
    pub fn waiting(&self) -> Option<String> {
        if self.is_sending() && !self.is_over() {
            return Some("Your move is on its way.".into());
        }
        self.room().waiting().filter(|_| self.is_waiting())
    }

    /// A few words each on the other player and the clock, beyond what [`Self::waiting`] says.
    pub fn asides(&self) -> Vec<String> {
        let room = self.room();
        let mut asides = Vec::new();
        if let Some(other) = self.player().map(Player::opponent).filter(|_| !self.is_waiting()) {
            let name = &self.state().names()[other];
            if room.wants_rematch(other) {
                asides.push(format!("{name} wants a rematch"));
            }
            if room.is_away(other) {
                asides.push(format!("{name} is away"));
            }
        }
        asides.extend(self.seconds_left().map(|seconds| format!("{seconds} s left")));
        asides
    }

    pub(super) fn is_waiting(&self) -> bool {
        self.state().stage() == Stage::Waiting || self.awaits_rematch()
    }

    pub(super) fn awaits_rematch(&self) -> bool {
        self.player().is_some_and(|player| self.room().wants_rematch(player))
    }

    /// The clock, counted down from what the server last said.
    pub(super) fn seconds_left(&self) -> Option<u64> {
        let said = Duration::from_secs(self.room().seconds_left()?.into());
        Some(said.as_secs().saturating_sub(self.latest.taken.elapsed().as_secs()))
    }

    /// When the clock next shows another number.
    #[cfg(feature = "tui")]
    pub fn next_second(&self) -> Option<std::time::Instant> {
        self.seconds_left().filter(|&seconds| seconds > 0)?;
        let taken = self.latest.taken;
        Some(taken + Duration::from_secs(taken.elapsed().as_secs() + 1))
    }
}
