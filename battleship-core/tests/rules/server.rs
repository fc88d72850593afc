//! What a server sends and keeps.

use std::fmt::Debug;

use battleship_core::{
    Analysis, ConcedeError, FillError, FireError, Game, Perspective, PlaceError, Player, Rules,
    Spectator,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, from_value, json};

use crate::{assert_says, battle, cell, message, random_game, rules, ship};

#[track_caller]
fn sent<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) -> Value {
    assert_eq!(&from_value::<T>(json!(value)).unwrap(), value);
    json!(value)
}

#[test]
fn a_perspective_says_whether_the_opponent_has_placed() {
    let mut game = Game::new(Rules::classic(), 1);
    assert_eq!(sent(&game.perspective(Player::One))["opponent_placed"], false);
    game.place_randomly(Player::Two).unwrap();
    assert_eq!(sent(&game.perspective(Player::One))["opponent_placed"], true);
    assert!(!game.perspective(Player::Two).opponent_has_placed());
}

#[test]
fn a_perspective_has_the_wrecks_and_the_water_that_are_proven() {
    let game = battle("russian board=5x5 fleet=2,1", "A1-A2 E5", "A1 A2");
    let seen = sent(&game.perspective(Player::One));
    assert_eq!(seen["view"]["wreckage"], json!(["A1", "A2"]));
    assert_eq!(seen["view"]["water"], json!(["A3", "B1", "B2", "B3"]));
    assert_eq!(sent(&game.perspective(Player::Two))["incoming"], seen["view"]);

    let wounded = battle("solo board=5x1 fleet=2", "A1-A2", "A2");
    assert_eq!(json!(wounded.view(Player::One).proven_water()), json!(["A4", "A5"]));
}

#[test]
fn a_client_is_told_how_many_cells_to_call() {
    let game = battle("solo board=3x1 fleet=1 turn=shots:2 volley=yes", "A3", "A1 A2");
    for seen in [sent(&game.perspective(Player::One)), sent(&game.spectator())] {
        assert_eq!([&seen["shots_left"], &seen["volley_size"]], [2, 1]);
    }
}

#[test]
fn a_spectator_sees_neither_fleet_before_the_end() {
    let [mut game, other] =
        ["A1-A2 C3", "A1-B1 D1"].map(|it| battle("classic fleet=2,1", it, "A1 J1"));
    assert_eq!(sent(&game.spectator()), sent(&other.spectator()));
    let mut forged = json!(game.spectator());
    forged["fleet1"] = json!(["A1-A2", "C3"]);
    assert_says(from_value::<Spectator>(forged), "don't agree");

    game.forfeit(Player::Two).unwrap();
    let seen = sent(&game.spectator());
    assert_eq!([&seen["ending"], &seen["fleet2"]], [&json!("forfeit"), &json!(["A1-A2", "C3"])]);
}

#[test]
fn a_resignation_is_kept_without_the_status() {
    let mut game = Game::random(Rules::classic(), 1).unwrap();
    game.resign(Player::Two).unwrap();
    let mut stored = sent(&game);
    assert_eq!(stored["status"].take()["ending"], "resigned");
    assert_eq!(from_value::<Game>(stored.clone()).unwrap(), game);
    stored["conceded"]["ending"] = json!("sunk");
    assert_says(from_value::<Game>(stored), "`resigned` or `forfeit`");
}

#[test]
fn shots_and_odds_are_sent() {
    let game = battle("solo board=4x1 fleet=2", "A1-A2", "A2");
    let shot = json!({"player": 1, "cell": "A2", "result": "hit", "ship_id": 0});
    assert_eq!(sent(&game.history().next().unwrap()), shot);
    let mut odds =
        json!({"exact": true, "layouts": "2", "odds": [[0.5, 1.0, 0.5, 0.0]], "best": "A1"});
    assert_eq!(from_value(odds.clone()).ok(), Analysis::of(game.view(Player::One)).ok());
    odds["margin"] = json!(0.0);
    assert_eq!(sent(&Analysis::of(game.view(Player::One)).unwrap()), odds);
    let ragged = json!({"exact": true, "layouts": "2", "odds": [[0.5, 1.0], [0.5]]});
    assert_says(from_value::<Analysis>(ragged), "equal rows");
}

#[test]
fn a_refusal_has_a_kind_a_message_and_its_values() {
    let repeated =
        json!({"kind": "already_tried", "message": "B7 has already been fired at", "cell": "B7"});
    assert_eq!(sent(&FireError::AlreadyTried(cell("B7"))), repeated);
    let mut game = Game::new(Rules::classic(), 1);
    game.place(Player::One, ship(4), "A1-A2".parse().unwrap()).unwrap();
    let overlap = sent(&game.place(Player::One, ship(2), "A2-C2".parse().unwrap()).unwrap_err());
    assert_eq!(
        [&overlap["kind"], &overlap["other"], &overlap["cell"]],
        ["overlap", "destroyer", "A2"]
    );
    assert_eq!(sent(&game.start().unwrap_err())["ship"], "carrier");
    assert_eq!(sent(&FillError::from(PlaceError::GameOver))["cause"]["kind"], "game_over");
    assert_eq!(sent(&ConcedeError::GameOver)["kind"], "game_over");
    assert_says(from_value::<FireError>(json!({"kind": "out_of_turn"})), "missing field `player`");
}

#[test]
fn a_format_with_no_null_reads_back() {
    fn assert_reads_back<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
        assert_eq!(&toml::from_str::<T>(&toml::to_string(value).unwrap()).unwrap(), value);
    }
    assert_reads_back(&Rules::classic());
    for rules in ["classic", "standard", "solo reveal=none"].map(rules) {
        let mut game = random_game(rules, 1);
        for _ in 0..2 {
            assert_reads_back(&game);
            assert_reads_back(&game.perspective(Player::One));
            assert_reads_back(&game.spectator());
            assert_reads_back(game.view(Player::One));
            game.undo();
        }
    }
}

#[test]
fn an_error_quotes_only_a_safe_excerpt() {
    let hostile = "\u{1b}[2J\u{202E}".repeat(10_000);
    let seen =
        json!(battle("standard", "A1-A5 B1-B4 C1-C3 D1-D3 E1-E2", "A1").perspective(Player::One));
    let edits = [
        ("/rules", json!({&hostile: 1})),
        ("/rules/board", json!({&hostile: 1})),
        ("/rules/touching", json!(hostile)),
        ("/view/reports/0/result", json!(hostile)),
    ];
    for (path, part) in edits {
        let mut seen = seen.clone();
        *seen.pointer_mut(path).unwrap() = part;
        let said = message(serde_json::from_str::<Perspective>(&seen.to_string()));
        assert!(said.len() < 300 && said.is_ascii() && !said.contains('\u{1b}'), "{said}");
        assert!(said.contains("expected"), "{said}");
    }
}
