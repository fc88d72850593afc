//! Endings that no shot brings about.

use super::{Ending, Game, State};
use crate::vocabulary::Player;

impl Game {
    /// Ends the game as a loss for `player`, who gives up. It need not be their turn, and ships may
    /// still be being placed.
    ///
    /// ```
    /// use battleship_core::{Ending, Game, Player, Rules};
    ///
    /// let mut game = Game::random(Rules::standard(), 7)?;
    /// game.resign(Player::Two)?;
    /// assert_eq!((game.winner(), game.ending()), (Some(Player::One), Some(Ending::Resigned)));
    ///
    /// game.reopen();
    /// assert_eq!(game.turn(), Some(Player::One));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the game is over.
    pub fn resign(&mut self, player: Player) -> Result<(), ConcedeError> {
        self.concede(player, Ending::Resigned)
    }

    /// As [`resign`](Self::resign), for a loss that is imposed, as after a timeout or a foul.
    ///
    /// # Errors
    /// If the game is over.
    pub fn forfeit(&mut self, player: Player) -> Result<(), ConcedeError> {
        self.concede(player, Ending::Forfeit)
    }

    /// Withdraws a resignation or a forfeit, and returns which it was. No shot is taken back, and
    /// any other game is left as it is.
    pub fn reopen(&mut self) -> Option<Ending> {
        let (_, ending) = self.concession()?;
        self.state = match self.setup_seed {
            Some(_) => State::Placement,
            None => State::Battle(self.turns.shooters(self.shots_fired() + 1).last()?),
        };
        Some(ending)
    }

    pub(crate) fn concede(&mut self, loser: Player, ending: Ending) -> Result<(), ConcedeError> {
        debug_assert!(ending.is_concession());
        if self.winner().is_some() {
            return Err(ConcedeError::GameOver);
        }
        self.state = State::Over { winner: loser.opponent(), ending };
        Ok(())
    }

    /// Who resigned or forfeited, if anyone did, and which.
    pub(crate) fn concession(&self) -> Option<(Player, Ending)> {
        self.winner().map(Player::opponent).zip(self.ending().filter(|it| it.is_concession()))
    }
}

/// Why a player can't resign or forfeit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ConcedeError {
    /// There is a winner already.
    #[error("the game is over")]
    GameOver,
}
