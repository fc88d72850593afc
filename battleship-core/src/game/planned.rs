//! Many shots in one call.

use super::side::Side;
use super::{Ending, FireError, Game, State};
use crate::vocabulary::{ByPlayer, Cell, Player};

impl Game {
    /// Fires each player's cells in order as their turns come, until the game ends or the player
    /// to move has no cell left. It is the same as calling [`fire`](Self::fire) for each, and
    /// faster: use it for playouts and for shooters with a [plan](crate::Shooter::plan).
    ///
    /// ```
    /// use battleship_core::{ByPlayer, Game, Player, Random, Rules, Shooter};
    ///
    /// let mut game = Game::random(Rules::classic(), 7)?;
    /// let (mut one, mut two) = (Random::new(1), Random::new(2));
    /// let plans = ByPlayer::new(one.plan(game.view(Player::One)), two.plan(game.view(Player::Two)));
    /// game.fire_planned(plans)?;
    /// assert!(game.winner().is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If play has not started, or a cell is off the board or already tried. The shots before
    /// that cell stand, and it is still that player's turn.
    pub fn fire_planned(&mut self, mut plans: ByPlayer<&[Cell]>) -> Result<(), FireError> {
        if self.state == State::Placement {
            return Err(FireError::NotStarted);
        }
        if let Some(first) = self.turn().filter(|_| self.rules().only_alternates()) {
            let second = first.opponent();
            let (own, target) = self.sides.pair_mut(first);
            let shots = alternate(target, own, plans[first], plans[second]);
            plans[first] = &plans[first][shots.div_ceil(2)..];
            plans[second] = &plans[second][shots / 2..];
            let next = if shots.is_multiple_of(2) { first } else { second };
            self.state = if self.view(next.opponent()).is_fleet_sunk() {
                State::Over { winner: next.opponent(), ending: Ending::Sunk }
            } else {
                State::Battle(next)
            };
        }
        let mut plans = ByPlayer::from_fn(|player: Player| plans[player].iter());
        while let Some(player) = self.turn()
            && let Some(&cell) = plans[player].next()
        {
            self.fire(player, cell)?;
        }
        Ok(())
    }
}

/// Fires at two sides in turn until a fleet sinks or a shot needs more care, and counts the shots.
/// Neither side's shots affect the other's, so it fires them side by side, not turn by turn.
fn alternate(first: &mut Side, second: &mut Side, at_first: &[Cell], at_second: &[Cell]) -> usize {
    let mut opening = take_run(first, at_first);
    let most_replies = opening - usize::from(first.opponent_view.is_fleet_sunk());
    let replies = take_run(second, &at_second[..most_replies.min(at_second.len())]);
    while opening > replies + usize::from(!second.opponent_view.is_fleet_sunk()) {
        first.undo_shot();
        opening -= 1;
    }
    opening + replies
}

#[inline(never)]
fn take_run(side: &mut Side, cells: &[Cell]) -> usize {
    let before = side.opponent_view.shots();
    for &cell in cells {
        let Some(slot) = side.indexed_target(cell) else { break };
        side.take_shot(cell, slot);
        if side.opponent_view.is_fleet_sunk() {
            break;
        }
    }
    side.opponent_view.shots() - before
}
