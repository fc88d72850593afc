use serde_json::json;

use crate::{
    BINARY, PYTHON, TINY, failure, json, mock, outside, rows, run, stdout, success, text,
    without_timing,
};

/// Long enough that only a bot which means to stall does.
const PATIENT: &str = "--timeout 60";

#[test]
fn a_served_player_gives_exactly_the_results_of_the_built_in_one() {
    let runs = [
        ("density", "bench PLAYER --rules russian --games 6"),
        ("random", "bench PLAYER --games 12 --match 4 --placer evasive"),
        ("hunt+evasive", "duel PLAYER parity+evasive --games 12 --match 5 --rules salvo"),
        ("parity+edges", "duel random PLAYER --games 6 --rules 'skirmish reveal=none'"),
        ("hunt", "duel PLAYER density --games 6 --rules solo"),
        ("expert", "duel PLAYER hunt+edges --games 8 --match 4 --rules board=7x7"),
        ("admiral", "bench PLAYER --games 2 --rules volley"),
        ("density+evasive", "duel PLAYER hunt --games 6 --match 3 --rules volley"),
        ("hunt", "duel PLAYER parity --games 4 --rules 'turn=shots:7 volley=yes reveal=sinking'"),
        ("parity", "duel PLAYER hunt --games 4 --rules 'hasbro turn=shots:3'"),
        ("density", "duel PLAYER hunt --games 6 --rules sploosh"),
    ];
    for (name, line) in runs {
        let play = |player: &str| {
            stdout(&format!("{} --seed 5 --csv {PATIENT}", line.replace("PLAYER", player)))
        };
        let served = play(&outside(&[BINARY, "bot", name]));
        let command = format!("cmd:{}", shell_words::join([BINARY, "bot", name]));
        assert_eq!(served.replace(&command, name), play(name));
    }
}

#[test]
fn the_example_bot_beats_random_under_any_rules() {
    let bot = outside(&[&PYTHON, "examples/bot.py"]);
    for rules in ["classic", "'salvo score=off'", "russian", "'board=7x12 fleet=4,3,2 reveal=none'"]
    {
        let duel =
            json(&format!("duel {bot} random --games 10 --seed 1 --rules {rules} {PATIENT}"));
        assert_eq!(duel["pairs"][0]["failures"], json!([0, 0]), "{rules}");
        assert!(duel["pairs"][0]["wins"][0].as_u64() > Some(5), "{rules}");
    }
    let bench =
        |threads| json(&format!("bench {bot} --games 20 --seed 1 --threads {threads} {PATIENT}"));
    assert_eq!(bench(1), bench(3));
}

#[test]
fn the_referee_speaks_the_protocol() {
    let log = tempfile::NamedTempFile::new().unwrap();
    let (logger, sweeper) = (mock(&["log", "-", log.path().to_str().unwrap()]), mock(&["-", "-"]));
    stdout(&format!("duel {logger} {sweeper} {TINY} --games 2 --match 2 --seed 1 {PATIENT}"));
    let heard = std::fs::read_to_string(log.path()).unwrap();
    let seed = heard.split_whitespace().nth(3).unwrap();
    let expected = format!(
        "battleship 1\n\
         match {seed} board=3x3 fleet=ship1:2 touching=yes reveal=sunk turn=single score=off first=1 players=2\n\
         game\nplace\nshoot\nresult A1 hit\nincoming A1 hit\nshoot\nresult A2 sunk ship1\nend win A1-A2\n\
         game\nplace\nincoming A1 hit\nshoot\nresult A1 hit\nincoming A2 sunk ship1\nend loss A1-A2\n\
         quit\n"
    );
    assert_eq!(heard, expected);
}

#[test]
fn each_fault_forfeits_the_game_with_its_reason() {
    let faults = [
        ("crash", "battleship", "crash", "saying: out of \u{FFFD}[2Jcheese"),
        ("orphan", "shoot", "crash", "saying: left a child"),
        ("crash", "shoot", "crash", "before it answered `shoot`"),
        ("say:hello", "battleship", "garbled", "in place of `ready NAME`"),
        ("say:fire!", "shoot", "garbled", "`fire!`"),
        ("say:", "shoot", "garbled", "``"),
        ("say:A~", "shoot", "garbled", "`A\u{FFFD}`"),
        ("say:here", "place", "garbled", "`here`"),
        ("say:A1-A3", "place", "illegal", "has length 2"),
        ("say:D1", "shoot", "illegal", "off the board"),
        ("say:C3", "shoot", "illegal", "already been fired at"),
        ("pad:4097", "shoot", "overlong", "over 4096 bytes"),
        ("endless", "place", "overlong", "over 4096 bytes"),
    ];
    let sweeper = mock(&["-", "-"]);
    for (fault, line, reason, explanation) in faults {
        let bot = mock(&[fault, line]);
        let output = run(&format!("duel {sweeper} {bot} {TINY} --games 2 --json {PATIENT}"), "");
        let pair = &without_timing(&success(&output))["pairs"][0];
        assert_eq!(pair["wins"], json!([2, 0]), "{fault}");
        assert!(pair["failure_reasons"][1][reason].as_u64() >= Some(1), "{fault}: {pair}");
        assert!(text(&output.stderr).contains(explanation), "{fault}: {}", text(&output.stderr));
    }
}

