use battleship_core::{Player, Record};

use crate::{TINY, failure, run, success, without_timing};

const LAYOUTS: &str = "\u{FEFF}# mine\r\nA1-A2\r\n\r\nb1-c1\r\nC2-C3 # last\r\n";

fn bench() -> String {
    format!("bench hunt random {TINY} --placer file:- --games 20 --match 2 --seed 1")
}

#[test]
fn layouts_are_taken_in_order_and_again_from_the_top() {
    for (game, expected) in [(0, "A1-A2"), (1, "B1-C1"), (3, "A1-A2"), (17, "C2-C3")] {
        let line = format!("{} --record {}", bench(), 2 * game + 1);
        let record: Record = success(&run(&line, LAYOUTS)).parse().unwrap();
        assert_eq!(record.game().layout(Player::Two).unwrap().to_string(), expected);
    }
    let placed = run(&format!("place {TINY} --placer file:- --count 4"), LAYOUTS);
    assert_eq!(success(&placed), "A1-A2\nB1-C1\nC2-C3\nA1-A2\n");
}

#[test]
fn shards_merge_without_the_file_but_only_if_they_had_the_same() {
    let shard =
        |number, layouts| success(&run(&format!("{} --shard {number}/2", bench()), layouts));
    let merged = run("merge - --json", shard(1, LAYOUTS) + &shard(2, "A1-A2\nB1-C1\nC2-C3"));
    let whole = run(&format!("{} --json --threads 3", bench()), LAYOUTS);
    assert_eq!(without_timing(&success(&merged)), without_timing(&success(&whole)));
    assert!(failure(&run("merge -", shard(1, LAYOUTS) + &shard(2, "A1-A2"))).contains("`layouts`"));
}

#[test]
fn a_bad_layout_is_named_before_the_run_starts() {
    let files = [
        ("A1-A2\n\nC3-C4\n", "line 3: the ship1 at C3-C4 runs off the board"),
        ("A1-A2\nA1-A2 B1-B2", "line 2: "),
        ("# none\n", "holds no layout"),
    ];
    for (layouts, cause) in files {
        let output = run(&format!("bench hunt {TINY} --placer file:- --games 1 --csv"), layouts);
        assert!(failure(&output).contains(cause) && output.stdout.is_empty(), "{output:?}");
    }
    assert!(failure(&run("bench hunt --placer file:absent.txt", "")).contains("absent.txt"));
    assert!(failure(&run("bench hunt --placer mine.txt", "")).contains("write file:mine.txt"));
}
