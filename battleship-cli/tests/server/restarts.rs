use std::fs;
use std::sync::mpsc;
use std::thread;

use battleship_core::{Rules, View};
use serde_json::json;

use crate::club::{Club, fire, granted};
use crate::{battle, open_club, refusal};

#[test]
fn no_answered_move_is_missing_after_a_kill() {
    let (club, data) = open_club();
    let games = [(); 4].map(|()| battle(&club));
    let (sender, answered) = mpsc::channel();
    let shots = thread::scope(|scope| {
        let players = games.each_ref().map(|players| {
            let sender = sender.clone();
            scope.spawn(move || {
                let cells = View::new(Rules::classic()).untried();
                let shots = cells.iter().flat_map(|cell| players.iter().map(move |it| (it, cell)));
                let answers = shots
                    .map(|(it, cell)| it.send("POST", "/moves", &fire(cell).to_string(), None));
                let answers = answers.take_while(|answer| matches!(answer, Ok((200, _))));
                answers.filter(|_| sender.send(()).is_ok()).count()
            })
        });
        drop(sender);
        assert_eq!(answered.iter().take(40).count(), 40);
        drop(club);
        players.map(|player| player.join().unwrap())
    });

    let club = Club::start(data.path());
    for ([first, _], shots) in games.iter().zip(shots) {
        let kept = first.at(&club).state()["history"].as_array().unwrap().len();
        assert!(kept == shots || kept == shots + 1, "{shots} were answered and {kept} kept");
    }
}

#[test]
fn a_key_gets_its_answer_after_later_moves_and_a_restart() {
    let (club, data) = open_club();
    let key = Some("a-long-and-random-key");
    let created = club.stranger("").post("", &json!({ "clock": 600 }), key);
    let stranger = club.stranger(created.1["id"].as_str().unwrap());
    let joined = stranger.post("/join", &json!({}), key);
    let players = [&created, &joined].map(|seat| stranger.at(&club).holding(&seat.1["token"]));
    players[0].get_ready();
    players[1].get_ready();
    let fired = players[0].post("/moves", &fire("A1"), key);
    let last = players[1].play(&fire("B2"));

    drop(club);
    let club = Club::start(data.path());
    assert_eq!(club.stranger("").post("", &json!({ "clock": 600 }), key), created);
    assert_eq!(stranger.at(&club).post("/join", &json!({}), key), joined);
    assert_eq!(players[0].at(&club).post("/moves", &fire("A1"), key), fired);
    let now = players[1].at(&club).state();
    assert_eq!(now["perspective"], last["perspective"]);
    assert!(now["version"].as_u64() > last["version"].as_u64());
}

#[test]
fn the_time_that_the_server_was_down_is_not_charged() {
    let (club, data) = open_club();
    let [first, _] = club.seat_two(&json!({ "clock": 600 }));
    drop(club);
    // The move began an hour before, as far as the file can tell.
    let path = data.path().join(format!("served/{}.jsonl", first.id));
    let text = fs::read_to_string(&path).unwrap();
    let (start, rest) = text.rsplit_once("note clock-started ").unwrap();
    let (millis, end) = rest.split_once('\\').unwrap();
    let earlier = millis.parse::<u64>().unwrap() - 3_600_000;
    fs::write(path, format!("{start}note clock-started {earlier}\\{end}")).unwrap();

    let club = Club::start(data.path());
    assert_eq!(first.at(&club).state()["stage"], "placing");
}

#[test]
fn a_line_that_was_cut_short_is_dropped_and_the_game_goes_on() {
    let (club, data) = open_club();
    let [first, _] = battle(&club);
    first.play(&fire("A1"));
    drop(club);
    let path = data.path().join(format!("served/{}.jsonl", first.id));
    let text = fs::read_to_string(&path).unwrap();
    fs::write(path, &text[..text.len() - 100]).unwrap();

    let club = Club::start(data.path());
    first.at(&club).play(&fire("B2"));
    drop(club);
    let club = Club::start(data.path());
    assert_eq!(first.at(&club).state()["history"][0]["cell"], "B2");
}

#[test]
fn endless_moves_do_not_make_an_endless_file() {
    let (club, data) = open_club();
    let player = club.create(&json!({}));
    let fill =
        |number: u32| player.post("/moves", &json!({ "type": "fill" }), Some(&number.to_string()));
    for number in 0..399 {
        granted(fill(number));
    }
    let last = fill(399);
    let path = data.path().join(format!("served/{}.jsonl", player.id));
    assert!(fs::metadata(path).unwrap().len() < 300_000);
    assert_eq!(fill(399), last);
}

#[test]
fn a_move_that_cannot_be_stored_is_not_made() {
    let (club, data) = open_club();
    let [first, _] = battle(&club);
    let folder = data.path().join("served");
    let elsewhere = data.path().join("elsewhere");
    let key = Some("the-same-key");
    // Windows won't move a folder that has an open file.
    if fs::rename(&folder, &elsewhere).is_err() {
        assert_eq!(std::env::consts::OS, "windows");
        return;
    }
    assert_eq!(refusal(first.post("/moves", &fire("A1"), key)), "503 unavailable");

    fs::rename(&elsewhere, &folder).unwrap();
    assert_eq!(first.state()["history"], json!([]));
    assert_eq!(granted(first.post("/moves", &fire("A1"), key))["history"][0]["cell"], "A1");
}
