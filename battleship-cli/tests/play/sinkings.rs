//! What a sinking tells under each preset, and the water that it proves.

use crate::sandbox::{Sandbox, assert_has, assert_lacks, battle, own_shots};

const WRECK: &str = "battleship 1\nrules solo touching=no fleet=3,2\nfleet 2 E5-E7 A1-B1\nA1\nB1";

#[test]
fn hasbro_has_the_names_on_the_box() {
    let output = Sandbox::new().resume(&battle("hasbro", ""), "C3\nA1\nB1\n");
    assert_has(&output, "Captain fires at C3: destroyer hit!");
    assert_has(&output, "Captain fires at B1: patrol-boat sunk!");
    assert_lacks(&output, "points");
}

#[test]
fn sploosh_names_no_ship_and_ends_after_24_shots() {
    let record = "battleship 1\nrules sploosh\nfleet 2 H1-H4 G1-G3 A1-A2";
    let shots: Vec<_> =
        "ABCD".chars().flat_map(|row| (1..=8).map(move |it| format!("{row}{it}"))).collect();
    let (output, game) = Sandbox::new().play_on(record, &shots.join("\n"));
    assert_has(&output, "Captain fires at A2: sunk!");
    assert_has(&output, "3 ships on an 8x8 board");
    assert_has(&output, "Hidden fleet: 1 sunk, 22 points");
    assert_has(&output, "Captain ran out of points");
    assert_eq!(game.history().len(), 24);
}

#[test]
fn proven_water_is_marked_and_piped_play_is_not_asked_about_it() {
    let (output, game) = Sandbox::new().play_on(WRECK, "A2");
    assert_has(&output, "B  #  ~  .");
    assert_lacks(&output, "anyway");
    assert_eq!(own_shots(&game), "A1 B1 A2");
}

#[cfg(unix)]
#[test]
fn a_person_at_a_terminal_is_asked_first() {
    let sandbox = Sandbox::new();
    sandbox.write("start.txt", WRECK);
    let mut pty = crate::pty::Pty::start(&sandbox, &["--plain", "--resume", "start.txt"]);
    pty.send("A2\r").wait_for("A2 is proven water. Fire anyway (yes or no)? >");
    pty.send("no\rB2\ryes\rC1\rC1\rC2\rH8\ryes\rsave end.txt\r").wait_for("Saved to");
    assert_eq!(own_shots(&sandbox.game("end.txt")), "A1 B1 B2 C1 H8");
}
