use alloc::vec::Vec;

use super::{Ending, Game, Phase, View};
use crate::vocabulary::{Layout, Player, Position, Rules, ShipId};

/// All that one player may know of a game, as an owned snapshot: what a server sends to a client.
///
/// ```
/// use battleship_core::{Game, Player, Rules};
///
/// let game = Game::random(Rules::standard(), 7)?;
/// let mine = game.perspective(Player::One);
/// assert_eq!(mine.turn(), Some(Player::One));
/// assert_eq!(mine.opponent_layout(), None); // until the game is over
/// # Ok::<(), battleship_core::FillError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Perspective {
    pub(crate) player: Player,
    pub(crate) own_positions: Vec<Option<Position>>,
    pub(crate) view: View,
    pub(crate) incoming: View,
    pub(crate) turn: Option<Player>,
    pub(crate) shots_left: Option<usize>,
    pub(crate) result: Option<(Player, Ending)>,
    pub(crate) opponent_layout: Option<Layout>,
}

impl Game {
    /// All that `player` may know of the game as it stands. [`from_perspective`](Self::from_perspective)
    /// goes the other way.
    pub fn perspective(&self, player: Player) -> Perspective {
        let ships = self.rules().ships().iter();
        Perspective {
            player,
            own_positions: ships.map(|ship| self.position(player, ship.id())).collect(),
            view: self.view(player).clone(),
            incoming: self.view(player.opponent()).clone(),
            turn: self.turn(),
            shots_left: self.shots_left(),
            result: self.winner().zip(self.ending()),
            opponent_layout: self.winner().and_then(|_| self.layout(player.opponent())),
        }
    }
}

impl Perspective {
    /// Whose perspective this is.
    pub fn player(&self) -> Player {
        self.player
    }

    /// The rules being played.
    pub fn rules(&self) -> &Rules {
        self.view.rules()
    }

    /// Where one of the player's own ships lies, if it is placed.
    pub fn position(&self, ship: ShipId) -> Option<Position> {
        *self.own_positions.get(ship.index())?
    }

    /// The player's own shots, and with them their score.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// The opponent's shots at the player, and with them the opponent's score.
    pub fn incoming(&self) -> &View {
        &self.incoming
    }

    /// The shots of either player.
    pub(crate) fn view_of(&self, player: Player) -> &View {
        if player == self.player { &self.view } else { &self.incoming }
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

    /// As [`Game::shots_left`]. It is public even though the length of the opponent's salvo
    /// betrays a sinking under [`Reveal::None`](crate::Reveal::None).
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

    /// The opponent's fleet, which is uncovered once the game is over.
    pub fn opponent_layout(&self) -> Option<&Layout> {
        self.opponent_layout.as_ref()
    }
}
