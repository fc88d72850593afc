//! A session as a record, with notes that say who was playing.

use alloc::format;
use alloc::string::{String, ToString};

use super::start::preset_of;
use super::{Opponent, Seat, Session, Setup, SetupError};
use crate::game::{Game, Phase};
use crate::record::Record;
use crate::text;
use crate::vocabulary::{ByPlayer, Player};

/// The `opponent` note of a game between two people.
const PERSON: &str = "person";

/// The `opponent` note of a game against a player from outside.
const OUTSIDE: &str = "cmd:";

/// What a saved session calls `player`. It may hold any character, so escape it.
pub fn noted_name(record: &Record, player: Player) -> Option<&str> {
    record.note(&name_key(player)).map(str::trim).filter(|name| !name.is_empty())
}

fn name_key(player: Player) -> String {
    format!("name{}", player.number())
}

/// A note with the numbers of the players who are `chosen`, if any is.
pub(super) fn players_note(chosen: impl Fn(Player) -> bool) -> Option<String> {
    let players = Player::ALL.into_iter().filter(|&player| chosen(player));
    let note = text::join(players.map(Player::number), " ").to_string();
    (!note.is_empty()).then_some(note)
}

/// Reads a [`players_note`].
pub(super) fn noted_players(record: &Record, key: &str) -> ByPlayer<bool> {
    let note = record.note(key).unwrap_or_default();
    ByPlayer::from_fn(|player| text::words(note).any(|word| word.parse() == Ok(player.number())))
}

pub(super) fn noted_number(record: &Record, key: &'static str) -> Result<Option<u64>, SetupError> {
    let Some(note) = record.note(key) else { return Ok(None) };
    let damaged =
        || SetupError::DamagedNote { key, expected: "a whole number", found: note.into() };
    note.parse().map(Some).map_err(|_| damaged())
}

pub(super) fn note_says(record: &Record, key: &str, word: &str) -> bool {
    record.note(key).is_some_and(|note| note.eq_ignore_ascii_case(word))
}

/// Sets each of the notes that has a text.
pub(super) fn set_notes<const N: usize>(record: &mut Record, notes: [(&str, Option<String>); N]) {
    for (key, text) in notes {
        if let Some(text) = text {
            record.set_note(key, text);
        }
    }
}

impl Session {
    /// The game, with all that [`resume`](Self::resume) needs to go on as it would have.
    pub fn record(&self) -> Record {
        let mut record = Record::new(self.game.clone());
        let opponent = match self.opponent.as_ref().map(|opponent| opponent.kind) {
            None => PERSON.into(),
            Some(None) => OUTSIDE.into(),
            Some(Some(kind)) => kind.to_string(),
        };
        let level = self.opponent.as_ref().and_then(Opponent::level);
        let memory = self.opponent.as_ref().and_then(Opponent::memory);
        let basis = self.preset.filter(|_| preset_of(self.rules()).is_none());
        let notes = [
            ("preset", basis.map(|preset| preset.to_string())),
            ("opponent", Some(opponent)),
            ("level", level.map(|level| level.to_string())),
            ("seed", Some(self.seed.to_string())),
            ("ready", self.ready_note()),
            ("uncovered", self.is_uncovered.then(|| "yes".into())),
            ("hints", (!self.has_hints).then(|| "no".into())),
            ("memory", memory.filter(|it| !it.is_empty()).map(ToString::to_string)),
            ("forfeit", self.forfeit.clone()),
        ];
        set_notes(&mut record, notes);
        for player in Player::ALL {
            record.set_note(&name_key(player), &self.names[player]);
        }
        record
    }

    /// Goes on with the game of any record. What `setup` leaves open is as the notes say, and
    /// `spare_seed` is used if neither has a seed.
    ///
    /// # Errors
    /// Those of [`Session::new`]; if a note is damaged; or if the opponent was from outside and
    /// `setup` gives no other.
    pub fn resume(record: &Record, mut setup: Setup, spare_seed: u64) -> Result<Self, SetupError> {
        let level = record.note("level").filter(|_| setup.seat.is_none());
        if setup.seat.is_none() {
            setup.seat = record.note("opponent").map(read_seat).transpose()?;
        }
        setup.preset = setup.preset.or_else(|| record.note("preset")?.parse().ok());
        setup.has_hints.get_or_insert(!note_says(record, "hints", "no"));
        let seed = match setup.seed {
            Some(seed) => seed,
            None => noted_number(record, "seed")?.unwrap_or(spare_seed),
        };
        setup.memory = record.note("memory").map(str::parse).transpose()?.unwrap_or_default();
        let (game, forfeit) = record.game_and_forfeit();
        let mut session = Self::open(game, setup, seed)?;
        // The level only names the opponent, whose parts are as they were.
        if let Some(kind) = session.opponent.as_mut().and_then(|it| it.kind.as_mut())
            && let Some(Ok(level)) = level.map(str::parse)
        {
            kind.level = Some(level);
        }
        for player in Player::ALL {
            if let Some(name) = noted_name(record, player) {
                session.rename(player, name);
            }
        }
        session.restore_ready(record);
        session.is_uncovered = note_says(record, "uncovered", "yes");
        session.forfeit = forfeit.map(Into::into);
        Ok(session)
    }

    /// The numbers of those who have said that they are ready, if the battle has yet to begin.
    fn ready_note(&self) -> Option<String> {
        if self.game.phase() != Phase::Placement {
            return None;
        }
        let is_ready = |player| self.places_a_fleet(player) && !self.is_placing[player];
        players_note(is_ready)
    }

    /// Someone who is noted as ready, but has a ship to place, is asked again.
    fn restore_ready(&mut self, record: &Record) {
        let is_noted = noted_players(record, "ready");
        for player in Player::ALL {
            if is_noted[player] && self.is_placing[player] && self.game.layout(player).is_some() {
                self.set_ready(player);
            }
        }
    }

    /// Whether `saved` is this game, as it is or as it was. Then nothing is lost if this session's
    /// record takes its place.
    pub fn continues(&self, saved: &Record) -> bool {
        let now = self.record();
        let is_kept = |key| saved.note(key).is_none_or(|text| now.note(key) == Some(text));
        ["seed", "name1", "name2"].into_iter().all(is_kept) && leads_to(saved.game(), &self.game)
    }
}

fn read_seat(note: &str) -> Result<Seat, SetupError> {
    match note.trim().to_lowercase() {
        note if note == PERSON => Ok(Seat::Person),
        note if note.starts_with(OUTSIDE) => Err(SetupError::NeedsOutsideBot),
        note => Ok(Seat::Computer(note)),
    }
}

fn leads_to(earlier: &Game, later: &Game) -> bool {
    let has_same_ships = |owner| {
        earlier.rules().ships().iter().all(|ship| {
            let position = earlier.position(owner, ship.id());
            position.is_none() || position == later.position(owner, ship.id())
        })
    };
    let shots = earlier.history();
    earlier.rules() == later.rules()
        && Player::ALL.into_iter().all(has_same_ships)
        && later.history().take(shots.len()).eq(shots)
        && (earlier.winner().is_none() || earlier == later)
}
