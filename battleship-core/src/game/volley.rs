//! Shots that are called together.

use alloc::vec::Vec;

use super::turn_rule::volley_size;
use super::{FireError, Game, Perspective, Shot, Spectator};
use crate::vocabulary::{Cell, CellSet, Player, Report};

impl Game {
    /// How many cells the player to move must call at once. Under [volleys](crate::Rules::has_volleys)
    /// that is the rest of the turn, or every untried cell if there are fewer. Under other rules it
    /// is 1, and outside the battle 0.
    pub fn volley_size(&self) -> usize {
        volley_size(self.rules(), self.shots_left(), self.legal_shots().len())
    }

    /// The reports of `player`'s shots in order, with those that were called together in one slice.
    ///
    /// ```
    /// use battleship_core::{Game, Player};
    ///
    /// let mut game = Game::random("classic turn=shots:2 volley=yes".parse()?, 7)?;
    /// game.fire_volley(Player::One, &["A1".parse()?, "B2".parse()?])?;
    /// assert_eq!(game.volleys(Player::One), [game.view(Player::One).reports()]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn volleys(&self, player: Player) -> Vec<&[Report]> {
        let mut reports = self.view(player).reports();
        if self.rules().is_solo() || !self.rules().has_volleys() {
            return reports.chunks(self.rules().first_volley_size()).collect();
        }
        let shooters: Vec<Player> = self.history().map(Shot::player).collect();
        let turns = shooters.chunk_by(PartialEq::eq).filter(|turn| turn[0] == player);
        turns.filter_map(|turn| reports.split_off(..turn.len())).collect()
    }

    /// Fires [`volley_size`](Self::volley_size) cells in order, and returns the reports of those
    /// that landed: if one ends the game, the rest are not fired.
    ///
    /// ```
    /// use battleship_core::{Game, Player};
    ///
    /// let mut game = Game::random("classic turn=shots:2 volley=yes".parse()?, 7)?;
    /// assert!(game.fire_volley(Player::One, &["A1".parse()?]).is_err());
    /// for report in game.fire_volley(Player::One, &["A1".parse()?, "B2".parse()?])? {
    ///     println!("{}", report.named(game.rules()));
    /// }
    /// assert_eq!(game.turn(), Some(Player::Two));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If [`fire`](Self::fire) would refuse any of the cells, one is called twice, or there are too
    /// few or too many. Then none is fired.
    pub fn fire_volley(
        &mut self,
        player: Player,
        cells: &[Cell],
    ) -> Result<Vec<Report>, FireError> {
        self.check_volley(player, cells)?;
        cells.iter().map_while(|&cell| self.turn().map(|_| self.fire(player, cell))).collect()
    }

    fn check_volley(&self, player: Player, cells: &[Cell]) -> Result<(), FireError> {
        if self.turn() != Some(player) {
            return Err(self.refusal(player, Cell::A1));
        }
        let mut called = CellSet::new();
        for &cell in cells {
            if !self.view(player).is_untried(cell) {
                return Err(self.refusal(player, cell));
            }
            if called.contains(cell) {
                return Err(FireError::CalledTwice(cell));
            }
            called.insert(cell);
        }
        let (expected, found) = (self.volley_size(), cells.len());
        if expected == found { Ok(()) } else { Err(FireError::VolleySize { expected, found }) }
    }
}

impl Spectator {
    /// As [`Game::volley_size`].
    pub fn volley_size(&self) -> usize {
        let untried = self.turn().map_or(0, |player| self.view(player).untried().len());
        volley_size(self.rules(), self.shots_left(), untried)
    }
}

impl Perspective {
    /// As [`Game::volley_size`].
    pub fn volley_size(&self) -> usize {
        self.public.volley_size()
    }
}
