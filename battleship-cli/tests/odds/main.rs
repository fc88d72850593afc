//! `analyze` and `assist`, as a user runs them.

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};

/// Whether it succeeded, its standard output and its standard error.
fn run(args: &[&str], input: impl Into<Vec<u8>>) -> (bool, String, String) {
    let output = cargo_bin_cmd!("battleship").args(args).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.success(), text(output.stdout), text(output.stderr))
}

fn analyze(args: &[&str], input: impl Into<Vec<u8>>) -> Value {
    let (succeeded, out, err) = run(&[&["analyze", "--json"], args].concat(), input);
    assert!(succeeded, "{err}");
    serde_json::from_str(&out).unwrap()
}

const STRIP: &str = "board=4x1 fleet=sloop:2";

fn assist(input: &str) -> String {
    let (succeeded, out, err) = run(&["assist", "--seed", "1", "--rules", STRIP], input);
    assert!(succeeded, "{err}");
    out
}

#[test]
fn json_has_the_count_the_odds_by_row_and_the_best_shot() {
    let expected = json!({
        "exact": true,
        "layouts": "2",
        "odds": [[0.0, 0.5, 1.0, 0.5]],
        "best": "A3",
    });
    assert_eq!(analyze(&["-"], format!("rules {STRIP}\nA1 miss")), expected);
    assert_eq!(analyze(&[], "")["layouts"], "30093975536");
    assert_eq!(analyze(&["--rules", "russian"], "")["exact"], false);
}

#[test]
fn the_flag_changes_the_files_rules() {
    let json = analyze(&["-", "--rules", "board=5x1"], format!("rules {STRIP}"));
    assert_eq!(json["layouts"], "4");
}

#[test]
fn a_file_from_windows_reads_the_same() {
    let text = format!("\u{FEFF}RULES\t{STRIP}\r\n\r\na1\u{A0}Miss # first\r\n");
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(analyze(&["-"], utf16)["layouts"], "2");
}

#[test]
fn the_heat_map_reads_without_colour() {
    let position = "rules board=4x2 fleet=sloop:2,boat:1\nA1 miss\nB1 sunk boat\nA3 hit";
    let (_, out, _) = run(&["analyze", "-"], position);
    let lines: Vec<&str> = out.lines().map(str::trim_end).collect();
    let grid = ["     1     2     3     4", "A    . [33.3]    X  33.3", "B    #     -  33.3     -"];
    assert_eq!(lines[..3], grid);
    assert!(out.ends_with("Layouts:   3 (exact)\nBest shot: A2, 33.33%\n"), "{out}");
}

#[test]
fn an_impossible_report_is_named_with_its_line() {
    let (succeeded, out, err) = run(&["analyze", "-"], "A2 miss\nB1 miss\n\nA1 hit\nC3 miss");
    assert!(!succeeded && out.is_empty());
    assert!(err.contains("line 4: `A1 hit` is impossible"), "{err}");
}

#[test]
fn assist_follows_shots_of_the_users_own_to_the_end() {
    let out = assist("a1\nm\nA2 h\n");
    assert!(out.contains("What did the shot at A1 do?"));
    assert!(out.ends_with("Shot 3: fire at A3 (100.0% to hit).\nA3> \n"), "{out}");
    assert!(
        assist("A1 miss\nA2 hit\ns sloop\nq\n").contains("The whole fleet is sunk, with shot 3.")
    );
}

#[test]
fn assist_explains_a_contradiction_and_loses_nothing() {
    let out = assist("A2 miss\nA3 miss\nA2 hit\nZ9\nnonsense\nA4 hit\nlist\nundo\nundo\nundo\n");
    for said in [
        "Not taken: `A3 miss` is impossible",
        "Not taken: A2 has already been fired at",
        "Not taken: Z9 is off the board",
        "Not taken: that is neither a result nor a cell",
        "players=2\nA2 miss\nA4 hit\n",
        "Not taken: there is no report to take back",
    ] {
        assert!(out.contains(said), "{said}: {out}");
    }
}

#[test]
fn a_row_called_h_or_s_is_not_a_result() {
    let (_, out, _) =
        run(&["assist", "--rules", "board=3x26 fleet=s:2"], "h 2\nm\ns 1 h\nS2 s s\nlist\n");
    assert!(out.contains("\nH2 miss\nS1 hit\nS2 sunk s\n"), "{out}");
}
