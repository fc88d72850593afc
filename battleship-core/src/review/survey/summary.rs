//! What a survey finds.

use alloc::string::String;
use alloc::vec::Vec;

use crate::review::mistake::Mistake;
use crate::vocabulary::{Cell, Rules};

/// How one name played over the games of a [`Survey`](super::Survey). A game is called by the
/// source that it was added with. Any text may hold any character, so escape it.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct PlayerSummary {
    /// Who it is.
    pub name: String,
    /// All the games that they were in.
    pub games: usize,
    /// Those that they won, but not by forfeit.
    pub wins: usize,
    /// Those that they forfeited.
    pub forfeits: usize,
    /// Those that their opponent forfeited.
    pub forfeit_wins: usize,
    /// The first game that they forfeited.
    pub forfeited_game: Option<String>,
    /// The games in which they fired, and nobody forfeited. One against a namesake counts twice.
    pub gradable: usize,
    /// How many of those were graded. The figures below are of these.
    pub graded: usize,
    /// The shots that they fired in them.
    pub shots: usize,
    /// The mean of each game's [accuracy](crate::review::PlayerReview::accuracy).
    pub accuracy: Option<f64>,
    /// The mean of each game's [luck](crate::review::PlayerReview::luck).
    pub luck: Option<f64>,
    /// Their most accurate game.
    pub best_game: Option<String>,
    /// Each kind of mistake that they made, the commonest first.
    pub mistakes: Vec<MistakeSummary>,
    /// Their fleets under each set of rules, the commonest first.
    pub fleets: Vec<FleetSummary>,
}

impl PlayerSummary {
    /// The mean shots that `learner` needed against their fleets, under all rules together.
    pub fn hiding(&self) -> Option<f64> {
        let shots = self.fleets.iter().filter_map(|it| Some(it.hiding? * it.searched as f64));
        mean(shots.sum(), self.fleets.iter().map(|it| it.searched).sum())
    }
}

/// One kind of mistake of one player, and the shot that shows it best.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MistakeSummary {
    /// What they did.
    pub kind: Mistake,
    /// In how many shots.
    pub count: usize,
    /// The game of the one that gave up the most chance of a hit.
    pub game: String,
    /// Its number among the player's own shots, from 1.
    pub shot: usize,
    /// Where it fell.
    pub cell: Cell,
    /// The likeliest cell at the time.
    pub best: Cell,
    pub(super) given_up: f64,
}

/// One player's fleets under rules that differ in nothing that matters to a search.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct FleetSummary {
    /// The rules of the first of these games.
    pub rules: Rules,
    /// How many fleets there were.
    pub count: usize,
    /// For each row and column, the share of them that had a ship there.
    pub map: Vec<Vec<f64>>,
    /// How many of the first fleets `learner` fired at, as one match.
    pub searched: usize,
    /// The mean shots that it needed.
    pub hiding: Option<f64>,
    /// The same against uniformly random fleets, to compare with.
    pub random_hiding: Option<f64>,
}

pub(super) fn mean(total: f64, count: usize) -> Option<f64> {
    (count > 0).then(|| total / count as f64)
}
