//! `review` of several records.

use std::fs;

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, assert_has, assert_lacks};

/// Player 1 leaves a hit at shot 2, and wins.
const GAME: &str = "battleship 1\nrules classic board=5x4 fleet=3\nfleet 1 A1-C1\nfleet 2 B2-B4\n\
    B3\nA5\nD1\nB5\nB2\nD5\nB4\n";

fn folder_of(games: &[String]) -> Sandbox {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("games")).unwrap();
    for (number, game) in games.iter().enumerate() {
        sandbox.write(&format!("games/{number}.txt"), game);
    }
    sandbox
}

fn between(one: &str, two: &str) -> String {
    format!("{GAME}note player1 {one}\nnote player2 {two}\n")
}

fn review(sandbox: &Sandbox, args: &[&str]) -> Value {
    serde_json::from_str(&sandbox.run(&[&["review", "--json"], args].concat(), "")).unwrap()
}

fn column(review: &Value, key: &str) -> Value {
    review["players"].as_array().unwrap().iter().map(|player| player[key].clone()).collect()
}

#[test]
fn each_name_has_its_figures_mistakes_and_map() {
    let forfeit = between("Ada", "Bo").replace("B4\nnote", "forfeit 2\nnote");
    let sandbox = folder_of(&[between("Ada", "Bo"), between("Bo", "Ada"), forfeit]);
    let text = sandbox.run(&["review", "games"], "").replace('\\', "/");
    for part in [
        "Ada: 3 games, 1 won in play\n  Won 1 game by forfeit",
        "Bo: 3 games, 1 won in play\n  Forfeited 1 game, not graded; see games/2.txt",
        "leaving a hit unfinished: 1 of 7 shots\n      games/0.txt: shot 2 at D1, when",
        "shots, over 3 fleets; random fleets last about",
        "B  67  33  33  33   .",
    ] {
        assert_has(&text, part);
    }

    let one = review(&sandbox, &["games/0.txt"]);
    let all = review(&sandbox, &["games"]);
    let luck = |player: usize| one["players"][player]["luck"].as_f64().unwrap();
    assert!((all["players"][0]["luck"].as_f64().unwrap() - luck(0).midpoint(luck(1))).abs() < 1e-9);
    assert_eq!(all["games"], 3);
    assert_eq!(column(&all, "forfeits"), json!([0, 1]));
}

#[test]
fn threads_and_the_spelling_of_paths_change_nothing() {
    let sandbox = folder_of(&[between("Ada", "Bo"), between("Bo", "Cy"), between("Cy", "Ada")]);
    let expected = review(&sandbox, &["games", "--threads", "1"]);
    assert_eq!(review(&sandbox, &["games", "./games/1.txt", "--threads", "5"]), expected);
}

#[test]
fn a_persons_games_are_summed_up_against_each_level_under_any_rules() {
    let solo = "battleship 1\nrules board=4x1 fleet=2 players=1\nfleet 2 A1-A2\nA3\nnote name1 Cy";
    let sandbox = folder_of(&[
        format!("{GAME}note name1 Jos\u{E9}\nnote name2 Computer\nnote level hard"),
        format!("{GAME}note name1 Jose\u{301}\nnote name2 Computer\nnote opponent parity"),
        format!("{solo}\nnote name2 Computer\nnote level hard"),
    ]);
    let all = review(&sandbox, &["games"]);
    assert_eq!(column(&all, "name"), json!(["Cy", "Jos\u{E9}", "hard", "parity"]));
    assert_eq!(column(&all, "games"), json!([1, 2, 2, 1]));
    assert_eq!(all["players"][0]["hiding"], Value::Null);
    assert_eq!(sandbox.run(&["review", "games"], "").matches("  Under board=").count(), 2);
}

#[test]
fn what_is_no_record_is_named_and_a_name_stays_text() {
    let sandbox = folder_of(&["a list".into(), between("%1B[2JAda", "Bo")]);
    fs::create_dir(sandbox.path("games/empty")).unwrap();
    let output = sandbox.command(&["review", "games"]).output().unwrap();
    assert!(output.status.success());
    let remarks = String::from_utf8(output.stderr).unwrap();
    assert_has(&remarks, "0.txt: ");
    assert_has(&remarks, "empty: not a file");
    let text = String::from_utf8(output.stdout).unwrap();
    assert_has(&text, "Ada: 1 game");
    assert_lacks(&text, "\x1b");

    assert_has(&sandbox.refusal(&["review", "games/empty"], ""), "there is no game record in");
    assert_has(&sandbox.refusal(&["review", "games", "gmes"], ""), "error: gmes: ");
}
