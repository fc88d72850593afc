use super::turn_rule::volley_size;
use super::{Ending, Phase, View};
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

impl Spectator {
    /// The rules being played.
    pub fn rules(&self) -> &Rules {
        self.views[Player::One].rules()
    }

    /// As [`Game::view`](crate::Game::view).
    pub fn view(&self, player: Player) -> &View {
        &self.views[player]
    }

    /// Whether `player` has no ship left to place.
    pub fn has_placed(&self, player: Player) -> bool {
        self.has_placed[player]
    }

    /// As [`Game::phase`](crate::Game::phase).
    pub fn phase(&self) -> Phase {
        match (self.turn, self.result) {
            (Some(_), _) => Phase::Battle,
            (None, Some(_)) => Phase::Over,
            (None, None) => Phase::Placement,
        }
    }

    /// As [`Game::turn`](crate::Game::turn).
    pub fn turn(&self) -> Option<Player> {
        self.turn
    }

    /// As [`Game::shots_left`](crate::Game::shots_left).
    pub fn shots_left(&self) -> Option<usize> {
        self.shots_left
    }

    /// As [`Game::volley_size`](crate::Game::volley_size).
    pub fn volley_size(&self) -> usize {
        let untried = self.turn().map_or(0, |player| self.view(player).untried().len());
        volley_size(self.rules(), self.shots_left(), untried)
    }

    /// As [`Game::winner`](crate::Game::winner).
    pub fn winner(&self) -> Option<Player> {
        self.result.map(|(winner, _)| winner)
    }

    /// As [`Game::ending`](crate::Game::ending).
    pub fn ending(&self) -> Option<Ending> {
        self.result.map(|(_, ending)| ending)
    }

    /// `owner`'s fleet, once the game is over, if all of it was placed.
    pub fn layout(&self, owner: Player) -> Option<&Layout> {
        self.layouts[owner].as_ref()
    }
}
