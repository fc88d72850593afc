//! How the games are cut into batches, and a batch into tasks.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::Task;
use crate::arena::Contest;

/// The most games of a lineup in a batch of several rounds.
const LARGEST_BATCH: u64 = 1 << 13;

/// The lineups in groups of [`Task::MAX_PLAYERS`] players at most. In a duel, a group is a block of
/// players against one opponent. The next group has the same block and another opponent, so a
/// thread that goes on to it starts only one player.
pub(super) fn groups(contest: &Contest) -> Vec<Vec<usize>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for lineup in 0..contest.lineups() {
        let sides = contest.sides(lineup);
        let block = sides[0] / (Task::MAX_PLAYERS - 1);
        let opponent = sides[sides.len() - 1];
        groups.entry((block, opponent)).or_default().push(lineup);
    }
    groups.into_values().collect()
}

/// How large a batch should be: enough to hide the cost of sharing out work and of starting
/// players, and no more, so that the threads end together and the lineups keep level.
#[derive(Debug)]
pub(super) struct Pace {
    pub(super) fewest_games: u64,
    /// The games of each lineup in the next batch.
    pub(super) games: u64,
    target_seconds: f64,
}

impl Pace {
    pub(super) fn brisk(groups: usize) -> Self {
        Self { fewest_games: 1, games: 1, target_seconds: (0.0005 * groups as f64).max(0.01) }
    }

    pub(super) const fn for_slow_starts(groups: usize) -> Self {
        Self { fewest_games: 50, games: 50, target_seconds: groups as f64 }
    }

    /// Learns that a batch of so many `games` took `seconds`, and brought the run to `total` games.
    pub(super) fn adjust(&mut self, games: u64, seconds: f64, total: u64) {
        let games = if seconds <= 0.0 {
            // With no clock, batches grow with the run.
            total / 4
        } else if seconds < self.target_seconds {
            games * 2
        } else {
            games / 2
        };
        self.games = games.clamp(self.fewest_games, LARGEST_BATCH);
    }
}
