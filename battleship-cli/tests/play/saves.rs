use std::fs;

use battleship_core::Player;

use crate::sandbox::{FLEET_ONE, Sandbox, assert_has, assert_lacks, battle};

#[test]
fn a_resumed_game_goes_on_exactly_as_the_unbroken_one() {
    // The second game of a run is the harder case, as its seed is not the one that was given.
    let (before, after) = ("p\nr\nstart\nheads\nA1\nB2\nC3\nD4", "E5\nF6\nG7\nH8\nI9\nJ10");
    for (rules, opponent) in [("salvo", "hunt"), ("russian", "density"), ("skirmish", "easy")] {
        let sandbox = Sandbox::new();
        let args = ["--rules", rules, "--opponent", opponent, "--name", "Ada #1"];
        sandbox.play(&args, &format!("{before}\nsave half.txt\n{after}"));
        let unbroken = sandbox.read("end.txt");
        sandbox.play(&["--resume", "half.txt"], after);
        assert_eq!(sandbox.read("end.txt"), unbroken);
    }
}

#[test]
fn a_game_saved_during_placement_goes_on_too() {
    let (sandbox, rest) = (Sandbox::new(), "r\nB7\nC7");
    let (_, unbroken) = sandbox.play(&[], &format!("A1-A5\nsave half.txt\n{rest}"));
    assert_eq!(sandbox.play(&["--resume", "half.txt"], rest).1, unbroken);
}

#[test]
fn a_record_without_notes_is_played_against_the_default_opponent() {
    let record = format!("battleship 1\nfleet 1 {FLEET_ONE}\nfleet 2 {FLEET_ONE}\nJ10");
    let (output, game) = Sandbox::new().play_on(&record, "");
    assert_has(&output, "against hunt");
    assert_eq!((game.history().len(), game.turn()), (2, Some(Player::One)));
}

#[test]
fn a_two_player_game_resumes_with_the_boards_covered() {
    let output = Sandbox::new().resume(&battle("standard", "A1").replace("random", "person"), "");
    assert_has(&output, "Pass the keyboard to Player 2");
    assert_lacks(&output, "[==");
}

#[test]
fn piped_play_never_saves_or_resumes_unasked() {
    let sandbox = Sandbox::new();
    sandbox.run(&[], "r\nB7\nq\n");
    sandbox.run(&[], "r\nB7\n");
    assert!(!sandbox.path("data").exists());

    sandbox.write("data/unfinished.txt", battle("classic", ""));
    assert_lacks(&sandbox.run(&[], ""), "unfinished");
}

#[test]
fn a_save_with_no_name_goes_to_the_data_folder() {
    let sandbox = Sandbox::new();
    assert_has(&sandbox.run(&["--seed", "7"], "r\nB7\nsave\n"), "game-7.txt");
    assert_eq!(sandbox.game("data/game-7.txt").history().len(), 2);
}

#[test]
fn file_names_keep_their_case_and_spaces() {
    let sandbox = Sandbox::new();
    sandbox.run(&[], "SAVE My Game.txt # mine\nsave \"round #2.txt\"\n");
    assert_eq!(sandbox.read("My Game.txt"), sandbox.read("round #2.txt"));
}

#[test]
fn a_failed_save_is_reported_and_spoils_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("shopping.txt", "eggs");
    sandbox.write("data", "a file where the folder should be");
    sandbox.write("earlier.txt", battle("classic", ""));
    let mut permissions = fs::metadata(sandbox.path("earlier.txt")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(sandbox.path("earlier.txt"), permissions).unwrap();

    let input = "save shopping.txt\nsave earlier.txt\nsave absent/game.txt\nsave .\nsave\nJ1";
    let (output, game) = sandbox.play_on(&battle("standard", ""), input);
    assert_eq!(output.matches("Could not save").count(), 5, "{output}");
    assert_eq!(game.history().len(), 2);
    assert_eq!(sandbox.read("shopping.txt"), "eggs");
    assert_eq!(sandbox.read("earlier.txt"), battle("classic", ""));
    assert_eq!(fs::read_dir(sandbox.folder()).unwrap().count(), 5, "a temporary file is left");
}

#[test]
fn opening_a_save_never_runs_a_command_named_in_it() {
    let sandbox = Sandbox::new();
    for note in ["cmd:touch ran", "%20CMD:touch ran"] {
        sandbox.write("game.txt", battle("classic", "A1").replace("random", note));
        assert_has(&sandbox.refusal(&["--resume", "game.txt"], ""), "never runs a command");
    }
    assert_has(&sandbox.run(&["--resume", "game.txt", "--opponent", "hunt"], ""), "against hunt");
    assert!(!sandbox.path("ran").exists());
}

#[test]
fn a_damaged_note_is_refused_with_the_reason() {
    let refusal = |record: String| Sandbox::new().refusal(&["--resume", "-"], record);
    assert_has(&refusal(battle("classic", "").replace("seed 1", "seed one")), "the seed note");
    assert_has(&refusal(battle("classic", "").replace("random", "nelson")), "no shooter `nelson`");
}

#[test]
fn a_name_that_is_not_utf_8_is_reported() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "game.txt",
        [battle("classic", "J1\nA1\n").as_bytes(), b"note name1 Zo\xEB"].concat(),
    );
    for args in [["play", "--resume=game.txt"], ["replay", "game.txt"], ["review", "game.txt"]] {
        let run = sandbox.command(&args).stdin(std::process::Stdio::null()).output().unwrap();
        assert!(run.status.success());
        let said = String::from_utf8([run.stdout, run.stderr].concat()).unwrap();
        assert_has(&said, "The name of player 1 could not be read");
    }
}
