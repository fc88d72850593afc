//! What a thread hands on once it has played some rounds.

use std::ops::Range;
use std::time::Duration;

use battleship_core::arena::{Forfeit, Outcome};

/// The games of some whole rounds.
pub struct Batch {
    pub rounds: Range<u64>,
    pub lineups: Vec<LineupBatch>,
}

pub struct LineupBatch {
    pub outcomes: Vec<Outcome>,
    /// The first forfeit of each kind by each side.
    pub forfeits: Vec<(Outcome, Forfeit)>,
    pub time: Duration,
}

impl Batch {
    pub fn games(&self) -> u64 {
        self.lineups.iter().map(|lineup| lineup.outcomes.len() as u64).sum()
    }
}
