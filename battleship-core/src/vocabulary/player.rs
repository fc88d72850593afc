use core::fmt;
use core::ops::{Index, IndexMut};

/// One of the two sides. It displays as `player 1` or `player 2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Player {
    /// Player 1, the only one who fires in a solo game.
    One,
    /// Player 2, the only one with a fleet in a solo game.
    Two,
}

impl Player {
    /// Both players, in order.
    pub const ALL: [Self; 2] = [Self::One, Self::Two];

    /// The other side.
    #[inline]
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }

    /// 1 or 2.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }

    /// The player with this number, if it is 1 or 2.
    pub const fn from_number(number: u8) -> Option<Self> {
        match number {
            1 => Some(Self::One),
            2 => Some(Self::Two),
            _ => None,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::text::pad(f, format_args!("player {}", self.number()))
    }
}

/// A value for each side, indexed by [`Player`].
///
/// ```
/// use battleship_core::{ByPlayer, Player};
///
/// let mut wins = ByPlayer::new(0, 0);
/// wins[Player::Two] += 1;
/// assert_eq!(wins.into_array(), [0, 1]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ByPlayer<T>([T; 2]);

impl<T> ByPlayer<T> {
    /// Player 1's value and player 2's.
    pub const fn new(one: T, two: T) -> Self {
        Self([one, two])
    }

    /// Makes player 1's value, then player 2's.
    #[inline]
    pub fn from_fn(mut value_for: impl FnMut(Player) -> T) -> Self {
        Self::new(value_for(Player::One), value_for(Player::Two))
    }

    /// The value for `player`, then the opponent's.
    #[inline]
    pub(crate) fn pair_mut(&mut self, player: Player) -> (&mut T, &mut T) {
        let [one, two] = &mut self.0;
        if player == Player::One { (one, two) } else { (two, one) }
    }

    /// Player 1's value, then player 2's.
    pub fn into_array(self) -> [T; 2] {
        self.0
    }
}

impl<T> Index<Player> for ByPlayer<T> {
    type Output = T;

    #[inline]
    fn index(&self, player: Player) -> &T {
        &self.0[player as usize]
    }
}

impl<T> IndexMut<Player> for ByPlayer<T> {
    #[inline]
    fn index_mut(&mut self, player: Player) -> &mut T {
        &mut self.0[player as usize]
    }
}
