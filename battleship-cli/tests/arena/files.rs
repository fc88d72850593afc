//! What every command promises about the files that it is given.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use crate::{TINY, command, failure, run, stdout, success};

const DUEL: &str = "duel hunt random --games 2 --seed 1";
const ROSTER: &str = "Ann,hunt\nBob,random\n";

fn command_in(folder: &Path, line: &str) -> Command {
    let mut command = command(line);
    command.current_dir(folder);
    command
}

/// Checks that `command` is refused for this `cause`, with no results.
#[track_caller]
fn assert_refused(command: &mut Command, cause: &str) {
    let output = command.output().unwrap();
    let message = failure(&output);
    assert!(message.contains(cause) && output.stdout.is_empty(), "{command:?}: {message}");
}

#[test]
fn an_input_is_never_overwritten_under_any_name() {
    let shard = stdout(&format!("{DUEL} --shard 1/1"));
    let cases = [
        ("duel --roster mine --games 2".into(), ROSTER, "the roster"),
        ("bench --roster mine --games 2".into(), ROSTER, "the roster"),
        ("duel --roster - --games 2".into(), ROSTER, "the roster (standard input)"),
        (format!("bench hunt {TINY} --placer file:mine"), "A1-A2\n", "the layouts"),
        ("bench 'cmd:python3 mine' --games 2".into(), "print('ready')\n", "a bot's file"),
        ("merge mine".into(), &shard, "a shard"),
        ("merge -".into(), &shard, "a shard (standard input)"),
    ];
    for (line, contents, role) in cases {
        let folder = tempfile::tempdir().unwrap();
        let mine = folder.path().join("mine");
        fs::write(&mine, contents).unwrap();
        fs::create_dir(folder.path().join("sub")).unwrap();
        fs::hard_link(&mine, folder.path().join("hard")).unwrap();
        let mut names = vec!["mine", "sub/../mine", "hard", mine.to_str().unwrap()];
        #[cfg(unix)]
        {
            std::os::unix::fs::symlink("mine", folder.path().join("soft")).unwrap();
            names.push("soft");
        }
        let flags = if line.starts_with("merge") {
            &["--svg", "--html"][..]
        } else {
            &["--svg", "--html", "--records"]
        };
        for name in names {
            for flag in flags {
                let mut command = command_in(folder.path(), &line);
                command.args([flag, name]).stdin(File::open(&mine).unwrap());
                assert_refused(&mut command, &format!("would overwrite {role}"));
                assert_eq!(fs::read_to_string(&mine).unwrap(), contents);
            }
        }
    }
}

#[test]
fn an_input_with_the_name_of_a_record_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let roster = folder.path().join("game-0.txt");
    fs::write(&roster, ROSTER).unwrap();
    let line = "duel --roster game-0.txt --games 2 --records .";
    assert_refused(&mut command_in(folder.path(), line), "would overwrite the roster");
    assert_eq!(fs::read_to_string(roster).unwrap(), ROSTER);
}

#[test]
fn two_outputs_never_share_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let duel = |flags: &str| command_in(folder.path(), &format!("{DUEL} {flags}"));
    fs::create_dir(folder.path().join("games")).unwrap();
    for flags in [
        "--svg out --records ./out",
        "--svg out --records out/games",
        "--svg games/game-0.txt --records games/../games",
    ] {
        assert_refused(&mut duel(flags), "--svg names too");
    }
    for (flags, cause) in [
        ("--html out --records out", "--html names too"),
        ("--html out --svg ./out", "name the same file"),
        ("--html - --svg -", "name the same file"),
        ("--html - --json", "would mix"),
        ("--html games/battleship.html", "the game's page"),
    ] {
        assert_refused(&mut duel(flags), cause);
    }
    assert!(!folder.path().join("out").exists());
    assert_eq!(fs::read_dir(folder.path().join("games")).unwrap().count(), 0);

    let results = File::create(folder.path().join("results")).unwrap();
    assert_refused(duel("--json --svg results").stdout(results), "standard output goes there too");

    // A chart may lie beside the records, and may replace an earlier chart.
    for flags in ["--svg games/table.svg --records games", "--svg games/table.svg"] {
        success(&duel(flags).output().unwrap());
    }
}

#[test]
fn what_is_not_text_is_to_be_saved_as_text() {
    let utf16 = |to_bytes: fn(u16) -> [u8; 2]| {
        "Ann,hunt\n".encode_utf16().flat_map(to_bytes).collect::<Vec<u8>>()
    };
    // An xlsx or ods file is a zip archive, and an xls file is a compound document.
    let zip = b"PK\x03\x04\x14\x00\x06\x00\x08\x00[Content_Types].xml".to_vec();
    let compound = b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1\x00\x00\x00\x00".to_vec();
    let over_the_limit = zip.repeat(40_000);
    let files = [zip, compound, over_the_limit, utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)];
    let readers = [
        "duel --roster -",
        "check --roster -",
        "bench hunt --placer file:-",
        "place --placer file:-",
        "merge -",
        "analyze -",
        "replay -",
        "review -",
    ];
    for line in readers {
        for file in &files {
            let message = failure(&run(line, file.clone()));
            let advice = "standard input: it is not plain text; save the file as UTF-8 text";
            assert!(message.contains(advice), "{line}: {message}");
        }
    }
}
