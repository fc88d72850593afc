//! [`Game`]: how one is made, and what can be asked of it. `setup.rs` has the methods that place
//! ships, and `battle.rs` those that fire.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;

use super::side::Side;
use super::turn_log::TurnLog;
use super::{Coin, Ending, GuessError, Perspective, Phase, SetupSeed, Spectator, View};
use crate::dice::{Dice, Purpose};
use crate::placement::{FillError, PlaceError};
use crate::vocabulary::{
    ByPlayer, Cell, Layout, Player, Position, Rules, Ship, ShipId, ShipStatus,
};

/// One game, from empty boards to a winner.
///
/// It is a deterministic state machine: the same rules, seed and actions always give the same game,
/// and an action that is refused changes nothing. It knows both fleets, so give a strategy only
/// its [`view`](Self::view) and a remote player only their [`perspective`](Self::perspective).
///
/// ```
/// use battleship_core::{Effect, Game, Player, Rules};
///
/// let rules: Rules = "board=4x4 fleet=sloop:2".parse()?;
/// let sloop = rules.ship_named("sloop")?.id();
///
/// let mut game = Game::new(rules, 7);
/// game.place_randomly(Player::One)?;
/// game.place(Player::Two, sloop, "B2-B3".parse()?)?;
/// game.start()?;
///
/// let report = game.fire(Player::One, "B2".parse()?)?;
/// assert_eq!(report.effect(), Effect::Hit(Some(sloop)));
/// assert_eq!(game.score(Player::One), Some(99));
/// assert_eq!(game.turn(), Some(Player::Two));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Its methods follow the order of play: [making a game](#making-a-game),
/// [reading it](#reading-a-game), [placing the ships](#placing-the-ships), [firing](#firing),
/// [the shots so far](#the-shots-so-far) and [resigning](#resigning-and-forfeiting).
///
/// `Display` and `FromStr` write and read its [`Record`](crate::Record). Two games are equal when
/// their records are: the seed counts only until play starts.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Game {
    pub(super) sides: ByPlayer<Box<Side>>,
    pub(super) state: State,
    pub(super) turns: TurnLog,
    /// `None` once play has started.
    pub(super) setup_seed: Option<SetupSeed>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum State {
    Placement,
    Battle(Player),
    Over { winner: Player, ending: Ending },
}

