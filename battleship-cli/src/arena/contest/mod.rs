//! What running, sharding and merging need to know of a bench or a duel.

pub mod bench;
pub mod duel;
mod json;

use std::ops::Range;

use battleship_core::arena::{Bout, Computer, Outcome, Schedule, TallyError};
use serde_json::Value;

use super::setup::Setup;

/// The games of one player in a bench, or of one pairing in a duel: its players, by side.
pub type Lineup = Vec<usize>;

/// A run and its tally so far. Every [`Lineup`] plays the same schedule.
pub trait Contest: Sized + Send {
    /// The command's name.
    const NAME: &str;

    fn csv_header(&self) -> Vec<&str>;

    /// A contest of no games yet, which shares nothing with any other and so suits a thread.
    fn new(setup: &Setup) -> Self;

    fn schedule(&self) -> Schedule;

    fn lineups(&self) -> Vec<Lineup>;

    /// Plays `games` of a lineup, one for each step of the iterator.
    fn play(
        &mut self,
        lineup: &Lineup,
        games: Range<u64>,
        computers: &mut [Computer],
    ) -> impl Iterator<Item = anyhow::Result<Bout>>;

    /// Counts whole rounds, given each lineup's outcomes in them.
    fn add(&mut self, outcomes: &[&[Outcome]]) -> Result<(), TallyError>;

    /// The games counted in each lineup.
    fn games(&self) -> u64;

    /// If the run may end early, the rounds between its chances to.
    fn rounds_between_stops(&self) -> Option<u64> {
        None
    }

    /// Whether it should end here.
    fn is_settled(&self) -> bool {
        false
    }

    /// The tally as text.
    fn save(&self) -> String;

    /// Adds a tally that [`save`](Self::save) wrote.
    fn absorb(&mut self, saved: &str) -> Result<(), TallyError>;

    /// The fields of a game's row that follow its index and game number.
    fn csv_fields(&self, setup: &Setup, lineup: &Lineup, outcome: Outcome) -> Vec<String>;

    /// Its own keys of the JSON.
    fn json(&self, setup: &Setup) -> Value;
}

/// Numbers the games of all the lineups together, as the rows of the CSV come.
#[derive(Clone, Copy)]
pub struct GameIndex {
    pub lineups: usize,
}

impl GameIndex {
    pub const fn of(self, lineup: usize, game: u64) -> u64 {
        game * self.lineups as u64 + lineup as u64
    }

    pub const fn lineup_and_game(self, index: u64) -> (usize, u64) {
        ((index % self.lineups as u64) as usize, index / self.lineups as u64)
    }
}
