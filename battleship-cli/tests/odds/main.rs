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
    "margin": 0.0,
    });
    assert_eq!(analyze(&["-"], format!("rules {STRIP}\nA1 miss")), expected);
    assert_eq!(analyze(&[], "")["layouts"], "30093975536");
}

#[test]
fn the_count_says_when_equal_ships_are_told_apart() {
    const NOTE: &str = "Ships of equal length are told apart";
    let text = |rules| run(&["analyze", "--rules", rules], "").1;
    let pair = text("classic fleet=2,2");
    assert!(pair.contains("31,252 (exact)") && pair.contains(NOTE), "{pair}");
    assert!(text("board=5x5 fleet=2,3,2").contains(NOTE));
    assert!(!text("classic fleet=2,3").contains(NOTE));
    assert_eq!(analyze(&["--rules", "classic fleet=2,2"], "")["layouts"], "31252");
}

#[test]
fn an_estimate_states_its_margin() {
    let quick = analyze(&["--budget", "2"], "");
    let margin = quick["margin"].as_f64().unwrap();
    assert_eq!(quick["exact"], false);
    assert!((quick["odds"][0][0].as_f64().unwrap() - 0.08).abs() < margin && margin < 0.1);
    let said = format!("every cell is within {:.1} points", (1000.0 * margin).ceil() / 10.0);
    for command in ["analyze", "assist"] {
        assert!(run(&[command, "--budget", "2"], "").1.contains(&said), "{command}");
    }
}

#[test]
fn a_record_gives_the_view_of_the_player_to_fire_or_the_one_chosen() {
    let record = format!("battleship 1\nrules {STRIP}\nfleet 1 A1-A2\nfleet 2 A3-A4\nA1 miss");
    assert_eq!(analyze(&["-"], &*record)["layouts"], "3");
    assert_eq!(analyze(&["-", "--player", "1"], &*record)["layouts"], "2");
    assert!(run(&["analyze", "-"], &*record).1.starts_with("What player 2 knows after 0"));
    assert!(run(&["analyze", "-", "--rules", "russian"], &*record).2.contains("rules of a record"));
    assert!(run(&["analyze", "-"], record + "\nA1 miss").2.contains("line 6: the record says"));
}

#[test]
fn a_stray_byte_matters_only_outside_a_comment() {
    let position = |rest: &[u8]| [format!("rules {STRIP}\n").as_bytes(), rest].concat();
    assert_eq!(analyze(&["-"], position(b"A1 miss # caf\xE9"))["layouts"], "2");
    let (_, _, err) = run(&["analyze", "-"], position(b"A1 m\xEFss"));
    assert!(err.contains("line 2: `A1 m\u{FFFD}ss` (which is not all UTF-8)"), "{err}");
}

#[test]
fn coordinates_change_what_is_read_and_shown_but_not_json() {
    let args = ["-", "--rules", STRIP, "--coordinates", "russian"];
    assert_eq!(analyze(&args, "а1 miss")["best"], "A3");
    let (_, out, _) = run(&[&["analyze"], &args[..]].concat(), "а1 miss");
    assert!(
        out.starts_with("     А     Б     В     Г \n1    . ") && out.contains("shot: В1"),
        "{out}"
    );
    let (_, out, _) = run(&[&["assist"], &args[1..]].concat(), "б1 m\nБ1\nВ1 miss\nB1\nlist");
    for said in [
        "Б1 has already been fired at",
        "`В1 miss` is impossible",
        "the letter of `B1` is not a column's",
        "coordinates russian\nБ1 miss\n",
    ] {
        assert!(out.contains(said), "{said}: {out}");
    }
    assert!(assist("В1\n").contains("`В1` is Cyrillic"));
}

#[test]
fn assist_calls_a_whole_volley_and_then_takes_its_results() {
    let input = "A1 B2 C3 D4 E5\nmiss, miss, hit dest\nm\nundo\nC4 sunk\nmiss\nshots 2\nlist\n";
    let (_, out, _) = run(&["assist", "--seed", "1", "--rules", "volley"], input);
    for said in [
        "Shots 1 to 5: fire at",
        "A1 B2 C3 D4 E5> D4 E5> E5> \n",
        "Shots 4 to 5: fire at D4 E5",
        "Shots 6 to 10: fire at",
        "Shots 6 to 7: fire at",
        "\nA1 miss\nB2 miss\nC3 hit destroyer\nC4 sunk destroyer\nE5 miss\n",
    ] {
        assert!(out.contains(said), "{said}: {out}");
    }
}

#[test]
fn assist_reads_results_as_they_are_said() {
    let (_, out, _) = run(&["assist", "--rules", "sploosh"], "A1\nhit!\nA2: sank\nlist\n");
    assert!(out.contains("Ships sunk: 1 of 3") && out.contains("\nA1 hit\nA2 sunk\n"), "{out}");
    assert!(assist("sunk slop\n").contains("did you mean `sloop`?\n"));
}

#[test]
fn assist_goes_on_where_the_analysis_gives_up() {
    let packed = format!("board=13x13 touching=no fleet={}", ["3"; 24].join(","));
    let (succeeded, out, err) = run(&["assist", "--rules", &packed, "--budget", "0"], "hit\n");
    assert!(succeeded && out.contains("Shot 2: fire at"), "{out}{err}");
    assert!(out.contains("No odds, as sampling found no layout"), "{out}");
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

#[test]
fn assist_gives_lookahead_the_budget() {
    let first_calls = |options: &[&str]| {
        ["5x5", "5x6", "4x7", "6x7"].map(|board| {
            let rules = format!("board={board} fleet=3,2");
            let args = ["assist", "--seed", "1", "--rules", &rules];
            let (succeeded, out, err) = run(&[&args, options].concat(), "");
            assert!(succeeded, "{err}");
            out.lines().last().unwrap().to_owned()
        })
    };
    let admirals = first_calls(&[]);
    assert_eq!(first_calls(&["--shooter", "lookahead", "--budget", "1"]), admirals);
    assert_ne!(first_calls(&["--shooter", "lookahead", "--budget", "50"]), admirals);
}
