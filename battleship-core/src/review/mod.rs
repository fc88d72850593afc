//! Judges each shot of a game by what its player knew, and tells skill from luck.
//!
//! ```
//! use battleship_core::review::{Grade, Review};
//! use battleship_core::{Game, Player};
//!
//! let game: Game = "
//!     battleship 1
//!     rules board=4x1 fleet=sloop:2 players=1
//!     fleet 2 A1-A2
//!     A3
//!     A4
//! ".parse()?;
//! let review = Review::of(&game);
//! let [first, second] = review.shots() else { unreachable!() };
//! assert_eq!((first.chance(), first.grade()), (2.0 / 3.0, Grade::Good));
//! assert_eq!((second.grade(), second.best()), (Grade::Wasted, "A1".parse()?));
//! assert_eq!(review.player(Player::One).map(|it| it.accuracy()), Some(0.5));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! To show progress or to stop early, take the shots one by one from a [`Reviewer`]. A
//! [`Survey`] sums up many games.

mod mistake;
mod reviewer;
mod shot;
mod survey;
mod volley;

use alloc::vec::Vec;

pub use mistake::Mistake;
pub use reviewer::Reviewer;
pub use shot::{Grade, ShotReview};
pub use survey::{FleetSummary, MistakeSummary, PlayerSummary, Survey, SurveyTask};

use crate::game::Game;
use crate::vocabulary::Player;

/// The judged shots of a game, and what they add up to. Collect one from a [`Reviewer`], or from
/// as much of it as there was time for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    shots: Vec<ShotReview>,
}

impl Review {
    /// Judges every shot of `game`, which need not be over.
    pub fn of(game: &Game) -> Self {
        Reviewer::new(game).collect()
    }

    /// Both players' shots, in the order of [`Game::history`].
    pub fn shots(&self) -> &[ShotReview] {
        &self.shots
    }

    /// How `player` did, if they fired.
    pub fn player(&self, player: Player) -> Option<PlayerReview<'_>> {
        let shots: Vec<_> = self.shots.iter().filter(|shot| shot.player() == player).collect();
        (!shots.is_empty()).then_some(PlayerReview { player, shots })
    }

    /// How each player who fired did.
    pub fn players(&self) -> impl Iterator<Item = PlayerReview<'_>> {
        Player::ALL.into_iter().filter_map(|player| self.player(player))
    }
}

impl FromIterator<ShotReview> for Review {
    fn from_iter<I: IntoIterator<Item = ShotReview>>(shots: I) -> Self {
        Self { shots: shots.into_iter().collect() }
    }
}

impl Extend<ShotReview> for Review {
    fn extend<I: IntoIterator<Item = ShotReview>>(&mut self, shots: I) {
        self.shots.extend(shots);
    }
}

/// One player's part of a [`Review`].
#[derive(Clone, Debug, PartialEq)]
pub struct PlayerReview<'a> {
    player: Player,
    /// At least one.
    shots: Vec<&'a ShotReview>,
}

impl<'a> PlayerReview<'a> {
    /// Whose shots these are.
    pub fn player(&self) -> Player {
        self.player
    }

    /// Their shots, in order.
    pub fn shots(&self) -> &[&'a ShotReview] {
        &self.shots
    }

    /// How well they chose, from 0 to 1: the mean of each shot's [accuracy](ShotReview::accuracy).
    /// It is not the share of shots that hit. Those of [unknown](Grade::Unknown) grade are left out,
    /// and if that is all of them it is 1.
    pub fn accuracy(&self) -> f64 {
        let judged = self.shots.iter().filter(|shot| shot.grade() != Grade::Unknown);
        match judged.clone().count() {
            0 => 1.0,
            shots => judged.map(|shot| shot.accuracy()).sum::<f64>() / shots as f64,
        }
    }

    /// The hits that they made, less the sum of the chances that they took. Against uniformly
    /// random fleets it averages 0, however they play.
    pub fn luck(&self) -> f64 {
        self.shots.iter().map(|shot| shot.luck()).sum()
    }

    /// How many of their shots have this grade.
    pub fn count(&self, grade: Grade) -> usize {
        self.shots.iter().filter(|shot| shot.grade() == grade).count()
    }

    /// Their worst shots, up to five, and none that is good. They are ordered by grade, and then by
    /// the chance of a hit that was given up.
    pub fn worst(&self) -> Vec<&'a ShotReview> {
        let given_up = |shot: &ShotReview| shot.best_chance() - shot.chance();
        let mut shots = self.shots.clone();
        shots.retain(|shot| (Grade::Weak..=Grade::Wasted).contains(&shot.grade()));
        shots.sort_by(|a, b| b.grade().cmp(&a.grade()).then(given_up(b).total_cmp(&given_up(a))));
        shots.truncate(5);
        shots
    }
}