/// # Making a game
impl Game {
    /// A game with empty boards. The seed decides the random fleets and the toss.
    ///
    /// ```
    /// use battleship_core::{Game, Phase, Player, Rules};
    ///
    /// let game = Game::new(Rules::classic(), 7);
    /// assert_eq!(game.phase(), Phase::Placement);
    /// assert_eq!(game.unplaced(Player::One).count(), 5);
    /// ```
    #[inline]
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self::with_setup_seed(rules, SetupSeed::new(seed))
    }

    /// A game that has started, with [uniformly random](Layout::random) fleets.
    ///
    /// Both are dealt in one go, so they are not those that [`place_randomly`](Self::place_randomly)
    /// would give for this seed.
    ///
    /// ```
    /// use battleship_core::{Game, Player, Rules};
    ///
    /// let game = Game::random(Rules::classic(), 7)?;
    /// assert_eq!(game.turn(), Some(Player::One));
    /// assert_eq!(game, Game::random(Rules::classic(), 7)?);
    /// # Ok::<(), battleship_core::FillError>(())
    /// ```
    ///
    /// # Errors
    /// If the fleet can't be placed.
    pub fn random(rules: Rules, seed: u64) -> Result<Self, FillError> {
        let mut game = Self::new(rules, seed);
        game.deal(seed)?;
        Ok(game)
    }

    /// Becomes [`Game::new`] with the same rules, without allocating.
    pub fn reset(&mut self, seed: u64) {
        for player in Player::ALL {
            self.sides[player].clear();
        }
        self.turns.clear();
        self.state = State::Placement;
        self.setup_seed = Some(SetupSeed::new(seed));
    }

    /// Becomes [`Game::random`] with the same rules. It allocates only for a fleet that barely fits.
    ///
    /// # Errors
    /// If the fleet can't be placed, in which case the game is as after [`reset`](Self::reset).
    pub fn reset_random(&mut self, seed: u64) -> Result<(), FillError> {
        self.reset(seed);
        let dealt = self.deal(seed);
        if dealt.is_err() {
            self.reset(seed);
        }
        dealt
    }

    /// A solo game without points, in which player 1 has fired the shots of `view` at `guess`: for
    /// a search that asks only how soon the fleet sinks. To keep the opponent, the turns and the
    /// points, use [`from_perspective`](Self::from_perspective).
    ///
    /// ```
    /// use battleship_core::{Dice, Game, LayoutSampler, Player, Report, Rules, View};
    ///
    /// let mut view = View::new(Rules::classic());
    /// view.push(Report::parse(view.rules(), "E5 hit")?)?;
    ///
    /// let guess = LayoutSampler::new(&view)?.sample(&mut Dice::new(7));
    /// let mut game = Game::from_view(&view, &guess)?;
    /// assert_eq!(game.view(Player::One).reports(), view.reports());
    /// game.fire(Player::One, "E6".parse()?)?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `guess` is not legal, or would have given another report. One from the view's
    /// [`LayoutSampler`](crate::LayoutSampler) is never refused.
    pub fn from_view(view: &View, guess: &Layout) -> Result<Self, GuessError> {
        let mut game = Self::solo_against(view.rules(), guess)?;
        for &report in view.reports() {
            if game.fire(Player::One, report.cell()) != Ok(report) {
                return Err(GuessError::Contradicts(report.named(view.rules())));
            }
        }
        Ok(game)
    }

    /// Rebuilds the game that `seen` was taken from, with the opponent's fleet at `guess`.
    ///
    /// ```
    /// use battleship_core::{Dice, Game, LayoutSampler, Player, Rules};
    ///
    /// let mut real = Game::random(Rules::standard(), 7)?;
    /// real.fire(Player::One, "E5".parse()?)?;
    /// let seen = real.perspective(Player::One);
    ///
    /// let guess = LayoutSampler::new(seen.view())?.sample(&mut Dice::new(1));
    /// let game = Game::from_perspective(&seen, &guess)?;
    /// assert_eq!(game.perspective(Player::One), seen);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If play has not started, or `guess` is not legal or would have changed what was seen. A
    /// [`LayoutSampler`](crate::LayoutSampler) goes by the reports alone, so draw again after
    /// [`GuessError::OtherCourse`].
    pub fn from_perspective(seen: &Perspective, guess: &Layout) -> Result<Self, GuessError> {
        let has_fleets = Player::ALL.into_iter().all(|player| seen.public.has_placed(player));
        if seen.phase() == Phase::Placement || !has_fleets {
            return Err(GuessError::NotStarted);
        }
        let rules = seen.rules();
        let player = seen.player();
        let mut game = Self::new(rules.clone(), 0);
        if rules.has_fleet(player) {
            game.restore_fleet(player, &seen.own_positions)?;
        }
        game.place_fleet(player.opponent(), guess)?;
        if let Some(game) = game.replayed_as(&seen.public) {
            return Ok(game);
        }
        // Blame a report if the guess contradicts one.
        Self::from_view(seen.view(), guess)?;
        Err(GuessError::OtherCourse)
    }

    #[inline]
    pub(crate) fn with_setup_seed(rules: Rules, setup_seed: SetupSeed) -> Self {
        Self {
            turns: TurnLog::new(&rules),
            sides: ByPlayer::new(Side::new(rules.clone()), Side::new(rules)),
            state: State::Placement,
            setup_seed: Some(setup_seed),
        }
    }

    /// Fills both empty boards, and starts the battle.
    #[inline]
    fn deal(&mut self, seed: u64) -> Result<(), FillError> {
        let mut dice = Dice::stream(seed, Purpose::Deal, 0);
        // Player 2 is dealt first, so that a seed gives it the same fleet in a solo game.
        for player in [Player::Two, Player::One] {
            let side = &mut *self.sides[player];
            if side.opponent_view.rules().has_fleet(player) {
                side.fleet.fill(side.opponent_view.rules(), &mut dice)?;
            }
        }
        let (first, _coin) = self.opening(SetupSeed::new(seed), Coin::Heads);
        self.begin(first);
        Ok(())
    }

    /// A game in which player 1 fires at `layout` until it sinks, and is told what `rules` reveal.
    pub(crate) fn solo_against(rules: &Rules, layout: &Layout) -> Result<Self, PlaceError> {
        let mut game = Self::new(rules.for_practice(), 0);
        game.place_fleet(Player::Two, layout)?;
        game.begin(Player::One);
        Ok(game)
    }

    /// Plays the shots of `seen` at this game's fleets, trying each winner of the toss. Returns the
    /// game if a spectator would see it as `seen`.
    pub(crate) fn replayed_as(&self, seen: &Spectator) -> Option<Self> {
        let cells = ByPlayer::from_fn(|player| {
            seen.view(player).reports().iter().map(|report| report.cell()).collect::<Vec<_>>()
        });
        Player::ALL.into_iter().find_map(|toss_winner| {
            let mut game = self.clone();
            game.start_with(self.rules().settled_first().unwrap_or(toss_winner)).ok()?;
            game.fire_planned(ByPlayer::from_fn(|player| cells[player].as_slice())).ok()?;
            if let Some((winner, ending)) = seen.result
                && ending.is_concession()
            {
                game.concede(winner.opponent(), ending).ok()?;
            }
            (game.spectator() == *seen).then_some(game)
        })
    }
}

