use alloc::boxed::Box;
use alloc::vec::Vec;
use core::convert::Infallible;
use core::fmt;
use core::str::FromStr;

use super::one_by_one::peeking_volley;
use super::{Aim, BotKind, Debrief, Memory, Spy};
use crate::dice::{Dice, Purpose};
use crate::game::{Game, View};
use crate::placement::FillError;
use crate::strategy::placers::{Placer, PlacerKind};
use crate::strategy::shooters::{Shooter, ShooterKind};
use crate::text::UnknownName;
use crate::vocabulary::{Cell, Layout, Player, Rules};

/// A whole computer player: a [`Shooter`] or a [`Spy`], and a [`Placer`], seeded game by game
/// through a match.
///
/// | When | Call |
/// |---|---|
/// | it meets an opponent | [`new_match`](Self::new_match) |
/// | a game begins | [`new_game`](Self::new_game), then [`place`](Self::place) |
/// | it is to fire | [`choose_volley`](Self::choose_volley) |
/// | the game is over | [`learn_from`](Self::learn_from) |
///
/// The [module](super) has an example.
pub struct Bot {
    shooter: AnyShooter,
    placer: Box<dyn Placer>,
    match_seed: u64,
    game_seed: u64,
    games_begun: u64,
}

enum AnyShooter {
    Fair(Box<dyn Shooter>),
    Peeking(Spy),
}

impl Bot {
    /// A bot at the start of a match with seed 0.
    pub fn new(shooter: impl Shooter + 'static, placer: impl Placer + 'static) -> Self {
        Self::from_parts(AnyShooter::Fair(Box::new(shooter)), Box::new(placer))
    }

    /// A bot of built-in parts, at the start of a match with seed 0.
    pub fn of(shooter: ShooterKind, placer: PlacerKind) -> Self {
        Self::from_parts(AnyShooter::Fair(shooter.build(0)), placer.build())
    }

    /// A bot that [peeks](Self::peeks), at the start of a match with seed 0.
    pub fn spying(spy: Spy, placer: impl Placer + 'static) -> Self {
        Self::from_parts(AnyShooter::Peeking(spy), Box::new(placer))
    }

    pub(crate) fn of_kind(kind: BotKind) -> Self {
        match kind.aim {
            Aim::Fair(shooter) => Self::of(shooter, kind.placer),
            Aim::Peeking(spy) => Self::from_parts(AnyShooter::Peeking(spy), kind.placer.build()),
        }
    }

    fn from_parts(shooter: AnyShooter, placer: Box<dyn Placer>) -> Self {
        Self { shooter, placer, match_seed: 0, game_seed: 0, games_begun: 0 }
    }

    /// The same bot with another placer, which keeps what it has learned until the next
    /// [match](Self::new_match).
    #[must_use]
    pub fn with_placer(self, placer: impl Placer + 'static) -> Self {
        Self { placer: Box::new(placer), ..self }
    }

    /// Whether it looks at the opponent's fleet.
    pub fn peeks(&self) -> bool {
        matches!(self.shooter, AnyShooter::Peeking(_))
    }

    /// Meets a new opponent: forgets earlier games, and takes every later choice from `seed`.
    pub fn new_match(&mut self, seed: u64) {
        self.match_seed = seed;
        self.games_begun = 0;
        if let AnyShooter::Fair(shooter) = &mut self.shooter {
            shooter.new_match();
        }
        self.placer.new_match();
    }

    /// Begins the next game of the match. Call it before every game, the first included.
    pub fn new_game(&mut self) {
        self.game_seed = match self.games_begun {
            0 => self.match_seed,
            game => Dice::stream(self.match_seed, Purpose::BotGame, game).next_seed(),
        };
        self.games_begun += 1;
        if let AnyShooter::Fair(shooter) = &mut self.shooter {
            shooter.new_game(self.game_seed);
        }
    }

    /// The seed of the current game. A built-in bot that starts a new match with it, and the same
    /// [memory](Self::memory), fires the same shots in that match's first game. That is how a saved
    /// game is resumed.
    pub fn game_seed(&self) -> u64 {
        self.game_seed
    }

    /// Hides its fleet for this game.
    ///
    /// # Errors
    /// If its placer can't place the fleet under these rules.
    pub fn place(&mut self, rules: &Rules) -> Result<Layout, FillError> {
        let mut dice = Dice::stream(self.game_seed, Purpose::BotFleet, 0);
        self.placer.place(rules, &mut dice)
    }

