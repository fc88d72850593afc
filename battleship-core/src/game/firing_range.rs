use alloc::boxed::Box;
use core::error::Error;

use crate::{Game, Layout, Player, Rules};

impl Game {
    /// A game in which player 1 fires at `layout` until it sinks, and is told what `rules` reveal.
    pub(crate) fn firing_range(rules: &Rules, layout: &Layout) -> Result<Self, Box<dyn Error>> {
        let mut game = Self::new(rules.to_builder().solo(true).scoring(None).build()?, 0);
        game.place_fleet(Player::Two, layout)?;
        game.start()?;
        Ok(game)
    }
}
