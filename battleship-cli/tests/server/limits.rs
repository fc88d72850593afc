use std::fs;

use serde_json::{Value, json};

use crate::club::{Club, fire};
use crate::{battle, open_club, refusal};

#[test]
fn a_large_body_is_refused() {
    let (club, _data) = open_club();
    let body = json!({ "rules": " ".repeat(64 << 10) });
    // Otherwise the refusal could come while the body is still being sent.
    let request = club.stranger("").agent.post(format!("{}/api/1/games", club.base));
    let mut answer = request.header("Expect", "100-continue").send(body.to_string()).unwrap();
    let text = answer.body_mut().read_to_string().unwrap();
    assert_eq!(refusal((answer.status().as_u16(), text.parse().unwrap())), "413 too_large");
}

#[test]
fn on_a_full_server_only_an_idle_game_that_is_no_battle_makes_way() {
    let (club, data) = open_club();
    let unplayed = club.create(&json!({}));
    let [first, _] = battle(&club);
    first.play(&fire("A1"));
    drop(club);

    let path = |id: &str| data.path().join(format!("served/{id}.jsonl"));
    for id in [&unplayed.id, &first.id] {
        let text = fs::read_to_string(path(id)).unwrap();
        let mut change: Value = text.lines().last().unwrap().parse().unwrap();
        change = json!({ "millis": 0, "room": change["room"] });
        fs::write(path(id), format!("{text}{change}\n")).unwrap();
    }
    for copy in 2..10_000 {
        fs::hard_link(path(&first.id), path(&format!("{copy:032}")))
            .or_else(|_| fs::copy(path(&first.id), path(&format!("{copy:032}"))).map(drop))
            .unwrap();
    }

    let club = Club::start(data.path());
    club.create(&json!({}));
    assert!(!path(&unplayed.id).exists());
    assert_eq!(refusal(club.stranger("").post("", &json!({}), None)), "429 too_many");
    assert_eq!(first.at(&club).state()["history"][0]["cell"], "A1");
}

/// With 100 files there is room for 80 connections, and 32 watchers may wait.
#[cfg(unix)]
#[test]
fn too_many_watchers_are_refused_and_the_players_go_on() {
    use std::process::Command;
    use std::sync::mpsc;
    use std::thread;

    let data = tempfile::TempDir::new().unwrap();
    let script = r#"ulimit -n 100 && exec "$0" serve --listen 127.0.0.1:0"#;
    let mut command = Command::new("sh");
    let club = Club::start_by(command.args(["-c", script, crate::club::BINARY]), data.path());
    let [first, _] = battle(&club);
    let (sender, answers) = mpsc::channel();
    for _ in 0..33 {
        let watcher = club.stranger(&first.id);
        let sender = sender.clone();
        thread::spawn(move || sender.send(watcher.send("GET", "?after=1000", "", None)));
    }
    let (status, text) = answers.recv().unwrap().unwrap();
    assert_eq!(refusal((status, text.parse().unwrap())), "429 too_many");
    assert_eq!(first.play(&fire("A1"))["history"][0]["cell"], "A1");
    assert_eq!(first.get("?after=0").0, 200);
}
