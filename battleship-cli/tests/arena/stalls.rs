#![cfg(unix)]

use std::fs;

use serde_json::json;

use crate::{BINARY, TINY, json, outside, run, success, without_timing};

#[test]
fn a_bot_that_always_stalls_is_tried_five_times_on_any_threads() {
    let results = ["--threads 1", "--threads 4"].map(|threads| {
        let log = tempfile::NamedTempFile::new().unwrap();
        let script = format!("echo >> {}; echo ready; sleep 600", log.path().display());
        let roster = format!("Mute\tcmd:sh -c '{script}'\nAnn\thunt\nBob\trandom");
        let flags = "--games 200 --seed 1 --timeout 0.05 --start-timeout 60 --csv";
        let rows = success(&run(&format!("duel --roster - {TINY} {flags} {threads}"), roster));
        assert_eq!(fs::read_to_string(log).unwrap().lines().count(), 5);
        assert_eq!(rows.matches("forfeit,stall").count(), 400);
        rows
    });
    assert_eq!(results[0], results[1]);
}

#[test]
fn only_the_starts_that_failed_are_forfeited() {
    for threads in [1, 4] {
        let folder = tempfile::tempdir().unwrap();
        let mark = folder.path().join("started");
        let script = format!("mkdir {} && exit; exec {BINARY} bot hunt", mark.display());
        let line = format!("bench --roster - {TINY} --games 200 --threads {threads} --timeout 60");
        let output = run(&format!("{line} --json"), format!("Shy\tcmd:sh -c '{script}'"));
        let results = without_timing(&success(&output));
        assert_eq!(results["results"][0]["failure_reasons"], json!({ "crash": 1 }));
    }
}

#[test]
fn starting_has_a_limit_of_its_own() {
    let reasons = |script: &str, flags: &str| {
        let bot = outside(&["sh", "-c", script]);
        json(&format!("bench {bot} {TINY} --games 1 {flags}"))["results"][0]["failure_reasons"]
            .take()
    };
    // It is too slow for `--timeout`, and then shows by a wrong answer that it was heard.
    let slow = reasons("sleep 0.3; echo hello; sleep 600", "--timeout 0.01");
    assert_eq!(slow, json!({ "garbled": 1 }));
    assert_eq!(reasons("sleep 600", "--timeout 600 --start-timeout 0.05"), json!({ "stall": 1 }));
}
