use crate::{PYTHON, TINY, mock, mock_player, outside, run, stdout, text};

const PATIENT: &str = "--timeout 60 --quit-wait 60";

#[test]
fn the_example_bot_passes() {
    let bot = outside(&[&PYTHON, "examples/bot.py"]);
    for rules in ["volley", "sploosh"] {
        let report = stdout(&format!("check {bot} --rules {rules} {PATIENT}"));
        assert!(
            report.starts_with("ok") && report.ends_with("and repeats itself for a seed\n"),
            "{report}"
        );
    }
}

#[test]
fn a_fault_is_shown_with_its_exchange_and_how_to_mend_it() {
    let faults = [
        (
            mock(&["say:hello", "battleship"]),
            "| battleship 1\n      |     hello\n",
            "answer `ready NAME`",
        ),
        (mock(&["say:A1-A3", "place"]), "| place\n      |     A1-A3\n", "follow `board`, `fleet`"),
        (mock(&["say:C3", "shoot"]), "| shoot\n      |     C3\n", "no cell twice"),
        (mock(&["say:thanks", "result"]), "|     thanks\n", "answer no other line"),
        (mock(&["crash", "end"]), "| end ", "keep reading after `end`"),
        (mock(&["crash", "weather"]), "| weather calm\n", "ignore any line"),
        ("cmd:no-such-program".into(), "can't start `no-such-program`", "name and path"),
    ];
    for (bot, exchange, advice) in faults {
        let output = run(&format!("check {bot} {TINY} {PATIENT}"), "");
        let report = text(&output.stdout);
        assert_eq!(output.status.code(), Some(1), "{report}");
        assert!(
            report.starts_with("FAIL") && report.contains(exchange) && report.contains(advice),
            "{report}"
        );
    }
    let silent =
        run(&format!("check {} {TINY} --start-timeout 0.2", mock(&["stall", "battleship"])), "");
    assert!(text(&silent.stdout).contains("flush=True"));
}

#[test]
fn a_bot_that_does_not_repeat_itself_passes_with_a_warning() {
    // Four layouts are compared, so one check in 1,296 finds them alike by chance.
    let line = format!("check {} {TINY} {PATIENT}", mock(&["unseeded", "place"]));
    let warns = |report: String| {
        report.contains("does not repeat itself") && report.contains("from the SEED")
    };
    assert!((0..20).any(|_| warns(stdout(&line))));
}

#[test]
fn every_bot_of_a_roster_is_tried() {
    let (broken, sound) = (mock_player(&["crash", "shoot"]), mock_player(&["-", "-"]));
    let output = run(
        &format!("check --roster - {TINY} {PATIENT}"),
        format!("Ann\t{broken}\nBob\t{sound}\nCy\thunt"),
    );
    let report = text(&output.stdout);
    let verdicts = report
        .lines()
        .filter(|line| !line.starts_with(' '))
        .map(|line| line.split(':').next().unwrap());
    assert_eq!(verdicts.collect::<Vec<_>>(), ["FAIL  Ann", "ok    Bob", "ok    Cy"]);
    assert!(crate::failure(&output).contains("1 of 3 failed the check: Ann"));
}