/// # Reading a game
impl Game {
    /// The rules being played.
    #[inline]
    pub fn rules(&self) -> &Rules {
        self.view(Player::One).rules()
    }

    /// How far the game has come.
    #[inline]
    pub fn phase(&self) -> Phase {
        match self.state {
            State::Placement => Phase::Placement,
            State::Battle(_) => Phase::Battle,
            State::Over { .. } => Phase::Over,
        }
    }

    /// Who fires next, or `None` outside the battle.
    #[inline]
    pub fn turn(&self) -> Option<Player> {
        match self.state {
            State::Battle(turn) => Some(turn),
            _ => None,
        }
    }

    /// Who won, once the game is over. A solo game lost on points is won by player 2.
    #[inline]
    pub fn winner(&self) -> Option<Player> {
        match self.state {
            State::Over { winner, .. } => Some(winner),
            _ => None,
        }
    }

    /// Why the game ended, once it is over.
    pub fn ending(&self) -> Option<Ending> {
        match self.state {
            State::Over { ending, .. } => Some(ending),
            _ => None,
        }
    }

    /// The points that `player` has, if the rules keep them.
    pub fn score(&self, player: Player) -> Option<i32> {
        self.view(player).score()
    }

    /// What `player` has been told about the opponent's waters.
    ///
    /// ```
    /// use battleship_core::{Game, Player, Rules};
    ///
    /// let mut game = Game::random(Rules::classic(), 7)?;
    /// let report = game.fire(Player::One, "E5".parse()?)?;
    /// assert_eq!(game.view(Player::One).reports(), [report]);
    /// assert_eq!(game.view(Player::Two).reports(), []);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn view(&self, player: Player) -> &View {
        &self.sides[player.opponent()].opponent_view
    }

    /// All that `player` may know of the game as it stands. [`from_perspective`](Self::from_perspective)
    /// goes the other way.
    pub fn perspective(&self, player: Player) -> Perspective {
        let ships = self.rules().ships().iter();
        Perspective {
            player,
            own_positions: ships.map(|ship| self.position(player, ship.id())).collect(),
            public: self.spectator(),
        }
    }

    /// All that anyone may know of the game as it stands.
    pub fn spectator(&self) -> Spectator {
        Spectator {
            views: ByPlayer::from_fn(|player| self.view(player).clone()),
            has_placed: ByPlayer::from_fn(|player| self.unplaced(player).next().is_none()),
            turn: self.turn(),
            shots_left: self.shots_left(),
            result: self.winner().zip(self.ending()),
            layouts: ByPlayer::from_fn(|owner| self.winner().and_then(|_| self.layout(owner))),
        }
    }

    /// Each of `owner`'s ships and how much of it truly remains. For what the opponent may know
    /// of them, ask [`View::status`].
    pub fn status(&self, owner: Player) -> impl ExactSizeIterator<Item = (&Ship, ShipStatus)> {
        let ships = if self.rules().has_fleet(owner) { self.rules().ships() } else { &[] };
        let side = &self.sides[owner];
        ships.iter().map(|ship| (ship, ShipStatus::with_remaining(side.remaining(ship.id()))))
    }

    /// Where one of `owner`'s ships lies, if it is placed.
    pub fn position(&self, owner: Player, ship: ShipId) -> Option<Position> {
        self.sides[owner].fleet.position(ship)
    }

    /// The ship of `owner`'s that covers `cell`, if any.
    pub fn ship_at(&self, owner: Player, cell: Cell) -> Option<ShipId> {
        self.sides[owner].fleet.ship_at(cell)
    }

    /// Where `owner`'s fleet lies, once all of it is placed.
    pub fn layout(&self, owner: Player) -> Option<Layout> {
        self.whole_fleet(owner).cloned()
    }

    /// As [`Self::layout`], without the copy.
    #[inline]
    pub(crate) fn whole_fleet(&self, owner: Player) -> Option<&Layout> {
        self.sides[owner].fleet.layout(self.rules())
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Game(\n{self})")
    }
}
