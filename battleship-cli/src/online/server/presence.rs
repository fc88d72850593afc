//! Whether a player is there, judged by their requests.

use std::time::Duration;

use super::limits::AWAY_AFTER;

#[derive(Clone, Copy, Default)]
pub struct Presence {
    open_requests: usize,
    /// When they count as away, unless a request is open.
    away_at: Duration,
    /// The latest version that they have said they have.
    version_known: Option<u64>,
}

impl Presence {
    /// Someone who was there when the server stopped has time to come back.
    pub fn at_start(is_away: bool, now: Duration) -> Self {
        let away_at = if is_away { now } else { now + AWAY_AFTER };
        Self { away_at, ..Self::default() }
    }

    pub fn arrive(&mut self) {
        self.open_requests += 1;
    }

    pub fn leave(&mut self, now: Duration) {
        self.open_requests -= 1;
        self.note_seen(now);
    }

    pub fn note_seen(&mut self, now: Duration) {
        self.away_at = now + AWAY_AFTER;
    }

    pub fn note_version(&mut self, known: u64) {
        self.version_known = self.version_known.max(Some(known));
    }

    /// Whether they are following the game, and have yet to say that they have `version`.
    pub fn is_behind(self, version: u64, now: Duration) -> bool {
        !self.is_away(now) && self.version_known.is_some_and(|known| known < version)
    }

    pub fn is_away(self, now: Duration) -> bool {
        self.open_requests == 0 && self.away_at <= now
    }

    /// The earliest that they could become away, unless they are already.
    pub fn next_change(self, now: Duration) -> Option<Duration> {
        match self.open_requests {
            0 => Some(self.away_at).filter(|&away_at| away_at > now),
            _ => Some(now + AWAY_AFTER),
        }
    }
}