#[test]
fn a_stall_forfeits_the_game() {
    let duel =
        json(&format!("duel {} hunt {TINY} --games 2 --timeout 0.3", mock(&["stall", "shoot"])));
    assert_eq!(duel["pairs"][0]["wins"], json!([0, 2]));
    assert_eq!(duel["pairs"][0]["failure_reasons"], json!([{ "stall": 2 }, {}]));
}

#[test]
fn noise_and_long_lines_within_the_limit_are_no_fault() {
    for fault in ["flood", "pad:4096"] {
        let bench = json(&format!("bench {} {TINY} --games 4 {PATIENT}", mock(&[fault, "shoot"])));
        assert_eq!(bench["results"][0]["failures"], 0, "{fault}");
    }
}

#[test]
fn a_bot_is_restarted_and_its_failures_never_flatter_it() {
    let (flaky, sound) = (mock(&["some-crash", "shoot"]), mock(&["-", "-"]));
    let line = format!("bench {flaky} {sound} {TINY} --games 16 --seed 1 --csv {PATIENT}");
    let csv = stdout(&format!("{line} --threads 1"));
    assert_eq!(csv, stdout(&format!("{line} --threads 3")));
    let rows = rows(&csv);
    let crashes = rows.iter().filter(|row| row["failure"] == "crash").count();
    assert!((1..16).contains(&crashes));
    for [flaky, sound] in rows.as_chunks().0 {
        assert_eq!(flaky["shots"], if flaky["failure"].is_empty() { &sound["shots"] } else { "9" });
    }
}

#[test]
fn a_bot_that_never_reads_cannot_block_the_run() {
    // Its answers stay legal, as every game takes the whole board, until its input is full.
    let line = format!("bench {} --rules 'board=3x3 fleet=3,3,3'", mock(&["deaf", "game"]));
    let bench = json(&format!("{line} --games 400 --threads 1 --timeout 0.3"));
    assert!(bench["results"][0]["failure_reasons"]["stall"].as_u64() >= Some(1), "{bench}");
    assert_eq!(bench["games"], 400);
}

#[test]
fn a_forfeit_is_noted_in_a_record_that_replays() {
    for line in ["place", "shoot"] {
        let record =
            stdout(&format!("duel {} hunt {TINY} --record 0 {PATIENT}", mock(&["crash", line])));
        let record: battleship_core::Record = record.parse().unwrap();
        assert!(record.note("forfeit").unwrap().starts_with("player 1 (crash)"));
    }
}

#[test]
fn a_bots_standard_error_is_shown_on_request() {
    let line = format!("bench {} {TINY} --games 1 {PATIENT}", mock(&["flood", "game"]));
    assert_eq!(run(&line, "").stderr.len(), 0);
    assert_eq!(run(&format!("{line} --bot-stderr"), "").stderr.len(), 300_000);
}

#[test]
fn a_bot_that_is_slow_to_exit_is_warned_of_or_waited_for() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let bot = mock(&["save", "quit", file.path().to_str().unwrap()]);
    let line = format!("bench {bot} {TINY} --games 1 {PATIENT}");
    let warning = text(&run(&format!("{line} --quit-wait 0.01"), "").stderr);
    assert!(warning.contains("was killed") && warning.contains("--quit-wait"), "{warning}");
    assert_eq!(text(&run(&format!("{line} --quit-wait 60"), "").stderr), "");
    assert_eq!(std::fs::read_to_string(file).unwrap(), "saved");
}

#[test]
fn a_command_that_cannot_start_is_an_error() {
    let commands = [
        ("cmd:no-such-program-here", "can't start `no-such-program-here`"),
        ("cmd:", "needs a command"),
        ("\"cmd:python3 'bot\"", "missing closing quote"),
    ];
    for (player, cause) in commands {
        assert!(failure(&run(&format!("bench {player}"), "")).contains(cause), "{player}");
    }
}
