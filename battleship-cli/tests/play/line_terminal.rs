//! What line mode does only for a person at a terminal.

use crate::pty::Pty;
use crate::sandbox::{Sandbox, assert_has, assert_lacks};

#[test]
fn a_battle_is_saved_on_quitting_and_offered_next_time() {
    for leave in ["q\r", "\x04"] {
        let sandbox = Sandbox::new();
        let mut pty = Pty::start(&sandbox, &["--plain"]);
        pty.wait_for("place the carrier").send("r\r\r").wait_for("Captain to fire").send("B7\r");
        assert!(pty.wait_for("Computer fires").send(leave).wait_for("Saved to").finish().success());

        let mut pty = Pty::start(&sandbox, &["--plain"]);
        pty.wait_for("type `continue`").send("continue\rB7\r").wait_for("B7 has already been");
    }
}

#[test]
fn ctrl_c_and_signals_keep_the_battle_and_are_still_seen_by_the_parent() {
    for way in ["\x03", "TERM", "HUP"] {
        let sandbox = Sandbox::new();
        let mut pty = Pty::start(&sandbox, &["--plain"]);
        pty.send("r\rB7\r").wait_for("Computer fires");
        let status = if way.len() > 1 { pty.signal(way) } else { pty.send(way) }.finish();
        assert!(status.signal().is_some(), "{way:?}: {status}");
        assert_has(&pty.screen().contents(), "Saved to");
        assert_eq!(sandbox.game("data/unfinished.txt").history().len(), 2);
    }
}

#[test]
fn a_battle_that_cannot_be_saved_is_not_left_without_a_warning() {
    let sandbox = Sandbox::new();
    sandbox.write("data", "a file where the folder should be");
    let mut pty = Pty::start(&sandbox, &["--plain"]);
    pty.send("r\rB7\rq\r").wait_for("Could not save").send("save here.txt\rq\rq\r").finish();
    assert_eq!(sandbox.game("here.txt").history().len(), 2);
}

#[test]
fn a_hand_over_erases_the_screen() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, &["--plain", "--two-players", "--rules", "fleet=3"]);
    pty.send("\rA1-A3\r").wait_for("[=======>").send("\r").wait_for("keyboard to Player 2");
    assert_lacks(&pty.screen().contents(), "[==");
}

#[test]
fn a_dumb_terminal_gets_line_mode() {
    Pty::start_with(&Sandbox::new(), &[], &[("TERM", "dumb")]).wait_for("R random | C clear");
}

#[test]
fn a_second_enter_does_not_pass_a_hand_over() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, &["--plain", "--two-players", "--rules", "fleet=3"]);
    pty.send("\rA1-A3\r\r\r").wait_for("too soon");
    assert_lacks(&pty.screen().contents(), "Player 2, place");
    std::thread::sleep(std::time::Duration::from_secs(1));
    pty.send("\r").wait_for("Player 2, place");
}
