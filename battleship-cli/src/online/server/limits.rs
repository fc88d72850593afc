//! The limits that docs/online.md states.

use std::ops::RangeInclusive;
use std::time::Duration;

/// In bytes, and for a request's head too.
pub const LARGEST_BODY: usize = 64 << 10;

/// How long a request's head or its body may take, and an idle connection may stay open.
pub const LONGEST_SILENCE: Duration = Duration::from_secs(30);

/// How long a request waits for a newer state.
pub const LONGEST_WAIT: Duration = Duration::from_secs(30);

/// After this a connection closes between two requests, which frees one that is never read from.
pub const LONGEST_CONNECTION: Duration = Duration::from_mins(10);

pub const MOST_GAMES: usize = 10_000;

/// A game is deleted when it has not changed for this long.
pub const LONGEST_IDLE: Duration = Duration::from_hours(30 * 24);

/// On a full server, a game that is over or has no shot makes way once it has been idle this long.
pub const IDLE_BEFORE_MAKING_WAY: Duration = Duration::from_hours(1);

/// A player is away when they have had no request open for this long.
pub const AWAY_AFTER: Duration = Duration::from_secs(10);

/// From a second to a week.
pub const CLOCK_SECONDS: RangeInclusive<u32> = 1..=7 * 24 * 3600;

/// A key that is answered with a token must be as hard to guess as one.
pub const KEY_LENGTHS: RangeInclusive<usize> = 16..=256;

/// How many of each seat's keys are remembered.
pub const KEYS_KEPT: usize = 8;

const MOST_CONNECTIONS: u64 = 20_000;

/// Asks the system for enough open files. A fifth of them is kept for the games' own.
pub fn most_connections() -> usize {
    let wanted = MOST_CONNECTIONS / 4 * 5;
    let files = rlimit::increase_nofile_limit(wanted).map_or(wanted, |files| files.min(wanted));
    (files / 5 * 4) as usize
}

/// How many players' requests may wait at once, and how many watchers'. The other connections are
/// left for moves.
pub fn most_waiting(most_connections: usize) -> usize {
    most_connections / 5 * 2
}
