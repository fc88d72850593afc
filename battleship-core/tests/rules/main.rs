//! The rules, proven from outside: by example, by outside figures, and against a plain model.

mod battle;
#[cfg(feature = "proptest")]
mod conformance;
mod endings;
mod golden;
#[cfg(feature = "serde")]
mod json;
mod memory;
#[cfg(feature = "proptest")]
mod model;
mod placement;
#[cfg(feature = "proptest")]
mod properties;
mod records;
#[cfg(feature = "serde")]
mod server;
mod shooters;
mod text;
mod tree_sizes;
mod uniformity;
mod views;
mod volleys;

use std::fmt::{Debug, Display};

use battleship_core::{Cell, Game, Player, Random, Rules, ShipId, Shooter};

fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

fn ship(index: usize) -> ShipId {
    ShipId::new(index).unwrap()
}

/// A game in which both sides have the same `fleet`, after `shots`.
fn battle(rules_text: &str, fleet: &str, shots: &str) -> Game {
    let mut game = Game::new(rules(rules_text), 0);
    for player in Player::ALL {
        if game.rules().has_fleet(player) {
            game.place_fleet(player, &fleet.parse().unwrap()).unwrap();
        }
    }
    game.start().unwrap();
    for shot in shots.split_whitespace() {
        game.fire(game.turn().unwrap(), cell(shot)).unwrap();
    }
    game
}

/// A whole game between two `random` shooters.
fn random_game(rules: Rules, seed: u64) -> Game {
    let mut game = Game::random(rules, seed).unwrap();
    let mut shooters = battleship_core::ByPlayer::new(Random::new(seed + 1), Random::new(seed + 2));
    while let Some(player) = game.turn() {
        game.fire(player, shooters[player].shoot(game.view(player)).unwrap()).unwrap();
    }
    game
}

#[track_caller]
fn message<T: Debug>(result: Result<T, impl Display>) -> String {
    result.map_err(|error| error.to_string()).unwrap_err()
}

#[track_caller]
fn assert_says<T: Debug>(result: Result<T, impl Display>, cause: &str) {
    let message = message(result);
    assert!(message.contains(cause), "{cause:?} is not in {message:?}");
}
