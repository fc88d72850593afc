//! A review is only written. To have it again, review its game.

use alloc::vec::Vec;

use serde::{Serialize, Serializer};

use crate::review::{PlayerReview, Review, ShotReview};
use crate::vocabulary::{Cell, Player};

#[derive(Serialize)]
struct ReviewForm<'a> {
    players: Vec<PlayerForm<'a>>,
}

#[derive(Serialize)]
struct PlayerForm<'a> {
    player: Player,
    accuracy: f64,
    luck: f64,
    /// The `number` of each.
    worst: Vec<usize>,
    shots: Vec<&'a ShotReview>,
}

#[derive(Serialize)]
struct ShotForm {
    cell: Cell,
    chance: f64,
    best: Cell,
    best_chance: f64,
    grade: &'static str,
    /// Among both players' shots, from 1.
    number: usize,
    result: &'static str,
    margin: f64,
}

impl Serialize for Review {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let player = |it| player_form(&it);
        ReviewForm { players: self.players().map(player).collect() }.serialize(serializer)
    }
}

fn player_form<'a>(review: &PlayerReview<'a>) -> PlayerForm<'a> {
    PlayerForm {
        player: review.player(),
        accuracy: review.accuracy(),
        luck: review.luck(),
        worst: review.worst().iter().map(|shot| shot.index() + 1).collect(),
        shots: review.shots().into(),
    }
}

impl Serialize for ShotReview {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let form = ShotForm {
            cell: self.report().cell(),
            chance: self.chance(),
            best: self.best(),
            best_chance: self.best_chance(),
            grade: self.grade().name(),
            number: self.index() + 1,
            result: self.report().effect().word(),
            margin: self.margin(),
        };
        form.serialize(serializer)
    }
}
