use std::fs;
use std::path::Path;
use std::process::Output;

use crate::records::files;
use crate::{TINY, command, failure, json, stdout, success, text, without_timing};

const DUEL: &str = "duel hunt parity random --games 12 --match 3";

fn run_in(folder: &Path, line: &str) -> Output {
    command(line).current_dir(folder).output().unwrap()
}

/// Kills `line` whenever its checkpoint has changed, until it gets to its end.
#[cfg(unix)]
fn run_with_kills(folder: &Path, line: &str) -> String {
    let saved = || fs::read(folder.join("saved")).ok();
    for threads in [3, 1, 2].into_iter().cycle() {
        let before = saved();
        let mut command = command(&format!("{line} --checkpoint saved --threads {threads}"));
        command.current_dir(folder).stdout(fs::File::create(folder.join("out")).unwrap());
        let mut child = command.stderr(std::process::Stdio::null()).spawn().unwrap();
        crate::signals::eventually(|| saved() != before || child.try_wait().unwrap().is_some());
        child.kill().unwrap();
        if let Some(status) = child.wait().unwrap().code() {
            assert_eq!(status, 0);
            break;
        }
    }
    fs::read_to_string(folder.join("out")).unwrap()
}

#[cfg(unix)]
#[test]
fn a_run_that_is_killed_ends_as_an_unbroken_one() {
    // Each game takes some time, so that the run outlasts several saves.
    let script = "while read -r word rest; do case $word in
        battleship) echo ready;; game) sleep 0.05; set -- A1 A2 A3 B1 B2 B3 C1 C2 C3;;
        place) echo B1-B2;; shoot) echo $1; shift;; esac; done";
    let bot = crate::outside(&["sh", "-c", script]);
    let line = format!("duel {bot} hunt random {TINY} --games 48 --match 3 --seed 1 --timeout 60");
    let line = format!("{line} --records games --csv");
    let [whole, broken] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let expected = success(&run_in(whole.path(), &format!("{line} --threads 8")));
    assert_eq!(run_with_kills(broken.path(), &line), expected);
    assert_eq!(files(&broken.path().join("games")), files(&whole.path().join("games")));
}

#[test]
fn the_seed_is_the_files_and_the_output_may_differ() {
    let folder = tempfile::tempdir().unwrap();
    let again = |flags| run_in(folder.path(), &format!("{DUEL} --checkpoint saved {flags}"));
    let first = without_timing(&success(&again("--json")));
    let unbroken = format!("{DUEL} --seed {}", first["seed"]);
    assert_eq!(first, json(&unbroken));
    assert_eq!(success(&again("--threads 3")), stdout(&unbroken));
    for remark in ["played again", "carrying on"] {
        let output = again("--csv --records games");
        assert_eq!(success(&output), stdout(&format!("{unbroken} --csv")));
        assert!(text(&output.stderr).contains(remark), "{output:?}");
        assert_eq!(files(&folder.path().join("games")).len(), 36);
    }
}

#[test]
fn the_first_format_carries_on() {
    let runs = [
        ("bench", "bench hunt parity random --games 400 --match 4 --placer evasive"),
        ("duel", "duel hunt parity random --sprt --margin 40 --match 2"),
    ];
    for (name, line) in runs {
        let folder = tempfile::tempdir().unwrap();
        let fixture = fs::read_to_string(format!("tests/fixtures/checkpoints/{name}.txt")).unwrap();
        fs::write(folder.path().join("saved"), fixture).unwrap();
        let line = format!("{line} --rules 'board=5x5 fleet=3,2'");
        let output = run_in(folder.path(), &format!("{line} --checkpoint saved --json"));
        assert_eq!(without_timing(&success(&output)), json(&format!("{line} --seed 1")));
        assert!(text(&output.stderr).contains("carrying on"));
    }
}

#[test]
fn another_versions_file_carries_on_with_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("saved");
    let line = format!("{DUEL} --seed 1 --checkpoint saved");
    success(&run_in(folder.path(), &line));
    let is_warned = || text(&run_in(folder.path(), &line).stderr).contains("may differ");
    assert!(!is_warned());
    fs::write(&path, fs::read_to_string(&path).unwrap().replace("version ", "version 9")).unwrap();
    assert!(is_warned());
    success(&run_in(folder.path(), &line));
}

#[test]
fn another_runs_file_or_a_damaged_one_is_refused_and_left() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("saved");
    let line = format!("{DUEL} --seed 1 --checkpoint saved");
    success(&run_in(folder.path(), &line));
    let sound = fs::read_to_string(&path).unwrap();
    let cases = [
        (
            line.replace("--seed 1", "--seed 2"),
            sound.clone(),
            "`seed 1` where this run has `seed 2`",
        ),
        (line.replace("12", "18"), sound.clone(), "`games 12`"),
        (line.replace("parity", "easy"), sound.clone(), "\"easy\""),
        (format!("{line} --hide-fleets"), sound.clone(), "hide-fleets"),
        (format!("{line} --shard 1/2"), sound.clone(), "shard 1/2"),
        (line.clone(), sound.replace("duel 3 6 12", "duel 3 6 13"), "damaged"),
        (line.clone(), sound[..sound.len() / 2].into(), "damaged"),
        (line.clone(), "Ann,hunt\n".into(), "not a checkpoint"),
    ];
    for (line, contents, cause) in cases {
        fs::write(&path, &contents).unwrap();
        let message = failure(&run_in(folder.path(), &line));
        assert!(message.contains(cause), "{cause}: {message}");
        assert_eq!(files(folder.path()), [("saved".into(), contents)].into());
    }
}

#[test]
fn it_is_never_an_input_or_another_output() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("mine"), "Ann,hunt\n").unwrap();
    let cases = [
        ("--roster mine --checkpoint ./mine", "would overwrite the roster"),
        ("--checkpoint new --svg ./new", "would overwrite the checkpoint"),
        ("--checkpoint new --records new", "would overwrite the checkpoint"),
        ("--checkpoint game-03.txt --records .", "records have such names"),
        ("--checkpoint .", "not a plain file"),
        ("--checkpoint -", "must be a file"),
    ];
    for (flags, cause) in cases {
        let message = failure(&run_in(folder.path(), &format!("{DUEL} {flags}")));
        assert!(message.contains(cause), "{flags}: {message}");
        assert_eq!(files(folder.path()), [("mine".into(), "Ann,hunt\n".into())].into());
    }
}

#[cfg(unix)]
#[test]
fn a_second_run_on_one_checkpoint_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("saved");
    let line =
        format!("bench hunt --games 1000000000 --threads 1 --checkpoint '{}'", path.display());
    let mut first = crate::signals::spawn(&line);
    crate::signals::eventually(|| path.exists());
    let second = crate::run(&line, "");
    first.kill().unwrap();
    first.wait().unwrap();
    assert!(failure(&second).contains("another run is using it"));
}

#[test]
fn a_resumed_run_publishes_the_same_page() {
    for records in ["", "--records games"] {
        let folder = tempfile::tempdir().unwrap();
        let line =
            format!("duel hunt random {TINY} --games 4 --checkpoint saved {records} --html -");
        let first = success(&run_in(folder.path(), &line));
        assert_eq!(success(&run_in(folder.path(), &line)), first);
    }
}
