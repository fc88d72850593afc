use serde_json::json;

use crate::{PYTHON, json, mock, outside, rows, run, stdout, success, text, without_timing};

const FIVES: &str = "bench hunt random --rules volley --games 30 --match 4 --seed 1";

#[test]
fn a_bench_gives_the_mean_volleys_in_every_format() {
    let rows = rows(&stdout(&format!("{FIVES} --csv")));
    let number = |text: &str| text.parse::<u32>().unwrap();
    assert!(rows.iter().all(|row| number(&row["volleys"]) == number(&row["shots"]).div_ceil(5)));
    let by_hunt = rows.iter().filter(|row| row["player"] == "hunt");
    let mean = f64::from(by_hunt.map(|row| number(&row["volleys"])).sum::<u32>()) / 30.0;
    assert_eq!(json(FIVES)["results"][0]["mean_volleys"], mean);
    let tables = stdout(FIVES);
    assert!(
        tables.contains("mean volleys") && tables.contains(&format!(" {mean:.2} ")),
        "{tables}"
    );

    let shards = [2, 1].map(|number| stdout(&format!("{FIVES} --shard {number}/2")));
    assert_eq!(without_timing(&success(&run("merge - --json", shards.concat()))), json(FIVES));
}

#[test]
fn rules_without_volleys_never_mention_them() {
    for format in ["", "--csv", "--json", "--shard 1/1"] {
        let output = stdout(&format!("bench hunt --rules salvo --games 2 --seed 1 {format}"));
        assert!(!output.contains("volley"), "{output}");
    }
}

#[test]
fn a_volley_is_asked_for_whole_before_any_result_is_told() {
    let log = tempfile::NamedTempFile::new().unwrap();
    let (logger, sweeper) = (mock(&["log", "-", log.path().to_str().unwrap()]), mock(&["-", "-"]));
    let rules = "board=3x3 fleet=2 turn=shots:3 volley=yes reveal=sinking";
    stdout(&format!("duel {logger} {sweeper} --rules '{rules}' --games 2 --match 2 --timeout 60"));
    let heard = std::fs::read_to_string(log.path()).unwrap();
    let expected = "game\nplace\nvolley 3\nshoot\nshoot\nshoot\n\
                    result A1 hit\nresult A2 sunk\nend win A1-A2\n\
                    game\nplace\nincoming A1 hit\nincoming A2 sunk\nend loss A1-A2\nquit\n";
    assert!(heard.ends_with(expected) && heard.contains(" volley=yes\n"), "{heard}");
}

#[test]
fn a_cell_called_twice_forfeits_as_a_volley_at_every_cell() {
    let rules = "--rules 'board=3x3 fleet=2 turn=shots:2 volley=yes'";
    let line =
        format!("bench {} {rules} --games 2 --timeout 60 --json", mock(&["say:B2", "shoot"]));
    let output = run(&line, "");
    let result = &without_timing(&success(&output))["results"][0];
    assert_eq!(result["failure_reasons"], json!({ "illegal": 2 }));
    assert_eq!(result["mean_volleys"], 5.0);
    assert!(text(&output.stderr).contains("twice"), "{}", text(&output.stderr));
}

#[test]
fn the_example_bot_plays_volleys_and_unnamed_sinkings() {
    let bot = outside(&[&PYTHON, "examples/bot.py"]);
    let crowded = "board=3x3 fleet=3,3,3 turn=shots:4 volley=yes";
    for rules in ["volley", "turn=shots:3", "russian reveal=sinking", "hasbro", "sploosh", crowded]
    {
        let flags = format!("--rules '{rules}' --games 4 --seed 1 --threads 1 --timeout 60");
        let duel = json(&format!("duel {bot} hunt {flags}"));
        assert_eq!(duel["pairs"][0]["failures"], json!([0, 0]), "{rules}");
        assert_eq!(json(&format!("bench {bot} {flags}"))["results"][0]["failures"], 0, "{rules}");
    }
}
