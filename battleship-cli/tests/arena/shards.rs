use std::fs;

use crate::same_keys::keeps;
use crate::{failure, json, run, stdout, success, without_timing};

const BENCH: &str = "bench hunt spy-easy --games 50 --match 4 --placer evasive --seed 3";
const DUEL: &str =
    "duel hunt parity+evasive random --games 31 --match 3 --seed 18446744073709551615";

fn shards(line: &str, count: u32) -> Vec<String> {
    (1..=count).map(|number| stdout(&format!("{line} --shard {number}/{count}"))).collect()
}

fn refusal(shards: &[&str]) -> String {
    let output = run("merge -", shards.concat());
    assert!(output.stdout.is_empty());
    failure(&output)
}

#[test]
fn merged_shards_are_exactly_the_whole_run() {
    // Some of the duel's eight shards have no round to play.
    for (line, count) in [(BENCH, 1), (BENCH, 3), (DUEL, 8)] {
        let backwards: String = shards(line, count).into_iter().rev().collect();
        assert_eq!(without_timing(&success(&run("merge - --json", backwards))), json(line));
    }
    assert_eq!(success(&run("merge -", shards(DUEL, 2).concat())), stdout(DUEL));
}

#[test]
fn shards_of_each_release_merge_as_they_did() {
    for command in ["bench", "duel", "bench-volleys", "duel-roster"] {
        let path = format!("tests/fixtures/shards/{command}");
        let released = fs::read_to_string(format!("{path}-merged.json")).unwrap().parse().unwrap();
        let merged = stdout(&format!("merge {path}.json --json")).parse().unwrap();
        assert!(keeps(&merged, &released), "{merged}");
    }
}

#[test]
fn ratings_that_an_earlier_release_fitted_otherwise_are_fitted_again() {
    let mut shard = without_timing(&stdout(&format!("{DUEL} --shard 1/1")));
    shard["ratings"][0]["elo"] = 1.into();
    assert_eq!(without_timing(&success(&run("merge - --json", shard.to_string()))), json(DUEL));
}

#[test]
fn a_stream_of_shards_may_be_of_any_length() {
    let padded = shards(DUEL, 3).join(&" ".repeat(600_000));
    assert_eq!(without_timing(&success(&run("merge - --json", padded))), json(DUEL));
}

#[test]
fn files_merge_however_they_were_saved_and_draw_the_same_chart() {
    let (folder, shards) = (tempfile::tempdir().unwrap(), shards(BENCH, 2));
    let pretty = format!("\u{FEFF}{:#}", without_timing(&shards[1])).replace('\n', "\r\n");
    let utf16: Vec<u8> = pretty.encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(folder.path().join("1.json"), &shards[0]).unwrap();
    fs::write(folder.path().join("2.json"), utf16).unwrap();
    let mut merge = crate::command("merge 2.json 1.json --svg chart.svg");
    success(&merge.current_dir(&folder).output().unwrap());
    let chart = fs::read_to_string(folder.path().join("chart.svg")).unwrap();
    assert_eq!(chart, stdout(&format!("{BENCH} --svg -")));
}

#[test]
fn the_rows_of_the_shards_are_the_rows_of_the_whole() {
    let line = format!("{DUEL} --csv");
    let rows: Vec<_> = shards(&line, 3).iter().flat_map(|csv| crate::rows(csv)).collect();
    assert_eq!(rows, crate::rows(&stdout(&line)));
}

#[test]
fn missing_and_repeated_shards_are_refused() {
    let [one, two, three] = &shards(BENCH, 3)[..] else { unreachable!() };
    assert!(refusal(&[two]).contains("missing shards 1, 3 of 3"));
    assert!(refusal(&[one, two, two, three]).contains("shard 2/3 is repeated"));
}

#[test]
fn a_shard_of_another_run_is_refused_by_what_differs() {
    let first = stdout(&format!("{BENCH} --shard 1/2"));
    let changes = [
        ("--seed 3", "--seed 4", "`seed`"),
        ("--games 50", "--games 51", "`games`"),
        ("--match 4", "--match 5", "`match`"),
        ("evasive", "edges", "`placer`"),
        ("hunt spy-easy", "spy-easy hunt", "`players`"),
        ("--shard", "--rules standard --shard", "`rules`"),
        ("--shard", "--hide-fleets --shard", "`hide_fleets`"),
        ("2/2", "2/3", "`shard count`"),
    ];
    for (from, to, key) in changes {
        let second = stdout(&format!("{BENCH} --shard 2/2").replace(from, to));
        assert!(refusal(&[&first, &second]).contains(key), "{key}");
    }
}

#[test]
fn what_is_not_a_sound_shard_is_refused() {
    let shard = stdout(&format!("{BENCH} --shard 1/1"));
    let spoiled = [
        (String::new(), "is empty"),
        (shard[..shard.len() / 2].into(), "not the JSON of a shard"),
        (json(BENCH).to_string(), "not a shard"),
        ("[1]".into(), "not a shard"),
        (shard.replace(r#""version":""#, r#""version":"9"#), "written by version"),
        (shard.replace("bench 2 4 100 17 50", "bench 2 4 100 17 49"), "damaged"),
        (shard.replace(r#""median":"#, r#""median":1"#), "damaged"),
        (shard.replace(r#""total_games":50"#, r#""total_games":60"#), "has 50 of its 60 games"),
    ];
    for (text, cause) in spoiled {
        assert!(refusal(&[&text]).contains(cause), "{cause}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_large_file_takes_little_more_memory_than_its_size() {
    let numbers = format!("[{}1]", "1,".repeat(3_000_000));
    let layouts = "A1-A2\n".repeat(1_000_000);
    let cases = [
        ("merge -", numbers.clone(), "not a shard"),
        ("merge -", format!(r#"{{"shard":1,"seed":{numbers}}}"#), "not a shard"),
        (
            "place --rules 'board=3x3 fleet=2' --seed 1 --placer file:-",
            layouts + "?",
            "line 1000001",
        ),
    ];
    for (line, input, cause) in cases {
        let mut shell = assert_cmd::Command::new("sh");
        shell.args(["-c", &format!("ulimit -d 50000; exec \"$0\" {line}"), crate::BINARY]);
        assert!(failure(&shell.write_stdin(input).output().unwrap()).contains(cause), "{line}");
    }
}
