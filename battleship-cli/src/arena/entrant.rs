//! A `PLAYER` of the command line, ready to play.

use battleship_core::arena::{Contender, Forfeit};
use battleship_core::{Bot, Cell, Debrief, Game, Layout, Player, Rules, View};

use crate::outside::{OutsideBot, PREFIX, Supervision};

/// An enum rather than a `dyn Contender`, which would cost a second indirect call for every shot.
pub enum Entrant {
    BuiltIn(Bot),
    Outside(Box<OutsideBot>),
}

impl Entrant {
    pub fn start(player: &str, supervision: &Supervision) -> anyhow::Result<Self> {
        Ok(match player.strip_prefix(PREFIX) {
            Some(command) => Self::Outside(OutsideBot::start(command, supervision.clone())?.into()),
            None => Self::BuiltIn(player.parse()?),
        })
    }
}

macro_rules! either {
    ($entrant:expr, $contender:ident => $call:expr) => {
        match $entrant {
            Entrant::BuiltIn($contender) => $call,
            Entrant::Outside($contender) => $call,
        }
    };
}

impl Contender for Entrant {
    fn begin_match(&mut self, rules: &Rules, seed: u64) {
        either!(self, it => it.begin_match(rules, seed));
    }

    fn begin_game(&mut self) -> Result<(), Forfeit> {
        either!(self, it => it.begin_game())
    }

    fn hide_fleet(&mut self, rules: &Rules) -> Result<Layout, Forfeit> {
        either!(self, it => it.hide_fleet(rules))
    }

    #[inline]
    fn aim(&mut self, view: &View, incoming: &View) -> Result<Cell, Forfeit> {
        either!(self, it => it.aim(view, incoming))
    }

    fn opening(&mut self, view: &View) -> &[Cell] {
        either!(self, it => it.opening(view))
    }

    #[inline]
    fn peeks(&self) -> bool {
        either!(self, it => it.peeks())
    }

    fn peek_and_aim(&mut self, game: &Game, player: Player) -> Result<Cell, Forfeit> {
        either!(self, it => it.peek_and_aim(game, player))
    }

    fn end_game(&mut self, debrief: &Debrief<'_>) {
        either!(self, it => it.end_game(debrief));
    }

    fn recover(&mut self) {
        either!(self, it => it.recover());
    }
}
