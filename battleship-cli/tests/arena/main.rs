//! `bench`, `duel`, `check`, `bot`, `merge` and `list`, run as a user runs them.

#![cfg(feature = "arena")]

mod checkpoints;
mod checks;
mod fair_trials;
mod files;
mod html;
mod layouts;
mod outside_bots;
mod records;
mod reports;
mod rosters;
#[path = "../common/same_keys.rs"]
mod same_keys;
mod serving;
mod shards;
#[cfg(unix)]
mod signals;
mod stalls;
mod volleys;

use std::process::{Command, Output};
use std::sync::LazyLock;

use serde_json::Value;

const BINARY: &str = env!("CARGO_BIN_EXE_battleship");

/// The rules that the mock bot knows.
const TINY: &str = "--rules 'board=3x3 fleet=2'";

/// The interpreter itself, as a launcher in front of it may be slow to start.
static PYTHON: LazyLock<String> = LazyLock::new(|| {
    let found = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output();
    String::from_utf8(found.expect("the tests need python3").stdout).unwrap().trim().into()
});

/// `battleship` with the arguments in `line`, which is split as a shell would split it.
fn command(line: &str) -> Command {
    let mut command = Command::new(BINARY);
    command.args(shell_words::split(line).unwrap()).current_dir(env!("CARGO_MANIFEST_DIR"));
    command
}

fn run(line: &str, input: impl Into<Vec<u8>>) -> Output {
    assert_cmd::Command::from_std(command(line)).write_stdin(input).output().unwrap()
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8(bytes.into()).unwrap()
}

#[track_caller]
fn success(output: &Output) -> String {
    assert!(output.status.success(), "{}", text(&output.stderr));
    text(&output.stdout)
}

/// The message of a run that failed cleanly.
#[track_caller]
fn failure(output: &Output) -> String {
    assert!(matches!(output.status.code(), Some(1 | 2)), "{output:?}");
    text(&output.stderr)
}

#[track_caller]
fn stdout(line: &str) -> String {
    success(&run(line, ""))
}

fn without_timing(json: &str) -> Value {
    let mut json: Value = serde_json::from_str(json).unwrap();
    json.as_object_mut().unwrap().remove("timing").unwrap();
    json
}

#[track_caller]
fn json(line: &str) -> Value {
    without_timing(&stdout(&format!("{line} --json")))
}

/// An outside bot as one argument.
fn outside(words: &[&str]) -> String {
    shell_words::quote(&format!("cmd:{}", shell_words::join(words))).into()
}

/// The mock bot as a player.
fn mock_player(arguments: &[&str]) -> String {
    let words = [&[&PYTHON, "-S", "tests/arena/mock_bot.py"], arguments].concat();
    format!("cmd:{}", shell_words::join(words))
}

/// The mock bot as one argument.
fn mock(arguments: &[&str]) -> String {
    shell_words::quote(&mock_player(arguments)).into()
}

/// The rows of a CSV file, each field under its heading.
fn rows(csv: &str) -> Vec<std::collections::HashMap<String, String>> {
    csv::Reader::from_reader(csv.as_bytes()).deserialize().map(Result::unwrap).collect()
}
