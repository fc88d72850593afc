use core::num::NonZeroU16;

use super::RulesError;

/// How much a shooter is told about a hit: the `reveal` key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reveal {
    /// Every hit names its ship.
    Hit,
    /// Only a sinking names its ship.
    Sunk,
    /// A sinking is reported as a plain hit.
    None,
    /// A sinking is told, and no ship is ever named.
    Sinking,
}

/// How long a turn lasts: the `turn` key. Each shot is reported before the next is fired, unless
/// the rules have [volleys](crate::Rules::has_volleys).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Turns {
    /// One shot.
    Single,
    /// Until a miss.
    Streak,
    /// Until a miss, and this many shots at most.
    StreakUpTo(NonZeroU16),
    /// One shot for each of the shooter's own ships afloat.
    Salvo,
    /// This many shots, hit or miss.
    Shots(NonZeroU16),
}

impl Turns {
    /// Whether a miss ends the turn.
    #[inline]
    pub(crate) const fn is_streak(self) -> bool {
        matches!(self, Self::Streak | Self::StreakUpTo(_))
    }
}

/// Who fires first: the `first` key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum First {
    /// Always this player.
    Player(crate::vocabulary::Player),
    /// The winner of a coin toss.
    Toss,
}

/// The points that each side starts with, and what its own hits and misses add: the `score` key.
///
/// A side that reaches zero or less loses at once, unless that shot sank the last ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Scoring {
    start: i32,
    hit: i32,
    miss: i32,
}

impl Scoring {
    /// 100 points, less 1 for a hit and 2 for a miss.
    pub const STANDARD: Self = Self { start: 100, hit: -1, miss: -2 };

    /// Keeps the score of the longest game within an `i32`.
    const LIMIT: i32 = 1_000_000;

    /// Starts at `start`, and adds `hit` or `miss` for each shot.
    ///
    /// # Errors
    /// Unless `start` is from 1 to 1,000,000 and the changes are no larger, of either sign.
    pub fn new(start: i32, hit: i32, miss: i32) -> Result<Self, RulesError> {
        let changes = -Self::LIMIT..=Self::LIMIT;
        if (1..=Self::LIMIT).contains(&start) && changes.contains(&hit) && changes.contains(&miss) {
            Ok(Self { start, hit, miss })
        } else {
            Err(Self::invalid(&alloc::format!("{start}/{hit}/{miss}")))
        }
    }

    pub(super) fn invalid(text: &str) -> RulesError {
        let expected = "off, or START/HIT/MISS such as 100/-1/-2, with START from 1 to 1000000 \
                        and changes no larger";
        RulesError::invalid("score", text, expected)
    }

    /// The points before the first shot.
    pub const fn start(self) -> i32 {
        self.start
    }

    /// What a hit adds.
    pub const fn hit(self) -> i32 {
        self.hit
    }

    /// What a miss adds.
    pub const fn miss(self) -> i32 {
        self.miss
    }

    #[inline]
    pub(crate) const fn after(self, hits: usize, misses: usize) -> i32 {
        self.start + self.hit * hits as i32 + self.miss * misses as i32
    }
}
