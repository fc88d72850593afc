use std::thread;

use battleship_core::session::{Move, RoomState, Stage};
use battleship_core::{Coin, Preset, Record};
use serde_json::{Value, json};

use crate::club::{Client, fire, granted};
use crate::{awaited, battle, open_club, refusal};

const KEY: Option<&str> = Some("a-long-and-random-key");

/// Makes the plainest move that is open to `player`. Returns whether there was one.
fn step(player: &Client) -> bool {
    let state: RoomState = serde_json::from_value(player.state()).unwrap();
    let seat = state.seat();
    let action = match seat.stage() {
        Stage::Placing(_) if seat.is_fleet_ready() => Move::Ready,
        Stage::Placing(_) => Move::Fill,
        Stage::Toss => Move::Call(Coin::Tails),
        Stage::Aiming(me) => {
            Move::Fire(seat.view(me).untried().iter().take(seat.volley_size()).collect())
        }
        _ => return false,
    };
    player.play(&json!(action.named(seat.rules())));
    true
}

#[test]
fn every_two_player_preset_is_played_to_its_end() {
    let (club, _data) = open_club();
    for preset in Preset::ALL.iter().filter(|preset| !preset.rules().is_solo()) {
        let rules = format!("{preset} board=5x5 fleet=3,2");
        let players = club.seat_two(&json!({ "rules": rules, "name": "Ada" }));
        let watcher = club.stranger(&players[0].id);
        assert_eq!(refusal(watcher.get("/record")), "409 no_winner");
        while players.iter().any(step) {}

        let end = watcher.state();
        let (status, text) = watcher.send("GET", "/record", "", None).unwrap();
        let record: Record = text.parse().unwrap();
        assert_eq!((status, &end["record"]), (200, &json!(text)));
        assert_eq!(end["spectator"], json!(record.game().spectator()));
        assert_eq!([record.note("name2"), record.note("seed")], [Some("Bo"), None]);
    }
}

#[test]
fn a_level_answers_at_once_and_remembers_over_a_rematch() {
    let (club, _data) = open_club();
    let mut player = club.create(&json!({ "rules": "classic", "opponent": "expert" }));
    assert_eq!(refusal(player.post("/join", &json!({}), None)), "409 seat_taken");
    player.get_ready();
    let state = player.play(&fire("A1"));
    assert_eq!((&state["stage"], &state["history"][1]["player"]), (&json!("aiming"), &json!(2)));

    player.play(&json!({ "type": "resign" }));
    let state = granted(player.post("/rematch", &json!({}), None));
    player.id = state["next"].as_str().unwrap().into();
    assert_eq!(player.state()["opponent"]["games_remembered"], 1);
    let end = player.play(&json!({ "type": "resign" })).to_string();
    assert!(!end.contains("note memory") && !end.contains("note seed"), "{end}");
}

#[test]
fn no_answer_has_a_hidden_fleet_a_token_or_the_seed() {
    let (club, data) = open_club();
    let [first, second] = club.seat_two(&json!({ "rules": "classic" }));
    second.get_ready();
    let file = data.path().join(format!("served/{}.jsonl", first.id));
    let stored: Value =
        std::fs::read_to_string(file).unwrap().lines().last().unwrap().parse().unwrap();
    let room: Record = stored["room"].as_str().unwrap().parse().unwrap();
    let tokens = [&first, &second].map(|it| it.token.as_deref().unwrap());

    let answers = [
        first.play(&json!({ "type": "place", "ship": "carrier", "position": "A1-A5" })),
        club.stranger(&first.id).state(),
        first.play(&json!({ "type": "call-off" })),
        club.stranger(&first.id).state(),
    ];
    for answer in answers.map(|answer| answer.to_string()) {
        for secret in ["H1-H5", tokens[0], tokens[1], room.note("seed").unwrap()] {
            assert!(!answer.contains(secret), "{secret} is in {answer}");
        }
    }
    assert_eq!(second.state()["perspective"]["fleet"][0], "H1-H5");
}

#[test]
fn a_request_waits_for_a_newer_state() {
    let (club, _data) = open_club();
    let [first, second] = battle(&club);
    let watcher = club.stranger(&first.id);
    let has_shot = |state: &Value| state["history"][0]["cell"] == "A1";
    thread::scope(|scope| {
        let waits = [&second, &watcher].map(|it| scope.spawn(move || awaited(it, has_shot)));
        first.play(&fire("A1"));
        let stages = waits.map(|wait| wait.join().unwrap()["stage"].clone());
        assert_eq!(stages, ["aiming", "waiting"]);
    });
}

#[test]
fn those_who_wait_hear_of_a_clock_that_runs_out() {
    let (club, _data) = open_club();
    let [first, _] = club.seat_two(&json!({ "clock": 1 }));
    let state = awaited(&first, |state| state["stage"] == "over");
    assert_eq!((&state["called_off"], &state["winner"]), (&json!(true), &Value::Null));
    assert_eq!(refusal(first.get("/record")), "409 no_winner");
}

#[test]
fn a_player_who_sends_nothing_is_away_until_they_do() {
    let (club, _data) = open_club();
    let [first, second] = battle(&club);
    let state = awaited(&first, |state| state["away"] == json!([false, true]));
    assert_eq!(state["waiting"], "Bo is away.");
    second.state();
    assert_eq!(first.state()["away"], json!([false, false]));
}

