use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::ops::Range;

use crate::arena::Results;
use crate::arena::counts::Counts;

/// The same few rounds of every lineup, and what has been played of them.
#[derive(Debug)]
pub(super) struct Batch {
    pub(super) games: Range<u64>,
    /// The first rounds of each lineup that has finished any.
    pub(super) shares: BTreeMap<usize, Share>,
    /// The games in all the shares.
    pub(super) finished: u64,
}

/// What one lineup has played, and how long that took.
#[derive(Debug)]
pub(super) struct Share {
    pub(super) counts: Counts,
    pub(super) seconds: f64,
}

impl Batch {
    pub(super) const fn new(games: Range<u64>) -> Self {
        Self { games, shares: BTreeMap::new(), finished: 0 }
    }

    /// The games that each lineup is to play.
    pub(super) const fn length(&self) -> u64 {
        self.games.end - self.games.start
    }

    pub(super) fn next_game(&self, lineup: usize) -> u64 {
        self.games.start + self.shares.get(&lineup).map_or(0, |share| share.counts.games())
    }

    /// Adds the next rounds of `lineup`.
    pub(super) fn add(&mut self, lineup: usize, more: Share) {
        self.finished += more.counts.games();
        if let Some(share) = self.shares.get_mut(&lineup) {
            share.counts.append(&more.counts);
            share.seconds += more.seconds;
        } else {
            self.shares.insert(lineup, more);
        }
    }

    /// Adds what has been played to `results`, and returns the seconds that it took.
    pub(super) fn count_into(&self, results: &mut Results) -> f64 {
        let mut counts = Vec::new();
        let mut seconds = 0.0;
        for (&lineup, share) in &self.shares {
            counts.push((lineup, &share.counts));
            results.timing.seconds_playing[lineup] += share.seconds;
            seconds += share.seconds;
        }
        results.count(self.length(), &counts);
        seconds
    }
}
