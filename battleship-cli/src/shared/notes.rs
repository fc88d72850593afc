//! The notes of a record that the arena writes and `replay` reads.

use battleship_core::Player;

/// The key under which a record names the player of a bench or duel.
pub fn contestant_key(player: Player) -> String {
    format!("player{}", player.number())
}

#[cfg(feature = "arena")]
pub fn explain_forfeit(
    record: &mut battleship_core::Record,
    loser: Player,
    why: &battleship_core::arena::Forfeit,
) {
    record.set_note("forfeit", format!("{loser} ({}): {why}", why.foul()));
}
