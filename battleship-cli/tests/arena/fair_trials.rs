use std::fs;

use crate::{BINARY, TINY, failure, json, mock, outside, run, stdout, success, without_timing};

#[test]
fn hidden_fleets_are_not_told_at_the_end() {
    for command in ["bench", "duel hunt"] {
        let log = tempfile::NamedTempFile::new().unwrap();
        let logger = mock(&["log", "-", log.path().to_str().unwrap()]);
        let flags = "--games 4 --match 4 --hide-fleets --timeout 60 --quit-wait 60";
        assert_eq!(json(&format!("{command} {logger} {TINY} {flags}"))["hide_fleets"], true);
        let heard = fs::read_to_string(log).unwrap();
        let endings = heard.lines().filter(|line| matches!(*line, "end win" | "end loss"));
        assert_eq!(endings.count(), 4, "{heard}");
    }
}

#[test]
fn any_player_hides_the_fleets_alike_on_any_threads_and_shards() {
    let line = "bench hunt parity --games 12 --match 4 --seed 1 --timeout 60 --placer";
    let built_in = json(&format!("{line} random+evasive --threads 1"));
    assert_eq!(built_in["placer"], "random+evasive");
    let served = format!("{line} {}", outside(&[BINARY, "bot", "random+evasive"]));
    let whole = json(&format!("{served} --threads 3"));
    assert_eq!(whole["results"], built_in["results"]);
    let shards = [1, 2].map(|number| stdout(&format!("{served} --shard {number}/2")));
    assert_eq!(without_timing(&success(&run("merge - --json", shards.concat()))), whole);

    let placed = stdout(&format!("place {TINY} --count 2 --placer {}", mock(&["-", "-"])));
    assert_eq!(placed, "A1-A2\nA1-A2\n");
}

#[test]
fn a_placer_that_fails_ends_the_run_with_the_cause() {
    for (fault, cause) in [("crash", "(crash)"), ("say:A1-A3", "has length 2")] {
        let line = format!("bench hunt {TINY} --timeout 60 --placer {}", mock(&[fault, "place"]));
        let message = failure(&run(&line, ""));
        assert!(message.contains("gave no fleet") && message.contains(cause), "{message}");
    }
}

#[test]
fn first_games_are_shown_apart_from_later_ones() {
    for (command, key) in [("bench hunt", "results"), ("duel hunt random", "pairs")] {
        let line = format!("{command} {TINY} --games 20 --seed 1");
        let row = &json(&format!("{line} --match 5"))[key][0];
        assert_eq!(row["first_game"]["games"], 4);
        assert_eq!(row["later_games"]["games"], 16);
        assert!(stdout(&format!("{line} --match 5")).contains("later games"));
        assert!(json(&line)[key][0].get("first_game").is_none());
    }
    let many = format!("duel {} {TINY} --games 4 --match 2", ["hunt"; 9].join(" "));
    assert_eq!(stdout(&many).matches("hunt").count(), 18);
}

#[test]
fn a_bot_that_never_finished_a_game_has_no_rank_in_the_tables() {
    let roster = "Ann,hunt\nBob,cmd:no-such-program\nCy,cmd:no-such-program\nDi,random";
    let line = format!("--roster - {TINY} --games 10 --seed 1");
    let ratings =
        &without_timing(&success(&run(&format!("duel {line} --json"), roster)))["ratings"];
    assert_eq!(ratings[0]["forfeit_wins"], 20);
    assert_eq!(ratings[1]["forfeit_wins"], 5);
    assert_eq!(ratings[1]["rank"], 3);
    for command in ["duel", "bench"] {
        let tables = success(&run(&format!("{command} {line}"), roster));
        let ranks = tables.lines().skip(4).take(4).map(|row| row.split(' ').next().unwrap());
        assert_eq!(ranks.skip(2).collect::<Vec<_>>(), ["-", "-"], "{tables}");
        assert_eq!(tables.contains("by forfeit"), command == "duel");
    }
}
