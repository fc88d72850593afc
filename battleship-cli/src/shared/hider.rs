//! A player as the placer of a bench. It plays the side that hides in a solo duel.

use std::sync::{Mutex, PoisonError};

use battleship_core::arena::{Contender, Forfeit};
use battleship_core::strategy::{Debrief, Placer};
use battleship_core::{Dice, FillError, Layout, Rules};

pub struct Hider<C> {
    name: String,
    /// It is never locked. A placer must be `Sync`, which an outside bot is not.
    player: Mutex<C>,
    is_in_match: bool,
}

impl<C: Contender> Hider<C> {
    pub fn new(name: &str, player: C) -> Self {
        Self { name: name.into(), player: player.into(), is_in_match: false }
    }

    fn player(&mut self) -> &mut C {
        self.player.get_mut().unwrap_or_else(PoisonError::into_inner)
    }

    fn hide(&mut self, rules: &Rules, dice: &mut Dice) -> Result<Layout, Forfeit> {
        if !self.is_in_match {
            self.player().begin_match(rules, dice.next_seed());
            self.is_in_match = true;
        }
        self.player().begin_game()?;
        self.player().hide_fleet(rules)
    }
}

impl<C: Contender + Send> Placer for Hider<C> {
    fn place(&mut self, rules: &Rules, dice: &mut Dice) -> Result<Layout, FillError> {
        self.hide(rules, dice).map_err(|forfeit| {
            self.player().recover();
            let foul = forfeit.foul();
            FillError::Unsuitable(format!(
                "--placer {} gave no fleet ({foul}): {forfeit}",
                self.name
            ))
        })
    }

    fn game_over(&mut self, debrief: &Debrief<'_>) {
        self.player().end_game(debrief);
    }

    fn new_match(&mut self) {
        self.is_in_match = false;
    }
}
