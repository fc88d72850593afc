//! Long pastes, and control keys under Caps Lock.

use crate::pty::Pty;
use crate::sandbox::{Sandbox, assert_has, battle};

fn resume(sandbox: &Sandbox, flags: &[&str]) -> Pty {
    sandbox.write("start.txt", battle("standard", "J1\nA1"));
    let mut pty = Pty::start(sandbox, &[&["--resume", "start.txt"], flags].concat());
    pty.wait_for("Captain to fire");
    pty
}

#[test]
fn all_of_a_long_paste_is_read_without_another_key() {
    for flags in [&[][..], &["--plain"]] {
        for repeats in [600, 3000] {
            let sandbox = Sandbox::new();
            let paste = "#\r".repeat(repeats) + "C3\r";
            resume(&sandbox, flags).send(&paste).wait_for("cruiser hit!");
        }
    }
}

/// No byte stands for Control with a capital, so these come as CSI u sequences. Crossterm reads
/// them as the events that Windows gives: the capital with Control (5), or with Shift too (6).
#[test]
fn control_keys_work_under_caps_lock() {
    for modifiers in [5, 6] {
        let control = |letter: char| format!("\x1b[{};{modifiers}u", u32::from(letter));
        let sandbox = Sandbox::new();
        let mut pty = resume(&sandbox, &[]);
        pty.send(&control('S')).wait_for("Saved to");
        pty.send(&format!("save a.txtx{}{}", control('H'), control('J')));
        assert!(pty.wait_for("Saved to a.txt").send(&control('C')).finish().success());
        assert!(sandbox.path("a.txt").exists());
        assert_has(&pty.screen().contents(), "Saved to");
    }
}