#[test]
fn a_rematch_needs_both_and_has_a_new_id_for_the_same_tokens() {
    let (club, _data) = open_club();
    let [first, mut second] = battle(&club);
    let ask = |player: &Client| player.post("/rematch", &json!({}), None);
    assert_eq!(refusal(ask(&first)), "409 not_over");
    first.play(&json!({ "type": "resign" }));
    granted(ask(&first));
    assert_eq!(granted(ask(&first)).get("next"), None);

    let next = granted(ask(&second))["next"].clone();
    assert_eq!(granted(ask(&first))["next"], next);
    assert_eq!(club.stranger(&first.id).state()["next"], next);
    second.id = next.as_str().unwrap().into();
    let state = second.state();
    assert_eq!((&state["stage"], &state["names"]), (&json!("placing"), &json!(["Ada", "Bo"])));
}

#[test]
fn a_request_that_is_sent_twice_at_once_is_done_once() {
    let (club, _data) = open_club();
    let twice = |client: &Client, path, body: &Value| {
        let send = || client.at(&club).post(path, body, KEY);
        let (one, other) = thread::scope(|scope| {
            let other = scope.spawn(send);
            (send(), other.join().unwrap())
        });
        assert_eq!(one, other);
        one.1
    };
    let seat = twice(&club.stranger(""), "", &json!({}));
    let stranger = club.stranger(seat["id"].as_str().unwrap());
    assert!(twice(&stranger, "/join", &json!({ "name": "Bo" }))["token"].is_string());

    let first = stranger.holding(&seat["token"]);
    let filled = twice(&first, "/moves", &json!({ "type": "fill" }));
    assert_eq!(first.state()["perspective"], filled["perspective"]);
    assert_eq!(refusal(first.post("/moves", &json!({ "type": "clear" }), KEY)), "422 key_reused");
}

#[test]
fn a_refusal_is_repeated_even_when_the_move_has_become_legal() {
    let (club, _data) = open_club();
    let [first, second] = battle(&club);
    assert_eq!(refusal(second.post("/moves", &fire("A1"), KEY)), "409 out_of_turn");
    granted(first.post("/moves", &fire("A1"), KEY));
    assert_eq!(refusal(second.post("/moves", &fire("A1"), KEY)), "409 out_of_turn");
}

#[test]
fn a_bad_request_is_refused_by_name_and_changes_nothing() {
    let (club, _data) = open_club();
    let [first, _] = battle(&club);
    let before = first.state()["perspective"].clone();
    let stranger = club.stranger(&first.id);
    let impostor = club.stranger(&first.id).holding(&json!(first.id));
    let ship = json!({ "type": "remove", "ship": "raft" });
    let cases = [
        (stranger.post("/moves", &fire("A1"), None), "401 wrong_token"),
        (impostor.get(""), "401 wrong_token"),
        (stranger.post("/join", &json!({ "name": "Cy" }), None), "409 seat_taken"),
        (club.stranger("..%2F..%2Fmenu").get(""), "404 no_such_game"),
        (club.stranger("%FF").get(""), "404 no_such_game"),
        (first.get("/fleet"), "404 no_such_route"),
        (first.get("/moves"), "405 wrong_method"),
        (first.get("?after=soon"), "400 bad_query"),
        (first.post("/moves", &json!({ "type": "cheat" }), None), "400 bad_body"),
        (first.post("/moves", &ship, None), "400 no_such_ship"),
        (first.post("/moves", &fire("Z26"), None), "409 off_board"),
        (club.stranger("").post("", &json!({}), Some("short")), "400 bad_key"),
    ];
    for (answer, expected) in cases {
        assert_eq!(refusal(answer), expected);
    }
    assert_eq!(first.state()["perspective"], before);
}

#[test]
fn a_game_that_cannot_be_played_here_is_not_started() {
    let (club, data) = open_club();
    for (body, expected) in [
        (json!({ "opponent": "cmd:true" }), "400 bad_body"),
        (json!({ "opponent": "exact" }), "400 bad_body"),
        (json!({ "seed": 1 }), "400 bad_body"),
        (json!({ "rules": "chess" }), "400 bad_rules"),
        (json!({ "rules": "sploosh" }), "400 bad_rules"),
        (json!({ "rules": "board=3x3 fleet=2,2,2 touching=no" }), "400 bad_rules"),
        (json!({ "clock": 0 }), "400 bad_clock"),
        (json!({ "clock": 1e30 }), "400 bad_clock"),
        (json!({ "name": " " }), "400 bad_name"),
        (json!({ "name": "x".repeat(21) }), "400 bad_name"),
    ] {
        assert_eq!(refusal(club.stranger("").post("", &body, None)), expected, "{body}");
    }
    assert_eq!(data.path().join("served").read_dir().unwrap().count(), 1, "only the lock");
}

#[test]
fn two_players_of_one_name_are_told_apart() {
    let (club, _data) = open_club();
    for (first, second, expected) in [
        ("Zoë", "zoe\u{308}", "zoe\u{308} 2"),
        ("Twenty letters long.", "Twenty letters long.", "Twenty letters lon 2"),
    ] {
        let player = club.create(&json!({ "name": first }));
        granted(player.post("/join", &json!({ "name": second }), None));
        assert_eq!(player.state()["names"], json!([first, expected]));
    }
}

#[test]
fn a_name_stays_text() {
    let (club, _data) = open_club();
    let player = club.create(&json!({ "name": "<b>#1%\n\u{1b}[2J" }));
    let end = player.play(&json!({ "type": "resign" }));
    let record: Record = end["record"].as_str().unwrap().parse().unwrap();
    assert_eq!(end["names"][0], "<b>#1%\u{FFFD}\u{FFFD}[2J");
    assert_eq!(end["names"][0], record.note("name1").unwrap());
}
