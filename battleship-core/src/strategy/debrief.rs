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

    /// Shows `learn` how `game` went for `player`, unless it is not over.
    pub(crate) fn of(game: &Game, player: Player, learn: impl FnOnce(&Debrief<'_>)) {
        if let Some(winner) = game.winner() {
            let (opponent, won) = (player.opponent(), winner == player);
            let layout = game.layout(opponent);
            learn(&Debrief::new(won, game.view(player), game.view(opponent), layout.as_ref()));
        }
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
