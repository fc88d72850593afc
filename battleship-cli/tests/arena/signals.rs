use std::io::{BufRead, BufReader, Read};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use crate::records::{files, keeping};
use crate::{TINY, command, json, mock, stdout, text, without_timing};

const SIGINT: i32 = 2;

pub fn spawn(line: &str) -> Child {
    command(line).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

pub fn send(signal: &str, child: &Child) {
    let kill = format!("kill -s {signal} {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

#[track_caller]
pub fn eventually(mut holds: impl FnMut() -> bool) {
    for _ in 0..6_000 {
        if holds() {
            return;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    panic!("it never happened");
}

fn pids(file: &Path) -> Vec<String> {
    std::fs::read_to_string(file).unwrap().split_whitespace().map(String::from).collect()
}

/// An orphan that nobody has collected yet is dead all the same.
fn is_running(pid: &str) -> bool {
    let state = Command::new("ps").args(["-o", "stat=", "-p", pid]).output().unwrap();
    !matches!(text(&state.stdout).trim().chars().next(), None | Some('Z'))
}

#[test]
fn an_interrupted_run_prints_the_results_of_its_first_games() {
    // The first forfeit is told of once its game has been counted.
    let line =
        format!("bench {} hunt {TINY} --seed 1 --timeout 60", mock(&["some-crash", "shoot"]));
    let mut child = spawn(&format!("{line} --games 1000000000 --json"));
    let mut stderr = BufReader::new(child.stderr.take().unwrap());
    stderr.read_line(&mut String::new()).unwrap();
    send("INT", &child);
    let output = child.wait_with_output().unwrap();
    // A shell reports that as 130, and stops its loop.
    assert_eq!(output.status.signal(), Some(SIGINT));

    let so_far = without_timing(&text(&output.stdout));
    assert_eq!(so_far["interrupted"], true);
    assert_eq!(so_far["results"], json(&format!("{line} --games {}", so_far["games"]))["results"]);
}

#[test]
fn a_second_signal_ends_a_run_that_nobody_reads() {
    for (signal, status) in [("INT", (Some(SIGINT), None)), ("TERM", (None, Some(130)))] {
        // The first batch alone is more than a pipe holds.
        let mut child = spawn("bench random --csv --games 10000000 --match 10000 --seed 1");
        child.stdout.as_mut().unwrap().read_exact(&mut [0; 100]).unwrap();
        eventually(|| {
            send(signal, &child);
            child.try_wait().unwrap().is_some()
        });
        let ending = child.wait().unwrap();
        assert_eq!((ending.signal(), ending.code()), status);
    }
}

#[test]
fn a_large_roster_needs_few_open_files_and_a_lack_of_them_is_no_forfeit() {
    let roster: Vec<_> =
        (0..12).map(|n| format!("Bot {n},cmd:{} bot hunt\n", crate::BINARY)).collect();
    let run = |files: u32| {
        let line = format!(
            "ulimit -n {files}; exec \"$0\" duel --roster - {TINY} --games 2 --threads 1 --timeout 60 --json"
        );
        let mut shell = assert_cmd::Command::new("sh");
        shell.args(["-c", &line, crate::BINARY]).write_stdin(roster.concat()).output().unwrap()
    };
    let ratings = &without_timing(&crate::success(&run(40)))["ratings"];
    assert!(ratings.as_array().unwrap().iter().all(|it| it["failures"] == 0), "{ratings}");
    assert!(crate::failure(&run(12)).contains("Too many open files"));
}

#[test]
fn no_descendant_of_a_bot_outlives_the_run_however_it_ends() {
    for signal in ["INT", "TERM", "KILL"] {
        let file = tempfile::NamedTempFile::new().unwrap();
        let bot = mock(&["breed", "shoot", file.path().to_str().unwrap()]);
        let mut child = spawn(&format!("bench {bot} {TINY} --threads 1 --timeout 600"));
        eventually(|| pids(file.path()).len() == 2);
        assert!(pids(file.path()).iter().all(|pid| is_running(pid)));
        send(signal, &child);
        child.wait().unwrap();
        eventually(|| !pids(file.path()).iter().any(|pid| is_running(pid)));
    }
}

#[test]
fn no_descendant_of_a_bot_outlives_its_forfeit_or_its_dismissal() {
    for (line, timeout) in [("shoot", "0.5"), ("quit", "60")] {
        let file = tempfile::NamedTempFile::new().unwrap();
        let bot = mock(&["breed", line, file.path().to_str().unwrap()]);
        // On a busy machine, the bot may be ended before it gets as far as breeding.
        eventually(|| {
            stdout(&format!("bench {bot} {TINY} --games 1 --timeout {timeout}"));
            !pids(file.path()).is_empty()
        });
        eventually(|| !pids(file.path()).iter().any(|pid| is_running(pid)));
    }
}

#[test]
fn a_reader_that_stops_early_ends_the_run_quietly() {
    let mut child = spawn("duel random random --games 1000000000 --seed 1 --csv");
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn a_terminal_shows_progress_and_ctrl_c_prints_a_table() {
    let terminal =
        portable_pty::native_pty_system().openpty(portable_pty::PtySize::default()).unwrap();
    let mut command = portable_pty::CommandBuilder::new(crate::BINARY);
    command.args(["bench", "hunt", "--games", "1000000000"]);
    command.env("TERM", "xterm");
    let mut child = terminal.slave.spawn_command(command).unwrap();
    drop(terminal.slave);
    let (mut screen, mut keys) =
        (terminal.master.try_clone_reader().unwrap(), terminal.master.take_writer().unwrap());

    let mut shown = Vec::new();
    eventually(|| {
        let mut chunk = [0; 4096];
        let length = screen.read(&mut chunk).unwrap();
        shown.extend(&chunk[..length]);
        let shown = String::from_utf8_lossy(&shown);
        shown.matches("/1,000,000,000 games").count() > shown.matches(" 0/1,000").count()
    });
    keys.write_all(b"\x03").unwrap();
    // Linux ends a terminal's output with an error.
    let _ = screen.read_to_end(&mut shown);
    assert!(String::from_utf8_lossy(&shown).contains("mean shots"));
    assert_eq!(child.wait().unwrap().signal(), Some("Interrupt"));
}

#[test]
fn an_interrupted_run_shows_and_keeps_every_finished_game() {
    // Five outside bots play a pair at a time, and the last holds up the run.
    let sweepers = [mock(&["-", "-"]).as_str(); 4].join(" ");
    for format in ["", "--json", "--csv"] {
        let folder = tempfile::tempdir().unwrap();
        let pid_file = tempfile::NamedTempFile::new().unwrap();
        let staller = mock(&["breed", "shoot", pid_file.path().to_str().unwrap()]);
        let line = format!("duel {sweepers} {staller} {TINY} --games 4 --threads 1 --timeout 600");
        let child = spawn(&keeping(&format!("{line} {format}"), folder.path()));
        eventually(|| !pids(pid_file.path()).is_empty());
        send("INT", &child);
        let shown = text(&child.wait_with_output().unwrap().stdout);
        assert_eq!(files(folder.path()).len(), 24);
        match format {
            "--csv" => assert_eq!(crate::rows(&shown).len(), 24),
            "--json" => {
                let json = without_timing(&shown);
                assert_eq!(json["games"], 0);
                assert_eq!(json["partial"]["finished"], 24);
                assert_eq!(json["partial"]["ratings"][0]["wins"], 6);
            }
            _ => assert!(shown.contains("played unequally: 0 to 4 games"), "{shown}"),
        }
    }
}

#[test]
fn a_bot_that_reads_the_terminal_or_stops_itself_stalls() {
    for script in ["read x </dev/tty", "kill -s STOP 0"] {
        let terminal =
            portable_pty::native_pty_system().openpty(portable_pty::PtySize::default()).unwrap();
        let mut command = portable_pty::CommandBuilder::new(crate::BINARY);
        command.args(["check", &format!("cmd:sh -c '{script}'"), "--start-timeout", "0.3"]);
        let mut child = terminal.slave.spawn_command(command).unwrap();
        drop(terminal.slave);
        let mut shown = Vec::new();
        // Linux ends a terminal's output with an error.
        let _ = terminal.master.try_clone_reader().unwrap().read_to_end(&mut shown);
        assert!(text(&shown).contains("(stall)"), "{}", text(&shown));
        assert_eq!(child.wait().unwrap().exit_code(), 1);
    }
}
