//! A room as a record: the whole of it for a server, and what anyone may have of it.

use alloc::string::{String, ToString};
use core::time::Duration;

use super::{Clock, Room};
use crate::game::{Coin, Game, Phase};
use crate::record::Record;
use crate::session::save::{note_says, noted_number, noted_players, players_note, set_notes};
use crate::session::{Opponent, Session, Setup, SetupError};

const FORMAT: u64 = 1;

/// The notes of a session that say who plays what, and give nothing away.
const PUBLIC_NOTES: [&str; 6] = ["preset", "opponent", "level", "hints", "name1", "name2"];

impl Room {
    /// All that [`restore`](Self::restore) needs. It has both fleets and the seed, so keep it secret.
    pub fn save(&self) -> Record {
        let mut record = self.session.record();
        let yes_if = |holds: bool| holds.then(|| String::from("yes"));
        let notes = [
            ("room", Some(FORMAT.to_string())),
            ("version", Some(self.version.to_string())),
            ("joined", yes_if(self.has_joined)),
            ("clock", self.clock.map(|clock| clock.seconds.to_string())),
            ("clock-started", self.clock.map(|clock| clock.started_at_millis.to_string())),
            ("coin", self.coin.map(|coin| coin.to_string())),
            ("called-off", yes_if(self.is_called_off)),
            ("away", players_note(|player| self.is_away[player])),
            ("rematch", players_note(|player| self.wants_rematch[player])),
            ("counted", yes_if(self.is_counted)),
        ];
        set_notes(&mut record, notes);
        record
    }

    /// The room as it was [saved](Self::save), with the same deadline.
    ///
    /// # Errors
    /// If the record is not of a room, or a note is damaged.
    pub fn restore(record: &Record) -> Result<Self, SetupError> {
        match noted_number(record, "room")? {
            Some(FORMAT) => {}
            Some(format @ 2..) => return Err(SetupError::NewerRoom(format)),
            _ => return Err(SetupError::NotARoom),
        }
        let number = |key| noted_number(record, key)?.ok_or(SetupError::NotARoom);
        let clock = match noted_number(record, "clock")? {
            Some(seconds) => Some(Clock {
                seconds: seconds.try_into().unwrap_or(u32::MAX),
                started_at_millis: number("clock-started")?,
            }),
            None => None,
        };
        let session = Session::resume(record, Setup::new().seed(number("seed")?), 0)?;
        let room = Self::new(session, None, Duration::ZERO)?;
        let has_fallen = |coin: &Coin| note_says(record, "coin", &coin.to_string());
        let could_be_called_off = !room.has_shots() && !room.is_over();
        Ok(Self {
            version: number("version")?,
            has_joined: room.has_joined || note_says(record, "joined", "yes"),
            clock,
            coin: [Coin::Heads, Coin::Tails].into_iter().find(has_fallen),
            is_called_off: could_be_called_off && note_says(record, "called-off", "yes"),
            is_away: noted_players(record, "away"),
            wants_rematch: noted_players(record, "rematch"),
            is_counted: note_says(record, "counted", "yes"),
            ..room
        })
    }

    /// The record that anyone may have, once there is a winner. It has no seed and no memory.
    pub fn record(&self) -> Option<Record> {
        if self.session.game.phase() != Phase::Over {
            return None;
        }
        let mut game = self.session.game.clone();
        game.forget_seed();
        let mut record = self.with_players(game);
        set_notes(&mut record, [("forfeit", self.session.forfeit.clone())]);
        Some(record)
    }

    /// A room for the next game, with the same rules, players and clock. A computer that learns keeps
    /// what it has learnt. Draw `seed` from the system, as for the first game.
    ///
    /// # Errors
    /// If the computer can't place its fleet.
    pub fn rematch(&self, seed: u64, now: Duration) -> Result<Self, SetupError> {
        let mut record = self.with_players(Game::new(self.rules().clone(), seed));
        let learnt = self.session.opponent().and_then(Opponent::learnt);
        set_notes(&mut record, [("memory", learnt.map(ToString::to_string))]);
        let session = Session::resume(&record, Setup::new(), seed)?;
        let room = Self::new(session, self.clock.map(|clock| clock.seconds), now)?;
        Ok(Self { has_joined: self.has_joined, ..room })
    }

    fn with_players(&self, game: Game) -> Record {
        let own = self.session.record();
        let mut record = Record::new(game);
        set_notes(&mut record, PUBLIC_NOTES.map(|key| (key, own.note(key).map(String::from))));
        record
    }
}
