//! The notes that the commands add to a record, beside those of the core's sessions.

use battleship_core::{Coordinates, Player, Record};

const COORDINATES: &str = "coordinates";

/// How cells were named in the game. The record's own cells are always in `rows`.
pub fn coordinates(record: &Record) -> Coordinates {
    record.note(COORDINATES).and_then(|way| way.parse().ok()).unwrap_or_default()
}

pub fn set_coordinates(record: &mut Record, coordinates: Coordinates) {
    if coordinates != Coordinates::default() {
        record.set_note(COORDINATES, coordinates.name());
    }
}

/// The key under which a record names the player of a bench or duel.
pub fn contestant_key(player: Player) -> String {
    format!("player{}", player.number())
}

#[cfg(feature = "arena")]
pub fn explain_forfeit(record: &mut Record, loser: Player, why: &battleship_core::arena::Forfeit) {
    record.set_note("forfeit", format!("{loser} ({}): {why}", why.foul()));
}
