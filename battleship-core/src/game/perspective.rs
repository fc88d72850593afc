use alloc::vec::Vec;

use super::{Ending, Phase, Spectator, View};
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
    pub(crate) public: Spectator,
}

impl Perspective {
    /// Whose perspective this is.
    pub fn player(&self) -> Player {
        self.player
    }

    /// The rules being played.
    pub fn rules(&self) -> &Rules {
        self.public.rules()
    }

    /// Where one of the player's own ships lies, if it is placed.
    pub fn position(&self, ship: ShipId) -> Option<Position> {
        *self.own_positions.get(ship.index())?
    }

    /// The player's own shots, and with them their score.
    pub fn view(&self) -> &View {
        self.public.view(self.player)
    }

    /// The opponent's shots at the player, and with them the opponent's score.
    pub fn incoming(&self) -> &View {
        self.public.view(self.player.opponent())
    }

    /// Whether the opponent has no ship left to place.
    pub fn opponent_has_placed(&self) -> bool {
        self.public.has_placed(self.player.opponent())
    }

    /// As [`Game::phase`](crate::Game::phase).
    pub fn phase(&self) -> Phase {
        self.public.phase()
    }

    /// As [`Game::turn`](crate::Game::turn).
    pub fn turn(&self) -> Option<Player> {
        self.public.turn()
    }

    /// As [`Game::shots_left`](crate::Game::shots_left). It is public even though the length of the opponent's salvo
    /// betrays a sinking under [`Reveal::None`](crate::Reveal::None).
    pub fn shots_left(&self) -> Option<usize> {
        self.public.shots_left()
    }

    /// As [`Game::volley_size`](crate::Game::volley_size).
    pub fn volley_size(&self) -> usize {
        self.public.volley_size()
    }

    /// As [`Game::winner`](crate::Game::winner).
    pub fn winner(&self) -> Option<Player> {
        self.public.winner()
    }

    /// As [`Game::ending`](crate::Game::ending).
    pub fn ending(&self) -> Option<Ending> {
        self.public.ending()
    }

    /// The opponent's fleet, which is uncovered once the game is over, if all of it was placed.
    pub fn opponent_layout(&self) -> Option<&Layout> {
        self.public.layout(self.player.opponent())
    }
}
