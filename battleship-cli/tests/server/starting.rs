use std::fs;
use std::io::Read;
use std::path::Path;
use std::process::Command;

use serde_json::json;
use tempfile::TempDir;

use crate::club::{BINARY, Club};
use crate::open_club;

/// What a `serve` that must fail says.
fn complaint(data: &Path, args: &[&str]) -> String {
    let mut command = Command::new(BINARY);
    let output = command.arg("serve").args(args).env("BATTLESHIP_DATA_DIR", data).output().unwrap();
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(1), &b""[..]));
    String::from_utf8(output.stderr).unwrap()
}

/// Stops `club`, and returns what it wrote to standard error.
fn remarks(mut club: Club) -> String {
    let mut errors = club.process.stderr.take().unwrap();
    drop(club);
    let mut text = String::new();
    errors.read_to_string(&mut text).unwrap();
    text
}

#[test]
fn a_second_server_is_told_what_is_in_its_way() {
    let (club, data) = open_club();
    assert!(complaint(data.path(), &["--listen", "127.0.0.1:0"]).contains("already running"));

    let other = TempDir::new().unwrap();
    let address = club.base.trim_start_matches("http://");
    assert!(
        complaint(other.path(), &["--listen", address]).contains("another program has that port")
    );
    let no_page = complaint(other.path(), &["--listen", "127.0.0.1:0", "--page", "none.html"]);
    assert!(no_page.contains("--page: none.html is not a file"), "{no_page}");
}

#[test]
fn without_a_page_a_browser_is_told_how_to_join_until_there_is_one() {
    let (club, data) = open_club();
    let visit = || club.stranger("").agent.get(&club.base).call().unwrap();
    let mut answer = visit();
    assert!(answer.body_mut().read_to_string().unwrap().contains("battleship join"));

    fs::write(data.path().join("battleship.html"), "<p>the page").unwrap();
    let mut answer = visit();
    assert_eq!(answer.headers()["content-type"], "text/html; charset=utf-8");
    assert_eq!(answer.body_mut().read_to_string().unwrap(), "<p>the page");
    assert!(remarks(club).contains("npm run build"));
}

#[test]
fn an_invitation_whose_hash_was_escaped_is_mended() {
    let (club, _data) = open_club();
    let player = club.create(&json!({}));
    let request = player.agent.get(format!("{}/%23join/{}", club.base, player.id));
    let answer = request.config().max_redirects(0).build().call().unwrap();
    assert_eq!(answer.headers()["location"], format!("../#join/{}", player.id));
}

#[test]
fn a_damaged_or_newer_file_is_named_and_left_and_the_others_are_served() {
    let (club, data) = open_club();
    let player = club.create(&json!({}));
    drop(club);
    let path = |digit: &str| data.path().join(format!("served/{}.jsonl", digit.repeat(32)));
    fs::write(path("1"), r#"{"format":1,"tok"#).unwrap();
    fs::write(path("2"), r#"{"format":2}"#).unwrap();

    let club = Club::start(data.path());
    assert_eq!(player.at(&club).state()["stage"], "placing");
    let remarks = remarks(club);
    assert!(remarks.contains("1.jsonl: it is damaged"), "{remarks}");
    assert!(remarks.contains("2.jsonl: it is in format 2, which needs a newer"), "{remarks}");
    assert!(path("1").exists() && path("2").exists());
}
