//! The sentences that sum up a player's games, in a terminal and on a page.

use battleship_core::review::{FleetSummary, MistakeSummary, PlayerSummary};
use battleship_core::{Coordinates, Rules};

use super::wording::count;

pub const KEY: [&str; 3] = [
    "Accuracy is a shot's chance as a share of the best chance that there was.",
    "Luck is the hits in a game, less those that the shots' chances give.",
    "Hiding is the shots that `learner` needs to sink the fleets; more is better.",
];

/// How well the player shoots, and from how many games that is known.
pub fn shooting(player: &PlayerSummary) -> Option<String> {
    let accuracy = 100.0 * player.accuracy?;
    let luck = luck(player.luck?);
    let games = if player.graded < player.gradable {
        format!("a sample of {} of {}", player.graded, count(player.gradable, "game"))
    } else {
        count(player.graded, "game")
    };
    Some(format!("Accuracy {accuracy:.0}% and luck {luck}, over {games}"))
}

/// Hits to one decimal, which is never `-0.0`.
pub fn luck(hits: f64) -> String {
    format!("{:+.1}", (10.0 * hits).round() / 10.0 + 0.0)
}

pub fn mistake(player: &PlayerSummary, mistake: &MistakeSummary) -> String {
    let kind = mistake.kind.description();
    format!("{kind}: {} of {}", mistake.count, count(player.shots, "shot"))
}

/// The shot that shows a mistake, without its game.
pub fn example(mistake: &MistakeSummary, coordinates: Coordinates) -> String {
    let cell = coordinates.name_of(mistake.cell);
    let best = coordinates.name_of(mistake.best);
    format!("shot {} at {cell}, when {best} was best", mistake.shot)
}

/// How easily the fleets are found.
pub fn hiding(fleets: &FleetSummary) -> Option<String> {
    let shots = fleets.hiding?;
    let which = if fleets.searched < fleets.count {
        format!("the first {} of {}", fleets.searched, count(fleets.count, "fleet"))
    } else {
        count(fleets.count, "fleet")
    };
    let yardstick = match fleets.random_hiding {
        Some(shots) => format!("; random fleets last about {shots:.0}"),
        None => String::new(),
    };
    Some(format!("Hiding {shots:.1} shots, over {which}{yardstick}"))
}

/// The preset's name, if the rules are one.
pub fn rules(rules: &Rules) -> String {
    rules.preset().map_or_else(|| rules.to_string(), |preset| preset.to_string())
}
