//! The notes of a record that the arena writes and `replay` reads.

use battleship_core::{Ending, Game, Player, Record};

/// The key under which a record names the player of a bench or duel.
pub fn contestant_key(player: Player) -> String {
    format!("player{}", player.number())
}

#[cfg(feature = "arena")]
pub fn explain_forfeit(record: &mut Record, loser: Player, why: &battleship_core::arena::Forfeit) {
    record.set_note("forfeit", format!("{loser} ({}): {why}", why.foul()));
}

/// The record's game, and why it was forfeited if it was. Version 0.1.0 had only the note to say
/// who forfeited, so that ends a game which is still open.
pub fn game_and_forfeit(record: &Record) -> (Game, Option<&str>) {
    let (mut game, note) = (record.game().clone(), record.note("forfeit"));
    let blamed = Player::ALL.into_iter().find_map(|player| {
        let (_foul, reason) = note?.strip_prefix(&format!("{player} ("))?.split_once("): ")?;
        Some((player, reason))
    });
    if let Some((loser, _)) = blamed {
        // A game that has ended keeps its own ending.
        let _ = game.forfeit(loser);
    }
    let reason = blamed.map(|(_, reason)| reason).or(note);
    let reason = reason.filter(|_| game.ending() == Some(Ending::Forfeit));
    (game, reason)
}
