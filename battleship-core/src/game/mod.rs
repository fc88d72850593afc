//! The referee, and what it tells each player.

mod battle;
mod concede;
mod guess;
mod perspective;
mod phase;
mod planned;
mod setup;
mod setup_seed;
mod side;
mod spectator;
mod turn_log;
mod turn_rule;
mod view;
mod volley;

use alloc::boxed::Box;
use core::fmt;

pub use battle::{FireError, Shot};
pub use concede::ConcedeError;
pub use guess::GuessError;
pub use perspective::Perspective;
pub use phase::{Ending, Phase};
pub use setup::StartError;
pub use setup_seed::Coin;
pub(crate) use setup_seed::SetupSeed;
pub use spectator::Spectator;
pub use view::{ReportError, View};

use self::side::Side;
use self::turn_log::TurnLog;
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
/// `Display` and `FromStr` write and read its [`Record`](crate::Record). Two games are equal when
/// their records are: the seed counts only until play starts.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Game {
    sides: ByPlayer<Box<Side>>,
    state: State,
    turns: TurnLog,
    /// `None` once play has started.
    setup_seed: Option<SetupSeed>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum State {
    Placement,
    Battle(Player),
    Over { winner: Player, ending: Ending },
}

impl Game {
    /// A game with empty boards. The seed decides the random fleets and the toss.
    #[inline]
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self::with_setup_seed(rules, SetupSeed::new(seed))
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
    #[inline]
    pub fn view(&self, player: Player) -> &View {
        &self.sides[player.opponent()].opponent_view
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
