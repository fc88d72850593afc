use super::{Ending, Game, Phase, View};
use crate::vocabulary::{ByPlayer, Layout, Player, Rules};

/// All that anyone may know of a game, as an owned snapshot: what a server sends to those who watch.
/// It has neither fleet until the game is over.
///
/// ```
/// use battleship_core::{Game, Player, Rules};
///
/// let mut game = Game::random(Rules::standard(), 7)?;
/// assert_eq!(game.spectator().layout(Player::One), None);
///
/// game.resign(Player::One)?;
/// assert_eq!(game.spectator().layout(Player::One), game.layout(Player::One).as_ref());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Spectator {
    pub(crate) views: ByPlayer<View>,
    pub(crate) has_placed: ByPlayer<bool>,
    pub(crate) turn: Option<Player>,
    pub(crate) shots_left: Option<usize>,
    pub(crate) result: Option<(Player, Ending)>,
    pub(crate) layouts: ByPlayer<Option<Layout>>,
}

impl Game {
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
}

impl Spectator {
    /// The rules being played.
    pub fn rules(&self) -> &Rules {
        self.views[Player::One].rules()
    }

    /// As [`Game::view`].
    pub fn view(&self, player: Player) -> &View {
        &self.views[player]
    }

    /// Whether `player` has no ship left to place.
    pub fn has_placed(&self, player: Player) -> bool {
        self.has_placed[player]
    }

    /// As [`Game::phase`].
    pub fn phase(&self) -> Phase {
        match (self.turn, self.result) {
            (Some(_), _) => Phase::Battle,
            (None, Some(_)) => Phase::Over,
            (None, None) => Phase::Placement,
        }
    }

    /// As [`Game::turn`].
    pub fn turn(&self) -> Option<Player> {
        self.turn
    }

    /// As [`Game::shots_left`].
    pub fn shots_left(&self) -> Option<usize> {
        self.shots_left
    }

    /// As [`Game::winner`].
    pub fn winner(&self) -> Option<Player> {
        self.result.map(|(winner, _)| winner)
    }

    /// As [`Game::ending`].
    pub fn ending(&self) -> Option<Ending> {
        self.result.map(|(_, ending)| ending)
    }

    /// `owner`'s fleet, once the game is over, if all of it was placed.
    pub fn layout(&self, owner: Player) -> Option<&Layout> {
        self.layouts[owner].as_ref()
    }
}
