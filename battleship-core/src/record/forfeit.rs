use alloc::format;

use super::Record;
use crate::game::{Ending, Game};
use crate::vocabulary::Player;

impl Record {
    /// The game as it ended, and why it was forfeited, if it was and the `forfeit` note says.
    ///
    /// Version 0.1.0 had only that note to say who forfeited, so here it ends a game that is still
    /// open. Escape the reason as you would any note.
    ///
    /// ```
    /// use battleship_core::{Game, Player, Record, Rules};
    ///
    /// let mut record = Record::new(Game::random(Rules::classic(), 7)?);
    /// record.set_note("forfeit", "player 1 (stall): no answer");
    /// let (game, why) = record.game_and_forfeit();
    /// assert_eq!((game.winner(), why), (Some(Player::Two), Some("no answer")));
    /// # Ok::<(), battleship_core::FillError>(())
    /// ```
    pub fn game_and_forfeit(&self) -> (Game, Option<&str>) {
        let mut game = self.game().clone();
        let mut reason = self.note("forfeit");
        if let Some((loser, why)) = reason.and_then(read_blame) {
            // A game that has ended keeps its own ending.
            let _ = game.forfeit(loser);
            reason = Some(why);
        }
        let is_forfeited = game.ending() == Some(Ending::Forfeit);
        (game, if is_forfeited { reason } else { None })
    }
}

/// The player and the reason in a note such as `player 1 (stall): no answer`.
fn read_blame(note: &str) -> Option<(Player, &str)> {
    Player::ALL.into_iter().find_map(|player| {
        let (_foul, reason) = note.strip_prefix(&format!("{player} ("))?.split_once("): ")?;
        Some((player, reason))
    })
}
