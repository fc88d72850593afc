//! A review is only written. To have it again, review its game.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::{Serialize, Serializer};

use crate::review::{
    FleetSummary, MistakeSummary, PlayerReview, PlayerSummary, Review, ShotReview,
};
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

#[derive(Serialize)]
struct SummaryForm<'a> {
    name: &'a str,
    games: usize,
    accuracy: Option<f64>,
    luck: Option<f64>,
    hiding: Option<f64>,
    wins: usize,
    forfeits: usize,
    forfeit_wins: usize,
    forfeited_game: Option<&'a str>,
    gradable: usize,
    graded: usize,
    shots: usize,
    best_game: Option<&'a str>,
    mistakes: Vec<MistakeForm<'a>>,
    fleets: Vec<FleetForm<'a>>,
}

#[derive(Serialize)]
struct MistakeForm<'a> {
    kind: &'static str,
    count: usize,
    game: &'a str,
    shot: usize,
    cell: Cell,
    best: Cell,
}

#[derive(Serialize)]
struct FleetForm<'a> {
    rules: String,
    count: usize,
    searched: usize,
    hiding: Option<f64>,
    random_hiding: Option<f64>,
    map: &'a [Vec<f64>],
}

impl Serialize for PlayerSummary {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let form = SummaryForm {
            name: &self.name,
            games: self.games,
            accuracy: self.accuracy,
            luck: self.luck,
            hiding: self.hiding(),
            wins: self.wins,
            forfeits: self.forfeits,
            forfeit_wins: self.forfeit_wins,
            forfeited_game: self.forfeited_game.as_deref(),
            gradable: self.gradable,
            graded: self.graded,
            shots: self.shots,
            best_game: self.best_game.as_deref(),
            mistakes: self.mistakes.iter().map(mistake_form).collect(),
            fleets: self.fleets.iter().map(fleet_form).collect(),
        };
        form.serialize(serializer)
    }
}

fn mistake_form(mistake: &MistakeSummary) -> MistakeForm<'_> {
    MistakeForm {
        kind: mistake.kind.name(),
        count: mistake.count,
        game: &mistake.game,
        shot: mistake.shot,
        cell: mistake.cell,
        best: mistake.best,
    }
}

fn fleet_form(fleets: &FleetSummary) -> FleetForm<'_> {
    FleetForm {
        rules: fleets.rules.to_string(),
        count: fleets.count,
        searched: fleets.searched,
        hiding: fleets.hiding,
        random_hiding: fleets.random_hiding,
        map: &fleets.map,
    }
}
