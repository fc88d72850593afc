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

/// The methods of [`Contender`], each passed on by the macro `$pass_on`.
macro_rules! forwarding_methods {
    ($pass_on:ident) => {
        fn begin_match(&mut self, rules: &Rules, seed: u64) {
            $pass_on!(self.begin_match(rules, seed));
        }

        fn begin_game(&mut self) -> Result<(), Forfeit> {
            $pass_on!(self.begin_game())
        }

        fn hide_fleet(&mut self, rules: &Rules) -> Result<Layout, Forfeit> {
            $pass_on!(self.hide_fleet(rules))
        }

        #[inline]
        fn aim(&mut self, view: &View, incoming: &View) -> Result<Cell, Forfeit> {
            $pass_on!(self.aim(view, incoming))
        }

        fn aim_volley(
            &mut self,
            view: &View,
            incoming: &View,
            count: usize,
        ) -> Result<Vec<Cell>, Forfeit> {
            $pass_on!(self.aim_volley(view, incoming, count))
        }

        fn opening(&mut self, view: &View) -> &[Cell] {
            $pass_on!(self.opening(view))
        }

        #[inline]
        fn peeks(&self) -> bool {
            $pass_on!(self.peeks())
        }

        fn peek_and_aim(&mut self, game: &Game, player: Player) -> Result<Cell, Forfeit> {
            $pass_on!(self.peek_and_aim(game, player))
        }

        fn end_game(&mut self, debrief: &Debrief<'_>) {
            $pass_on!(self.end_game(debrief));
        }

        fn recover(&mut self) {
            $pass_on!(self.recover());
        }
    };
}

macro_rules! to_variant {
    ($computer:ident.$($call:tt)+) => {
        match $computer {
            Computer::Bot(bot) => bot.$($call)+,
            Computer::Outside(outside) => outside.$($call)+,
        }
    };
}

macro_rules! to_contents {
    ($boxed:ident.$($call:tt)+) => {
        (**$boxed).$($call)+
    };
}

impl Contender for Computer {
    forwarding_methods!(to_variant);
}

/// Lets contenders of different types share a run, as `Box<dyn Contender>`.
impl<C: Contender + ?Sized> Contender for Box<C> {
    forwarding_methods!(to_contents);
}

impl fmt::Debug for Computer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bot(bot) => bot.fmt(f),
            Self::Outside(_) => f.write_str("Outside"),
        }
    }
}
