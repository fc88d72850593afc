use serde_json::{Value, json};

use crate::sandbox::{Sandbox, assert_has, assert_lacks, battle};

const SHORT_GAME: &str = "battleship 1\nrules classic board=5x4 fleet=sloop:3,skiff:1\n\
    note name1 Ada\nfleet 1 A1-C1 D4\nfleet 2 B2-B4 D1\n\
    B3\nA5\nD5\nB1\nB2\nC1\nB4\nD1\nD1";

#[test]
fn text_has_each_shot_and_each_players_figures_chart_and_worst_shots() {
    insta::assert_snapshot!(Sandbox::new().run(&["review", "-"], SHORT_GAME));
}

#[test]
fn json_has_those_who_fired_and_keeps_the_usual_coordinates() {
    let sandbox = Sandbox::new();
    sandbox.write("game.txt", battle("classic", "A2\nresign 2"));
    let args = ["review", "game.txt", "--coordinates", "columns"];
    assert_has(&sandbox.run(&args, ""), "Player 1  B1    miss");

    let review: Value =
        serde_json::from_str(&sandbox.run(&[&args[..], &["--json"]].concat(), "")).unwrap();
    let [player] = &review["players"].as_array().unwrap()[..] else { panic!("{review}") };
    let shot = &player["shots"][0];
    assert_eq!([&shot["cell"], &shot["best"]], [&json!("A2"), &json!("E5")]);
    assert_eq!(player["luck"].as_f64(), shot["chance"].as_f64().map(|chance| -chance));
}

#[test]
fn a_game_without_shots_has_nothing_to_review() {
    let record = include_str!("../fixtures/save-placing.txt");
    assert_has(&Sandbox::new().run(&["review", "-"], record), "nothing to review");
    assert_eq!(Sandbox::new().run(&["review", "--json", "-"], record), "{\"players\":[]}\n");
}

#[test]
fn a_bad_record_is_refused_and_a_name_stays_text() {
    let sandbox = Sandbox::new();
    assert_has(&sandbox.refusal(&["review", "-"], battle("classic", "A1 miss")), "line 7");
    let output = sandbox.run(&["review", "-"], battle("classic", "note name1 %1B[2JAda\nA1"));
    assert_has(&output, "Ada");
    assert_lacks(&output, "\x1b");
}

#[test]
fn line_mode_reviews_a_game_once_it_is_over() {
    let output = Sandbox::new().resume(SHORT_GAME, "review\n");
    for part in ["Accuracy  83%", "Luck      +0.4", "10% |#####", "D5    miss      5.9%  B2"] {
        assert_has(&output, part);
    }
    let output = Sandbox::new().run(&[], "review\nresign\nv\n");
    assert_has(&output, "reviewed once it is over");
    assert_has(&output, "nothing to review");
}

#[cfg(unix)]
#[test]
fn ctrl_c_cancels_a_long_review_and_the_game_stays() {
    let sandbox = Sandbox::new();
    let mut game = battleship_core::Game::random(
        "classic board=26x26 fleet=5,5,4,4,3,3,2,2".parse().unwrap(),
        1,
    )
    .unwrap();
    while let Some((player, cell)) = game.turn().zip(game.legal_shots().iter().next()) {
        game.fire(player, cell).unwrap();
    }
    sandbox.write("long.txt", game.to_string());
    let mut pty = crate::pty::Pty::start(&sandbox, &["--plain", "--resume", "long.txt"]);
    pty.send("v\r").wait_for("Ctrl-C cancels").send("\x03").wait_for("The review is cancelled");
    assert!(pty.send("q\r").finish().success());
}
