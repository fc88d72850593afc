//! `battleship serve`, as a program that speaks HTTP meets it.

#![cfg(feature = "online")]

#[path = "../common/club.rs"]
mod club;
mod compatibility;
mod limits;
mod protocol;
mod restarts;
mod starting;

use serde_json::{Value, json};
use tempfile::TempDir;

use club::{Client, Club};

fn open_club() -> (Club, TempDir) {
    let data = TempDir::new().unwrap();
    (Club::start(data.path()), data)
}

fn battle(club: &Club) -> [Client; 2] {
    let players = club.seat_two(&json!({ "rules": "classic", "name": "Ada" }));
    for player in &players {
        player.get_ready();
    }
    players
}

/// The status and kind of a refusal, which must have a message.
#[track_caller]
fn refusal((status, answer): (u16, Value)) -> String {
    assert!(answer["message"].as_str().is_some_and(|text| !text.is_empty()), "{answer}");
    format!("{status} {}", answer["kind"].as_str().unwrap())
}

/// The first state that `is_wanted`, of the next few.
fn awaited(client: &Client, is_wanted: impl Fn(&Value) -> bool) -> Value {
    let mut state = client.state();
    for _ in 0..5 {
        if is_wanted(&state) {
            return state;
        }
        state = club::granted(client.get(&format!("?after={}", state["version"])));
    }
    panic!("it never came; the last state is {state}");
}
