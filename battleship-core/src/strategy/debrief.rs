use crate::game::{Game, View};
use crate::vocabulary::{Layout, Player};

/// A finished game as one player saw it, for strategies that learn over a match.
#[derive(Clone, Copy, Debug)]
pub struct Debrief<'a> {
    won: bool,
    view: &'a View,
    incoming: &'a View,
    opponent_layout: Option<&'a Layout>,
}

impl<'a> Debrief<'a> {
    /// A debrief from its parts, each as the method of that name describes it.
    pub const fn new(
        won: bool,
        view: &'a View,
        incoming: &'a View,
        opponent_layout: Option<&'a Layout>,
    ) -> Self {
        Self { won, view, incoming, opponent_layout }
    }

    /// How `game` went for `player`, or `None` unless a battle was fought and is over.
    #[inline]
    pub fn of(game: &'a Game, player: Player) -> Option<Self> {
        game.first_to_fire()?; // a game that was given up during placement had no battle
        let won = game.winner()? == player;
        let opponent = player.opponent();
        Some(Self::new(won, game.view(player), game.view(opponent), game.whole_fleet(opponent)))
    }

    /// Whether the player won.
    pub const fn won(&self) -> bool {
        self.won
    }

    /// The player's own shots.
    pub const fn view(&self) -> &'a View {
        self.view
    }

    /// The opponent's shots at the player.
    pub const fn incoming(&self) -> &'a View {
        self.incoming
    }

    /// Where the opponent's fleet lay, if it had one.
    pub const fn opponent_layout(&self) -> Option<&'a Layout> {
        self.opponent_layout
    }
}
