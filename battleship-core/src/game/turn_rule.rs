//! How long a turn lasts.

use crate::vocabulary::{Report, Rules, Turns};

impl Rules {
    /// The cells in each player's first volley, and in every full one of a solo game. It is 1 without
    /// volleys. For the volley to call now, ask [`Game::volley_size`](crate::Game::volley_size).
    pub fn first_volley_size(&self) -> usize {
        volley_size(self, self.longest_turn(), self.board().area())
    }

    /// The most shots in a turn of a player who has lost no ship. `None` if there is no limit.
    pub(crate) fn longest_turn(&self) -> Option<usize> {
        turn_limit(self, || self.ships().len() as u16).map(usize::from)
    }
}

/// The most shots in a turn, for a shooter with so many ships afloat. `None` if there is no limit.
/// A solo game has turns only if they are volleys, and its shooter loses no ship.
#[inline]
pub(super) fn turn_limit(rules: &Rules, ships_afloat: impl FnOnce() -> u16) -> Option<u16> {
    match rules.turns() {
        _ if rules.is_solo() && !rules.has_volleys() => None,
        Turns::Single => Some(1),
        Turns::Streak => None,
        Turns::StreakUpTo(limit) | Turns::Shots(limit) => Some(limit.get()),
        Turns::Salvo => Some(ships_afloat()),
    }
}

/// The cells to call at once, with so many shots left in the turn and so many cells untried.
pub(super) fn volley_size(rules: &Rules, shots_left: Option<usize>, untried: usize) -> usize {
    let size = if rules.has_volleys() { shots_left.unwrap_or(1) } else { 1 };
    size.min(untried)
}

/// Whether `report` ends a turn that has not reached its limit.
#[inline]
pub(super) fn breaks_streak(rules: &Rules, report: Report) -> bool {
    rules.turns().is_streak() && !report.is_hit()
}
