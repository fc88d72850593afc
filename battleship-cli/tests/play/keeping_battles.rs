//! No key, quit or second terminal loses a battle.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use crate::pty::Pty;
use crate::sandbox::{Sandbox, assert_has, battle};

fn after_a_shot(sandbox: &Sandbox, args: &[&str], cell: &str) -> Pty {
    let mut pty = Pty::start(sandbox, &[args, &["--seed", "7"]].concat());
    pty.wait_for("place the carrier").send(&format!("r\r{cell}\r")).wait_for(cell);
    pty.wait_for("Captain to fire");
    pty
}

fn first_shots(sandbox: &Sandbox) -> Vec<String> {
    let saves = sandbox.kept_files().into_iter().filter(|name| !name.starts_with("player-"));
    let games = saves.map(|name| sandbox.game(&format!("data/{name}")));
    let mut shots: Vec<_> =
        games.map(|game| game.history().next().unwrap().report().cell().to_string()).collect();
    shots.sort();
    shots
}

#[test]
fn a_battle_left_for_a_new_game_can_be_continued() {
    for (mode, key) in [("--plain", "t"), ("--plain", "P"), ("--ascii", "t"), ("--ascii", "P")] {
        let sandbox = Sandbox::new();
        let mut pty = after_a_shot(&sandbox, &[mode], "B7");
        pty.send(&format!("{key}\r")).wait_for("place the carrier");
        pty.send("r\rC3\rcontinue\rB7\r").wait_for("B7 has already been").send("q\r").finish();
        assert_eq!(first_shots(&sandbox), ["B7", "C3"]);
    }
}

#[test]
fn piped_play_can_go_back_too_and_writes_nothing() {
    let sandbox = Sandbox::new();
    let (output, game) = sandbox.play_on(&battle("classic", "J1\nA1"), "t\ncontinue");
    assert_has(&output, "The last battle is kept");
    assert_eq!(game, sandbox.game("start.txt"));
    assert!(!sandbox.path("data").exists());
}

#[test]
fn two_terminals_keep_a_battle_each_until_it_is_finished() {
    let sandbox = Sandbox::new();
    let mut terminals = ["B7", "C3"].map(|cell| after_a_shot(&sandbox, &["--plain"], cell));
    for pty in &mut terminals {
        pty.send("q\r");
    }
    for pty in &mut terminals {
        assert!(pty.finish().success());
    }
    assert_eq!(first_shots(&sandbox), ["B7", "C3"]);

    let mut pty = Pty::start(&sandbox, &["--plain"]);
    pty.wait_for("2  Captain's battle").send("continue 3\r").wait_for("numbered from 1 to 2");
    pty.send("continue 2\rJ9\rq\r").finish();
    assert_eq!(first_shots(&sandbox), ["B7", "C3"]);

    let mut pty = Pty::start(&sandbox, &[]);
    if cfg!(feature = "tui") {
        pty.wait_for("after 4 shots").send("\x1b[C").wait_for("after 2 shots").send("\r");
    } else {
        pty.wait_for("after 2 shots").send("continue 2\r");
    }
    pty.wait_for("Captain to fire").send("resign\r").wait_for("resigns").send("q\r").finish();
    assert_eq!(first_shots(&sandbox).len(), 1);
}

#[test]
fn games_with_one_seed_have_a_file_each() {
    let sandbox = Sandbox::new();
    for cell in ["B7", "C3"] {
        sandbox.run(&["--seed", "7"], format!("r\n{cell}\nsave\nJ9\nsave\n"));
    }
    assert_eq!(first_shots(&sandbox), ["B7", "C3"]);
    assert_eq!(sandbox.game("data/game-7-2.txt").history().len(), 4);
}

#[test]
fn a_battle_that_cannot_be_written_is_not_left_for_a_new_game_and_is_printed_on_a_signal() {
    let sandbox = Sandbox::new();
    sandbox.write("data", "a file where the folder should be");
    let mut pty = after_a_shot(&sandbox, &["--plain"], "B7");
    pty.send("p\r").wait_for("Could not save").send("B7\r").wait_for("B7 has already been");
    pty.signal("TERM").wait_for("fleet 2 ").wait_for("printed above");
}

#[test]
fn a_hash_is_part_of_a_file_name() {
    let sandbox = Sandbox::new();
    sandbox.run(&[], "save game #2.txt\nsave #3.txt # the third\n");
    assert_eq!(sandbox.read("game #2.txt"), sandbox.read("#3.txt"));
}

#[test]
fn a_save_follows_the_umask_and_links_and_the_folder_is_private() {
    let sandbox = Sandbox::new();
    sandbox.write("plain.txt", "");
    symlink("target.txt", sandbox.path("link.txt")).unwrap();
    sandbox.run(&[], "save new.txt\nsave link.txt\nsave\n");
    let mode = |name| fs::metadata(sandbox.path(name)).unwrap().permissions().mode() & 0o777;
    assert_eq!((mode("new.txt"), mode("data")), (mode("plain.txt"), 0o700));
    assert!(sandbox.path("link.txt").is_symlink());
    assert_eq!(sandbox.read("target.txt"), sandbox.read("new.txt"));
}

#[test]
fn what_a_killed_writer_left_is_not_offered_and_is_cleared_away() {
    let sandbox = Sandbox::new();
    sandbox.write("data/unfinished-2.txt", "");
    sandbox.write("data/.unfinished.txt.k3J9aQ", "battleship 1\n");
    sandbox.write("data/.notes.txt.backup", "not ours");
    let mut pty = Pty::start(&sandbox, &["--plain"]);
    pty.wait_for("place the carrier").send("continue\r").wait_for("No unfinished battle");
    pty.send("r\rB7\rq\r").finish();
    let mut files = sandbox.kept_files();
    files.sort();
    assert_eq!(files, [".notes.txt.backup", "unfinished-2.txt", "unfinished.txt"]);
}

#[test]
fn a_game_finished_in_line_mode_is_kept_however_it_is_left() {
    let sandbox = Sandbox::new();
    for (number, way_out) in [(1, "q\r"), (2, "\x03")] {
        let mut pty = after_a_shot(&sandbox, &["--plain"], "B7");
        pty.send("resign\r").wait_for("V for a review").send(way_out).finish();
        assert_has(&pty.screen().contents(), "The game is kept");
        assert!(sandbox.game(&format!("data/finished/game-000{number}.txt")).winner().is_some());
    }
}
