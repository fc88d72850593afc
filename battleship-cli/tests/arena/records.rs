use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use battleship_core::Record;

use crate::{TINY, failure, json, mock, rows, run, stdout};

const DUEL: &str = "duel hunt parity random --games 4 --seed 1";

pub fn keeping(line: &str, folder: &Path) -> String {
    format!("{line} --records {}", shell_words::quote(folder.to_str().unwrap()))
}

pub fn files(folder: &Path) -> BTreeMap<String, String> {
    let read = |file: fs::DirEntry| {
        (file.file_name().into_string().unwrap(), fs::read_to_string(file.path()).unwrap())
    };
    fs::read_dir(folder).unwrap().map(|file| read(file.unwrap())).collect()
}

#[test]
fn an_unseeded_bots_games_are_kept_as_they_were_played() {
    let folder = tempfile::tempdir().unwrap();
    let (bot, folder) = (mock(&["unseeded", "place"]), folder.path().join("new/games"));
    let line = format!("duel {bot} random {TINY} --games 12 --timeout 60 --csv");
    let (rows, files) = (rows(&stdout(&keeping(&line, &folder))), files(&folder));
    assert_eq!(files.len(), 12);
    for row in rows {
        let record: Record = files[&format!("game-{:0>2}.txt", row["index"])].parse().unwrap();
        let (game, winner) = (record.game(), record.game().winner().unwrap());
        let [name, shots] = ["player", "shots"].map(|key| &row[&format!("{key}{}", row["winner"])]);
        assert_eq!(record.note(&format!("player{}", winner.number())), Some(name.as_str()));
        assert_eq!(&game.view(winner).reports().len().to_string(), shots);
    }
}

#[test]
fn shards_share_a_folder_and_fill_it_as_the_whole_run_does() {
    let [whole, shared] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    stdout(&keeping(DUEL, whole.path()));
    for shard in ["2/2 --threads 3", "1/2 --threads 1"] {
        stdout(&keeping(&format!("{DUEL} --shard {shard}"), shared.path()));
    }
    assert_eq!(files(shared.path()), files(whole.path()));
    assert_eq!(files(whole.path())["game-07.txt"], stdout(&format!("{DUEL} --record 7")));
}

#[test]
fn another_runs_records_are_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    stdout(&keeping(&format!("{DUEL} --shard 1/2"), folder.path()));
    let before = files(folder.path());
    let second = format!("{DUEL} --shard 2/2");
    let others = [
        DUEL.into(),
        format!("{DUEL} --shard 1/2"),
        format!("{second} --rules salvo"),
        second.replace("--seed 1", "--seed 2"),
        second.replace("hunt parity", "easy medium"),
    ];
    for other in others {
        let message = failure(&run(&keeping(&other, folder.path()), ""));
        assert!(message.contains("another run's records"), "{other}: {message}");
    }
    assert_eq!(files(folder.path()), before);
    assert!(failure(&run(&format!("{DUEL} --records Cargo.toml"), "")).contains("not a folder"));
}

#[test]
fn a_run_that_stops_early_keeps_only_the_games_that_it_counted() {
    let folder = tempfile::tempdir().unwrap();
    let results = json(&keeping("duel random hunt --sprt --seed 1 --threads 4", folder.path()));
    assert_eq!(results["games"], files(folder.path()).len());
}

#[cfg(unix)]
#[test]
fn a_record_that_cannot_be_written_ends_the_run_with_its_results_so_far() {
    let folder = tempfile::tempdir().unwrap();
    // The bot takes a record's name as it starts.
    let script = format!("mkdir {}/game-5.txt; exec \"$0\" bot hunt", folder.path().display());
    let bot = crate::outside(&["sh", "-c", &script, crate::BINARY]);
    let line = format!("duel {bot} random {TINY} --games 10 --threads 1 --timeout 60 --json");
    let output = run(&keeping(&line, folder.path()), "");
    assert!(failure(&output).contains("can't write"));
    let results = crate::without_timing(&crate::text(&output.stdout));
    assert_eq!(results["partial"]["finished"], 5);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 6);
}
