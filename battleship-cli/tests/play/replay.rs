use serde_json::{Value, json};

use crate::sandbox::{Sandbox, assert_has, assert_lacks, battle};

fn as_json(record: impl AsRef<[u8]>) -> Value {
    serde_json::from_str(&Sandbox::new().run(&["replay", "--json", "-"], record)).unwrap()
}

#[test]
fn json_has_what_each_shooter_was_told() {
    let expected = json!({
        "shots": [
            {"player": 1, "cell": "A1", "result": "hit", "ship": "destroyer"},
            {"player": 2, "cell": "F6", "result": "miss", "ship": null},
            {"player": 1, "cell": "B1", "result": "sunk", "ship": "destroyer"},
        ],
        "scores": [98, 98], "next": 2, "winner": null, "ending": null,
    });
    assert_eq!(as_json(battle("standard", "A1\nF6\nB1")), expected);

    let secretive = as_json(battle("classic reveal=none", "A1\nF6\nB1"));
    assert_eq!(
        secretive["shots"][2],
        json!({"player": 1, "cell": "B1", "result": "hit", "ship": null})
    );
    assert_eq!(secretive["scores"], Value::Null);
}

#[test]
fn a_solo_game_lost_on_points_is_won_by_player_two() {
    let game = as_json("battleship 1\nrules solo fleet=2 score=2/-1/-2\nfleet 2 A1-A2\nJ10");
    assert_eq!([&game["winner"], &game["ending"]], [&json!(2), &json!("points")]);
    assert_eq!([&game["next"], &game["scores"]], [&Value::Null, &json!([0, 2])]);
}

#[test]
fn text_shows_the_shots_the_boards_and_the_result() {
    let record = "battleship 1\nrules board=4x3 fleet=sloop:2,skiff:1\nnote name1 Ada\n\
                  fleet 1 A1-B1 C4\nfleet 2 B2-B3 A4\nB2\nA1\nB3\nC2\nA4";
    insta::assert_snapshot!(Sandbox::new().run(&["replay", "-"], record));
}

#[test]
fn an_arena_game_names_its_players_unless_that_would_cut_one_short() {
    let account = |second: &str| {
        let notes = format!("note player1 hunt\nnote player2 {second}\nA1");
        Sandbox::new().run(&["replay", "-"], battle("classic", &notes))
    };
    assert_has(&account("density"), "1. hunt fires");
    assert_has(&account("density"), "density to fire");
    assert_has(&account("cmd:python3 bots/second.py"), "1. Player 1 fires");
}

#[test]
fn records_read_the_same_however_they_were_saved() {
    let plain = battle("standard", "A1 hit destroyer\nF6 miss\n");
    let utf16 = |to_bytes: fn(u16) -> [u8; 2]| {
        format!("\u{FEFF}{plain}").encode_utf16().flat_map(to_bytes).collect::<Vec<u8>>()
    };
    let variants = [
        format!("\u{FEFF}{}", plain.replace('\n', "\r\n")).into_bytes(),
        plain.to_uppercase().replace(' ', "\t\u{A0}").into_bytes(),
        plain.replace('\n', " # so it went\n\n").into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    for variant in variants {
        assert_eq!(as_json(variant), as_json(&plain));
    }
}

#[test]
fn a_fault_is_named_with_its_file_and_line() {
    let sandbox = Sandbox::new();
    let refusal = |contents: &[u8]| {
        sandbox.write("game.txt", contents);
        sandbox.refusal(&["replay", "game.txt"], "")
    };
    assert_has(
        &refusal(battle("classic", "A1 miss").as_bytes()),
        "game.txt: line 7: the record says",
    );
    assert_has(&refusal(b"battleship 2\n"), "format 2");
    assert_has(&refusal(b"battleship 1\n\xC3("), "line 2: `\u{FFFD}(` (which is not all UTF-8)");
    assert_has(&refusal(b""), "not a game record");
    assert_has(&refusal(&vec![b'\n'; (1 << 20) + 1]), "1 MiB");
    assert_has(&sandbox.refusal(&["replay", "absent.txt"], ""), "absent.txt");
}

#[test]
fn control_characters_in_names_never_reach_the_terminal() {
    let record = battle("classic", "note name1 %1B[2JAda%07\nA1");
    let output = Sandbox::new().run(&["replay", "-"], record);
    assert_has(&output, "Ada");
    assert_lacks(&output, "\x1b");
    assert_lacks(&output, "\x07");
}
