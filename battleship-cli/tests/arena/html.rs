//! `--html`

use std::fs;

use battleship_core::Record;
use percent_encoding::percent_decode_str;

use crate::{TINY, command, run, stdout, success};

const DUEL: &str = "duel hunt random parity --rules 'classic board=5x5 fleet=3,2' --seed 1";

/// The index and the record of each game that `page` links to.
fn links(page: &str) -> Vec<(u64, String)> {
    let link = |text: &str| {
        let (record, rest) = text.split_once("\">game ").unwrap();
        let index = rest.split_once('<').unwrap().0.parse().unwrap();
        (index, percent_decode_str(record).decode_utf8().unwrap().into_owned())
    };
    page.split("href=\"battleship.html#review?record=").skip(1).map(link).collect()
}

#[test]
fn a_duels_page_reviews_each_player_and_links_to_the_runs_own_games() {
    let page = stdout(&format!("{DUEL} --games 6 --html -"));
    for part in ["Elo rating", "Cross-table", "leaving a hit unfinished", "draw on 18 games"] {
        assert!(page.contains(part), "{part}");
    }
    assert_eq!(page.matches("Where it hides").count(), 3);
    assert!(!page.contains("<script") && !page.contains("http"));
    let links = links(&page);
    assert!(links.len() >= 6);
    for (index, record) in links {
        assert_eq!(record, stdout(&format!("{DUEL} --games 6 --record {index}")));
    }
}

#[test]
fn the_page_is_the_same_on_any_threads_and_leaves_the_results_as_they_are() {
    let folder = tempfile::tempdir().unwrap();
    let line = format!("duel hunt random {TINY} --seed 1 --sprt --margin 200");
    let mut with_page = command(&format!("{line} --threads 4 --html page.html --records games"));
    assert_eq!(success(&with_page.current_dir(&folder).output().unwrap()), stdout(&line));
    let page = fs::read_to_string(folder.path().join("page.html")).unwrap();
    assert_eq!(page, stdout(&format!("{line} --threads 1 --html -")));
}

#[test]
fn a_bench_has_curves_and_a_bounded_sample() {
    let page = stdout(&format!("bench hunt random {TINY} --games 1000 --seed 1 --html -"));
    assert_eq!(page.matches("<polyline").count(), 2);
    assert!(page.contains("draw on 400 games") && page.contains("mean shots"), "{page}");
}

#[test]
fn merged_shards_have_the_standings_and_say_that_they_have_no_games() {
    let shard = stdout(&format!("{DUEL} --games 2 --shard 1/1"));
    let page = success(&run("merge - --html -", shard));
    assert!(page.contains("Cross-table") && page.contains("hold no games"), "{page}");
    assert_eq!(links(&page), []);
}

#[test]
fn a_name_stays_text_and_a_forfeit_is_shown() {
    let name = "</title><img src=x>\"&#%";
    let roster = format!("{name}\thunt\nBo\trandom\nGone\tcmd:no-such-program");
    for command in ["duel", "bench"] {
        let line = format!("{command} --roster - {TINY} --games 2 --seed 1 --html -");
        let page = success(&run(&line, roster.as_str()));
        assert!(!page.contains("<img") && page.contains("&lt;img src=x&gt;&quot;&amp;#%"));
        assert!(page.contains(" crash.") && page.contains("One of its forfeits"), "{page}");
        let mut records = links(&page).into_iter().map(|(_, it)| it.parse::<Record>().unwrap());
        assert!(records.any(|record| record.note("player1") == Some(name)));
    }
}

#[test]
fn sixty_players_with_the_longest_names_take_under_5_mb() {
    let line = |number| format!("{number:<<100},random\n");
    let roster = (0..60).map(line).collect::<Vec<_>>().concat();
    let page = success(&run(&format!("duel --roster - {TINY} --games 2 --html -"), roster));
    assert_eq!(page.matches("<section").count(), 60);
    // Longer games can add only links, which have 2.5 MB in all, and the cells of the maps.
    assert!(page.len() < 1_000_000, "{}", page.len());
}

#[cfg(unix)]
#[test]
fn ctrl_c_during_the_reviews_keeps_the_results_and_the_page() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    let folder = tempfile::tempdir().unwrap();
    let mut duel = command("duel hunt random parity --games 100 --threads 1 --json --html page");
    let mut child = duel.current_dir(&folder).stdout(Stdio::piped()).spawn().unwrap();
    let mut results = String::new();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut results).unwrap();
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    child.wait().unwrap();
    assert_eq!(crate::without_timing(&results)["games"], 100);
    let page = fs::read_to_string(folder.path().join("page")).unwrap();
    assert!(page.contains("Cross-table") && page.ends_with("</html>"));
}
