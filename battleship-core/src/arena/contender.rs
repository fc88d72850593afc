use alloc::boxed::Box;
use alloc::string::ToString;
use alloc::vec::Vec;
use core::fmt::Display;

use crate::game::{FireError, Game, View};
use crate::strategy::{Bot, Debrief, peeking_volley, volley_of_single_shots};
use crate::text::catalog;
use crate::vocabulary::{Cell, Layout, Player, Rules};

/// A player in the arena. It may fail, as another program may crash or stall.
///
/// A [`Bot`] is one, so a strategy in Rust need only be a [`Shooter`](crate::strategy::Shooter) or
/// a [`Placer`](crate::strategy::Placer). The referee checks every answer, and a wrong one forfeits
/// the game.
pub trait Contender {
    /// Meets a new opponent: forgets earlier games, and takes every later choice from `seed`.
    fn begin_match(&mut self, rules: &Rules, seed: u64);

    /// Begins the next game of the match.
    ///
    /// # Errors
    /// If it can't play.
    fn begin_game(&mut self) -> Result<(), Forfeit>;

    /// Where its fleet lies in this game. It is not asked if it has none.
    ///
    /// # Errors
    /// If it has no layout to give.
    fn hide_fleet(&mut self, rules: &Rules) -> Result<Layout, Forfeit>;

    /// Its next shot, given its own shots so far and the opponent's.
    ///
    /// # Errors
    /// If it has no shot to give.
    fn aim(&mut self, view: &View, incoming: &View) -> Result<Cell, Forfeit>;

    /// Takes the place of [`aim`](Self::aim) under rules with volleys: `count` cells to fire
    /// together. By default it aims each as [`Shooter::volley`](crate::strategy::Shooter::volley)
    /// describes, with supposed results for the earlier cells. Override it if those would mislead
    /// the contender.
    ///
    /// # Errors
    /// If it has no volley to give.
    fn aim_volley(
        &mut self,
        view: &View,
        incoming: &View,
        count: usize,
    ) -> Result<Vec<Cell>, Forfeit> {
        volley_of_single_shots(view, count, |supposed| self.aim(supposed, incoming).map(Some))
    }

    /// Its first shots, if it would fire them whatever they hit: see
    /// [`Shooter::plan`](crate::strategy::Shooter::plan). The referee fires as many of them as
    /// suits it.
    fn opening(&mut self, _view: &View) -> &[Cell] {
        &[]
    }

    /// Whether it is shown the opponent's fleet. Results should mark one that is.
    fn peeks(&self) -> bool {
        false
    }

    /// Takes the place of [`aim`](Self::aim) if it [peeks](Self::peeks), and is never called
    /// otherwise.
    ///
    /// # Errors
    /// If it has no shot to give.
    fn peek_and_aim(&mut self, game: &Game, player: Player) -> Result<Cell, Forfeit> {
        self.aim(game.view(player), game.view(player.opponent()))
    }

    /// Learns from a finished battle, unless it was the one to forfeit.
    fn end_game(&mut self, _debrief: &Debrief<'_>) {}

    /// Is told that it has forfeited the game, so that it can get ready for the next.
    fn recover(&mut self) {}
}

/// Asks `contender` for its next shot or volley as `player`, and fires it. It is shown the whole
/// game only if it peeks. The inner error is for an answer that the rules refuse.
#[inline]
pub(crate) fn let_fire<C: Contender + ?Sized>(
    contender: &mut C,
    game: &mut Game,
    player: Player,
) -> Result<Result<(), FireError>, Forfeit> {
    if game.rules().has_volleys() {
        let cells = next_volley(contender, game, player)?;
        return Ok(game.fire_volley(player, &cells).map(drop));
    }
    let cell = if contender.peeks() {
        contender.peek_and_aim(game, player)?
    } else {
        contender.aim(game.view(player), game.view(player.opponent()))?
    };
    Ok(game.fire(player, cell).map(drop))
}

#[inline(never)]
fn next_volley<C: Contender + ?Sized>(
    contender: &mut C,
    game: &Game,
    player: Player,
) -> Result<Vec<Cell>, Forfeit> {
    if contender.peeks() {
        peeking_volley(game, player, |copy| contender.peek_and_aim(copy, player).map(Some))
    } else {
        contender.aim_volley(game.view(player), game.view(player.opponent()), game.volley_size())
    }
}

impl Contender for Bot {
    #[inline]
    fn begin_match(&mut self, _rules: &Rules, seed: u64) {
        self.new_match(seed);
    }

    #[inline]
    fn begin_game(&mut self) -> Result<(), Forfeit> {
        self.new_game();
        Ok(())
    }

    #[inline]
    fn hide_fleet(&mut self, rules: &Rules) -> Result<Layout, Forfeit> {
        self.place(rules).map_err(Forfeit::illegal)
    }

    #[inline]
    fn aim(&mut self, view: &View, _incoming: &View) -> Result<Cell, Forfeit> {
        self.shoot(view).ok_or_else(Forfeit::no_shot)
    }

    fn aim_volley(&mut self, view: &View, _: &View, count: usize) -> Result<Vec<Cell>, Forfeit> {
        Ok(self.volley(view, count))
    }

    #[inline]
    fn opening(&mut self, view: &View) -> &[Cell] {
        self.plan(view)
    }

    #[inline]
    fn peeks(&self) -> bool {
        Bot::peeks(self)
    }

    fn peek_and_aim(&mut self, game: &Game, player: Player) -> Result<Cell, Forfeit> {
        self.choose(game, player).ok_or_else(Forfeit::no_shot)
    }

    #[inline]
    fn end_game(&mut self, debrief: &Debrief<'_>) {
        self.game_over(debrief);
    }
}

catalog! {
    /// The kind of a [`Forfeit`].
    pub enum Foul: "foul" {
        Crash = "crash", "it stopped running";
        Stall = "stall", "it did not answer in time";
        Illegal = "illegal", "it made a move that the rules refuse, or had none to make";
        Garbled = "garbled", "its answer was not a move";
        Overlong = "overlong", "its answer was too long to read";
    }
}

/// Why a [`Contender`] lost a game without finishing it. It displays as what happened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{detail}")]
pub struct Forfeit {
    foul: Foul,
    detail: Box<str>,
}

impl Forfeit {
    /// A forfeit of this kind, with what happened in words.
    #[cold]
    pub fn new(foul: Foul, detail: impl Display) -> Self {
        Self { foul, detail: detail.to_string().into() }
    }

    /// Its kind.
    pub const fn foul(&self) -> Foul {
        self.foul
    }

    #[cold]
    pub(crate) fn illegal(refusal: impl Display) -> Self {
        Self::new(Foul::Illegal, refusal)
    }

    #[cold]
    fn no_shot() -> Self {
        Self::illegal("it gave no shot")
    }
}
