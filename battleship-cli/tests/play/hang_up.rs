//! A terminal that closes without sending SIGHUP, as it does under `setsid`.

use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{fs, thread};

use battleship_core::Game;
use portable_pty::{CommandBuilder, PtySize};

use crate::sandbox::{PATIENCE, Sandbox, battle};

/// Runs the program until it has written `cue`, closes its terminal, and waits for it to end.
fn hang_up(sandbox: &Sandbox, args: &[&str], cue: &'static str) {
    sandbox.write("start.txt", battle("standard", "J1\nA1"));
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_battleship"));
    command.args(args);
    command.cwd(sandbox.folder());
    command.env("BATTLESHIP_DATA_DIR", sandbox.path("data"));
    command.env("TERM", "xterm-256color");
    command.set_controlling_tty(false);
    let pty = portable_pty::native_pty_system().openpty(PtySize::default()).unwrap();
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);

    // The reader holds the terminal open too, so it must stop at the cue.
    let mut reader = pty.master.try_clone_reader().unwrap();
    let (sender, cued) = mpsc::channel();
    thread::spawn(move || {
        let (mut output, mut chunk) = (Vec::new(), [0; 8192]);
        while let Ok(length @ 1..) = reader.read(&mut chunk) {
            output.extend(&chunk[..length]);
            if String::from_utf8_lossy(&output).contains(cue) {
                return sender.send(()).unwrap();
            }
        }
    });
    let was_cued = cued.recv_timeout(PATIENCE).is_ok();
    // A write that is still under way would fail, and end the program by another route.
    thread::sleep(Duration::from_millis(300));
    drop(pty.master);

    let start = Instant::now();
    while child.try_wait().unwrap().is_none() {
        if start.elapsed() > PATIENCE {
            child.kill().unwrap();
            panic!("it outlived its terminal");
        }
        thread::sleep(Duration::from_millis(20));
    }
    assert!(was_cued, "{cue:?} never came");
    let status = child.wait().unwrap();
    assert!(status.signal().is_none() && status.exit_code() <= 1, "{status}");
}

fn assert_battle_was_kept(sandbox: &Sandbox) {
    let files = fs::read_dir(sandbox.path("data")).unwrap();
    let mut games =
        files.filter_map(|file| fs::read_to_string(file.ok()?.path()).ok()?.parse::<Game>().ok());
    assert!(games.any(|game| game == sandbox.game("start.txt")));
}

#[test]
fn line_mode_saves_and_exits() {
    let sandbox = Sandbox::new();
    hang_up(&sandbox, &["--plain", "--resume", "start.txt"], "to fire");
    assert_battle_was_kept(&sandbox);
}

#[cfg(feature = "tui")]
#[test]
fn the_full_screen_saves_and_exits() {
    let sandbox = Sandbox::new();
    hang_up(&sandbox, &["--resume", "start.txt"], "quit");
    assert_battle_was_kept(&sandbox);
}

#[cfg(feature = "tui")]
#[test]
fn a_replay_exits() {
    hang_up(&Sandbox::new(), &["replay", "start.txt"], "quit");
}
