use core::fmt;
use core::ops::Range;

/// How many games each contender or pair plays, and how they are grouped.
///
/// Players keep their memory for a *match*. A *round* is the shortest run of games that is
/// independent of all others: a match in a bench, and in a duel the fewest matches that make whole
/// pairs of games. Intervals are worked out over rounds, and work is shared out in rounds. Both are
/// numbered from 0, and the last of each may be short.
///
/// ```
/// use battleship_core::arena::Schedule;
///
/// let schedule = Schedule::new(100)?.with_match_length(30)?;
/// assert_eq!(schedule.rounds(), 4);
/// assert_eq!(schedule.games_in(schedule.shard(2, 2)?), 60..100);
/// # Ok::<(), battleship_core::arena::ScheduleError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Schedule {
    games: u64,
    match_length: u64,
    paired: bool,
}

impl Schedule {
    /// The most games. It keeps every count exact in JavaScript.
    pub const MAX_GAMES: u64 = 1_000_000_000_000;

    /// The longest match.
    pub const MAX_MATCH_LENGTH: u64 = 1_000_000;

    /// So many games, each of which stands alone.
    ///
    /// # Errors
    /// Unless `games` is from 1 to [`MAX_GAMES`](Self::MAX_GAMES).
    pub const fn new(games: u64) -> Result<Self, ScheduleError> {
        match games {
            1..=Self::MAX_GAMES => Ok(Self { games, match_length: 1, paired: false }),
            _ => Err(ScheduleError::Games(games)),
        }
    }

    /// The same games, in matches of `match_length`.
    ///
    /// # Errors
    /// Unless that is from 1 to [`MAX_MATCH_LENGTH`](Self::MAX_MATCH_LENGTH).
    pub const fn with_match_length(self, match_length: u64) -> Result<Self, ScheduleError> {
        match match_length {
            1..=Self::MAX_MATCH_LENGTH => Ok(Self { match_length, ..self }),
            _ => Err(ScheduleError::MatchLength(match_length)),
        }
    }

    /// The same schedule in pairs of games, as a duel plays it, or in single games, as a bench does.
    pub(super) const fn paired(self, paired: bool) -> Self {
        let games = if paired { self.games.next_multiple_of(2) } else { self.games };
        Self { games, paired, ..self }
    }

    /// The number of games.
    pub const fn games(self) -> u64 {
        self.games
    }

    /// The games in a match.
    pub const fn match_length(self) -> u64 {
        self.match_length
    }

    /// The games in a round.
    pub const fn round_length(self) -> u64 {
        if self.paired && self.match_length % 2 == 1 {
            2 * self.match_length
        } else {
            self.match_length
        }
    }

    /// The number of rounds.
    pub const fn rounds(self) -> u64 {
        self.games.div_ceil(self.round_length())
    }

    /// The games that make up `rounds`, as far as the schedule goes.
    pub fn games_in(self, rounds: Range<u64>) -> Range<u64> {
        let first_game = |round: u64| round.saturating_mul(self.round_length()).min(self.games);
        first_game(rounds.start)..first_game(rounds.end)
    }

    /// The rounds of shard `number` of `count`. Together the shards hold each round once.
    ///
    /// # Errors
    /// Unless `number` is from 1 to `count`.
    pub fn shard(self, number: u32, count: u32) -> Result<Range<u64>, ScheduleError> {
        if !(1..=count).contains(&number) {
            return Err(ScheduleError::Shard { number, count });
        }
        let end_of = |shard| (u128::from(self.rounds()) * u128::from(shard)).div_ceil(count.into());
        Ok(end_of(number - 1) as u64..end_of(number) as u64)
    }

    /// The first game of the match that `game` is in.
    pub(super) const fn match_start(self, game: u64) -> u64 {
        game - game % self.match_length
    }

    /// Each game that must be played to reach `games`, with its place in its match.
    pub(super) fn leading_to(self, games: Range<u64>) -> impl Iterator<Item = (u64, u64)> {
        let end = games.end.min(self.games);
        let start = if games.start < end { self.match_start(games.start) } else { end };
        (start..end).zip((0..self.match_length).cycle())
    }
}

/// One part of a run that is spread over several processes. It displays as `2/8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shard {
    /// Which part it is, from 1.
    pub number: u32,
    /// How many parts there are.
    pub count: u32,
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.count)
    }
}

/// Why there is no such [`Schedule`] or shard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ScheduleError {
    /// The number of games is out of range.
    #[error("a run has from 1 to {most} games, not {0}", most = Schedule::MAX_GAMES)]
    Games(u64),
    /// The length of a match is out of range.
    #[error("a match has from 1 to {most} games, not {0}", most = Schedule::MAX_MATCH_LENGTH)]
    MatchLength(u64),
    /// The shard's number is out of range.
    #[error("there is no shard {number} of {count}; shards are numbered from 1 to their count")]
    Shard {
        /// The shard asked for.
        number: u32,
        /// How many there were to be.
        count: u32,
    },
}
