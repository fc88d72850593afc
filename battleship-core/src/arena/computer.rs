use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;

use super::{Contender, Forfeit};
use crate::game::{Game, View};
use crate::strategy::{Bot, Debrief};
use crate::vocabulary::{Cell, Layout, Player, Rules};

/// Any player that is not a person. It lets bots and other contenders share a run, without the
/// second indirect call for every shot that a bot would pay as a `dyn Contender`.
pub enum Computer {
    /// A shooter and a placer.
    Bot(Bot),
    /// Something that plays from outside the library, such as another program.
    Outside(Box<dyn Contender + Send>),
}

macro_rules! either {
    ($computer:expr, $contender:ident => $call:expr) => {
        match $computer {
            Computer::Bot($contender) => $call,
            Computer::Outside($contender) => $call,
        }
    };
}

impl Contender for Computer {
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

    fn aim_volley(
        &mut self,
        view: &View,
        incoming: &View,
        count: usize,
    ) -> Result<Vec<Cell>, Forfeit> {
        either!(self, it => it.aim_volley(view, incoming, count))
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

impl fmt::Debug for Computer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bot(bot) => bot.fmt(f),
            Self::Outside(_) => f.write_str("Outside"),
        }
    }
}
