//! What a released server stored and answered.

use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use crate::club::Club;

const GAME: &str = include_str!("../fixtures/served/game.jsonl");

/// Requests to that game, one on each line, with their answers.
const TRANSCRIPT: &str = include_str!("../fixtures/served/transcript.jsonl");

const ID: &str = "0123456789abcdef0123456789abcdef";

/// The keys whose values depend on the time.
const TIMELY: [&str; 4] = ["version", "away", "waiting", "seconds_left"];

/// An answer may gain keys, and a message may be reworded.
fn assert_keeps(today: &Value, released: &Value, path: &str) {
    match (today, released) {
        (Value::Object(today), Value::Object(released)) => {
            for (key, value) in released {
                let path = format!("{path}.{key}");
                let today = today.get(key).unwrap_or_else(|| panic!("{path} is gone"));
                if !TIMELY.contains(&key.as_str()) && key != "message" {
                    assert_keeps(today, value, &path);
                }
            }
        }
        (Value::Array(today), Value::Array(released)) if today.len() == released.len() => {
            today.iter().zip(released).for_each(|(it, value)| assert_keeps(it, value, path));
        }
        _ => assert_eq!(today, released, "{path}"),
    }
}

#[test]
fn a_stored_game_opens_and_gives_the_same_answers() {
    let data = TempDir::new().unwrap();
    fs::create_dir(data.path().join("served")).unwrap();
    fs::write(data.path().join(format!("served/{ID}.jsonl")), GAME).unwrap();
    let club = Club::start(data.path());
    for (line, number) in TRANSCRIPT.lines().zip(1..) {
        let asked: Value = line.parse().unwrap();
        let client = club.stranger(ID).holding(&asked["token"]);
        let path = asked["path"].as_str().unwrap();
        let (status, answer) = match asked.get("body") {
            Some(body) => client.post(path, body, asked["key"].as_str()),
            None => client.get(path),
        };
        assert_eq!(asked["status"], status, "line {number}: {answer}");
        assert_keeps(&answer, &asked["answer"], &format!("line {number}"));
    }
}