    /// Its move as `player` in `game`, under any rules: the cells for [`Game::fire_volley`]. That is
    /// one cell unless the rules have volleys. It is shown only that player's view, unless it
    /// [peeks](Self::peeks).
    pub fn choose_volley(&mut self, game: &Game, player: Player) -> Vec<Cell> {
        if !self.peeks() {
            return self.volley(game.view(player), game.volley_size());
        }
        let shoot = |copy: &Game| Ok::<_, Infallible>(self.choose(copy, player));
        let Ok(cells) = peeking_volley(game, player, shoot);
        cells
    }

    /// A special case of [`choose_volley`](Self::choose_volley), for rules without volleys: the one
    /// cell for [`Game::fire`], with no list to allocate.
    #[inline]
    pub fn choose(&mut self, game: &Game, player: Player) -> Option<Cell> {
        match &mut self.shooter {
            AnyShooter::Fair(shooter) => shooter.shoot(game.view(player)),
            AnyShooter::Peeking(spy) => spy.peek_and_shoot(game, player, self.game_seed),
        }
    }

    /// A special case of [`choose_volley`](Self::choose_volley), for a caller that has a view but
    /// no game: a volley of `count` cells. A bot that [peeks](Self::peeks) has none to give.
    pub fn volley(&mut self, view: &View, count: usize) -> Vec<Cell> {
        match &mut self.shooter {
            AnyShooter::Fair(shooter) => shooter.volley(view, count),
            AnyShooter::Peeking(_) => Vec::new(),
        }
    }

    /// A special case of [`choose_volley`](Self::choose_volley), for a caller that has a view but
    /// no game, under rules without volleys. A bot that [peeks](Self::peeks) has no shot to give.
    #[inline]
    pub fn shoot(&mut self, view: &View) -> Option<Cell> {
        match &mut self.shooter {
            AnyShooter::Fair(shooter) => shooter.shoot(view),
            AnyShooter::Peeking(_) => None,
        }
    }

    /// A short cut for simulations: the cells that it would fire at next whatever they hit, as
    /// [`Shooter::plan`] gives them. Most bots have none, so ask for a move with
    /// [`choose_volley`](Self::choose_volley).
    #[inline]
    pub fn plan(&mut self, view: &View) -> &[Cell] {
        match &mut self.shooter {
            AnyShooter::Fair(shooter) => shooter.plan(view),
            AnyShooter::Peeking(_) => &[],
        }
    }

    /// Lets it learn from `game`, which it played as `player`. Does nothing unless a battle was
    /// fought and is over.
    pub fn learn_from(&mut self, game: &Game, player: Player) {
        if let Some(debrief) = Debrief::of(game, player) {
            self.game_over(&debrief);
        }
    }

    /// A special case of [`learn_from`](Self::learn_from), for a caller that has a [`Debrief`] but
    /// no game.
    pub fn game_over(&mut self, debrief: &Debrief<'_>) {
        if let AnyShooter::Fair(shooter) = &mut self.shooter {
            shooter.game_over(debrief);
        }
        self.placer.game_over(debrief);
    }

    /// What it knows of this opponent, if it keeps that as a [`Memory`].
    pub fn memory(&self) -> Option<&Memory> {
        match &self.shooter {
            AnyShooter::Fair(shooter) => shooter.memory().or(self.placer.memory()),
            AnyShooter::Peeking(_) => self.placer.memory(),
        }
    }

    /// Meets an opponent again. Call it after [`new_match`](Self::new_match), which forgets.
    pub fn recall(&mut self, memory: &Memory) {
        if let AnyShooter::Fair(shooter) = &mut self.shooter {
            shooter.recall(memory);
        }
        self.placer.recall(memory);
    }

    /// The older name of [`learn_from`](Self::learn_from). To judge a game's shots, see the
    /// [`review`](crate::review) module.
    pub fn review(&mut self, game: &Game, player: Player) {
        self.learn_from(game, player);
    }
}

/// Reads `SHOOTER` or `SHOOTER+PLACER`. The shooter may be a spy or a
/// [`Level`](crate::strategy::Level). If the placer is left out, it is the level's own, or else
/// `uniform`.
impl FromStr for Bot {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self::of_kind)
    }
}

impl fmt::Debug for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Bot").field("peeks", &self.peeks()).finish_non_exhaustive()
    }
}
