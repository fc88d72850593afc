//! The notes in a record that one command writes and another reads.

use battleship_core::Player;

/// The key under which `bench` and `duel` note who played as `player`.
pub fn contestant_key(player: Player) -> String {
    format!("player{}", player.number())
}
