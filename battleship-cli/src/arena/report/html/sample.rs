//! The games of a run that its page reviews and links to.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Mutex;

use battleship_core::arena::{Bout, Contest};

use crate::arena::records::Notes;
use crate::shared::threads::lock;

/// About how many games of each player are kept.
const GAMES_FOR_A_PLAYER: u64 = 200;

/// In a large duel, a player's games are kept only against those so near in the order of entry.
const FARTHEST_OPPONENT: usize = 32;

/// The first games of each lineup, which are the same on any number of threads.
pub struct Sample<'a> {
    contest: &'a Contest,
    notes: Notes<'a>,
    games: Range<u64>,
    /// By their indices in the run.
    records: Mutex<BTreeMap<u64, String>>,
}

impl<'a> Sample<'a> {
    pub fn new(contest: &'a Contest) -> Self {
        let opponents = match contest.fleets() {
            Some(_) => 1,
            None => (contest.entrants().len() - 1).min(2 * FARTHEST_OPPONENT),
        };
        // An even number, so that each side opens as often.
        let length = GAMES_FOR_A_PLAYER.div_ceil(opponents as u64).next_multiple_of(2);
        let all = contest.games();
        let games = all.start..all.end.min(all.start + length);
        Self { contest, notes: Notes::new(contest), games, records: Mutex::default() }
    }

    /// Keeps a game that has been played, if it is one of the sample.
    pub fn offer(&self, lineup: usize, bout: &Bout) {
        if self.games.contains(&bout.index()) && self.includes(lineup) {
            let record = self.notes.record(lineup, bout).to_string();
            lock(&self.records).insert(self.contest.index(lineup, bout.index()), record);
        }
    }

    /// The games of `lineup` that are in the sample.
    pub fn games_of(&self, lineup: usize) -> Range<u64> {
        if self.includes(lineup) { self.games.clone() } else { 0..0 }
    }

    /// Keeps the record of a game that was played before the run was resumed.
    pub fn restore(&self, index: u64, record: String) {
        lock(&self.records).insert(index, record);
    }

    fn includes(&self, lineup: usize) -> bool {
        let &[one, other] = self.contest.sides(lineup) else { return true };
        let distance = one.abs_diff(other);
        distance.min(self.contest.entrants().len() - distance) <= FARTHEST_OPPONENT
    }

    /// The records by their indices, less any that were played ahead of the game that is `next` for
    /// their lineup, and never counted.
    pub fn into_records(self, next: impl Fn(usize) -> u64) -> BTreeMap<u64, String> {
        let mut records = std::mem::take(&mut *lock(&self.records));
        records.retain(|&index, _| {
            let (lineup, game) = self.contest.lineup_and_game(index);
            game < next(lineup)
        });
        records
    }
}
