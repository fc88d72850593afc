use serde_json::{Value, json};

use crate::{TINY, failure, mock_player, rows, run, success, text, without_timing};

const DUEL: &str = "duel --roster - --games 4 --seed 1";

fn results(line: &str, roster: impl Into<Vec<u8>>) -> Value {
    without_timing(&success(&run(&format!("{line} --json"), roster)))
}

/// So many players, called `Pupil 0` and so on.
fn class(size: usize) -> String {
    let line = |n: usize| format!("Pupil {n},{}\n", ["random", "hunt", "spy-easy"][n % 3]);
    (0..size).map(line).collect::<Vec<_>>().concat()
}

#[test]
fn a_roster_is_read_however_it_was_saved() {
    let expected = results(DUEL, "\"Núñez, Ana\",hunt\n#1 fan,parity+edges\n");
    assert_eq!(expected["players"], json!(["Núñez, Ana", "#1 fan"]));
    let rosters = [
        "\u{FEFF}Name;Player\r\nNúñez, Ana;hunt\r\n#1 fan;parity+edges\r\n;\r\n",
        "Núñez, Ana\thunt\t\r#1 fan\tparity+edges\t",
        "# Class 7\n\n Núñez,  Ana ; HUNT \n#1 fan, \"parity+edges\"\n# Bob,random\n",
        "Class 7, spring,,\n,,\nBot,Mail,Student name\nhunt,a@b,\"Núñez,\nAna\"\nparity+edges,,#1 fan\n",
        "sep=;\nSchüler;Spieler\nNúñez, Ana;hunt\n#1 fan;parity+edges\n",
        "name,entry\nNúñez, Ana;hunt\n#1 fan;parity+edges\n",
        "Player,Command\n\"Núñez, Ana\",\"hunt\"\n\"#1 fan\",\"parity+edges\"",
    ];
    for roster in rosters {
        assert_eq!(results(DUEL, roster), expected, "{roster}");
    }
    assert_eq!(
        expected["pairs"][0]["wins"],
        crate::json("duel hunt parity+edges --games 4 --seed 1")["pairs"][0]["wins"]
    );
}

#[test]
fn the_columns_are_found_by_their_headings_or_named_by_a_flag() {
    let expected = results(DUEL, "Ana Ito,hunt\nBo,random");
    let rosters = [
        ("", "First name,Last name,Command\nAna,Ito,hunt\nBo,,random"),
        ("", "Surname;Given name;Last changed;Bot\nIto;Ana;May;hunt\n;Bo;May;random"),
        (
            "",
            "Timestamp,Email Address,Your name,Command to run your bot\n\
             1/2 9:00,a@b,Ana Ito,hunt\n1/2 9:05,b@b,Bo,random",
        ),
        ("", "#,Name,Player\n1,Ana Ito,hunt\n2,Bo,random"),
        ("", "#\tName\tPlayer\n1\tAna Ito\thunt\n#\tCy\thunt\n2\tBo\trandom"),
        ("", "#\tName\tPlayer\nAna Ito\thunt\nBo\trandom"),
        ("", "Class tournament,Hard\nName,Player\nAna Ito,hunt\nBo,random"),
        ("vorname,Nachname,KI", "7b\nKI;Nachname;Vorname\nhunt;Ito;Ana\nrandom;;Bo"),
        ("3,2,1", "KI;Nachname;Vorname\nhunt;Ito;Ana\nrandom;;Bo"),
        ("2,3", "1,Ana Ito,hunt\n2,Bo,random"),
        ("1,3", "Class 7\nTeam,Name,Player\nAna Ito,x,hunt\nBo,y,random"),
    ];
    for (columns, roster) in rosters {
        let flag = if columns.is_empty() { "" } else { "--roster-columns" };
        assert_eq!(results(&format!("{DUEL} {flag} {columns}"), roster), expected, "{roster}");
    }
}

#[test]
fn a_header_that_is_not_understood_is_refused_with_the_true_cause() {
    let german = "Nr,Wer,KI\n1,Ann,hunt\n2,Bob,hunt";
    let cases = [
        ("", german, "line 1: it has no player, and no headings such as"),
        ("--roster-columns Wer,Bot", german, "no row at the top has `Wer` and `Bot`"),
        ("--roster-columns 2,4", german, "line 1 has no column 4"),
        ("--roster-columns 0,1", german, "counts from 1"),
        ("--roster-columns 2", german, "and then the players'"),
        ("", "Your name,Command to run\nAnn,python3 ann.py", "line 2: `python3 ann.py` is no"),
        ("", "Ann,hunt\nBob,hunt\nname,player\nCy,hunt", "line 3: it is a header"),
    ];
    for (flag, roster, cause) in cases {
        let message = failure(&run(&format!("{DUEL} {flag}"), roster));
        assert!(message.contains(cause), "{cause}: {message}");
    }
}

#[test]
fn a_name_is_no_formula_where_semicolons_separate() {
    let names = [("a;=1+1", "\"a;=1+1\""), ("a; @b;c", "\"a;' @b;c\""), ("＝1", "'＝1")];
    for (name, written) in names {
        let csv = success(&run(&format!("{DUEL} --csv"), format!("{name}\thunt\nBo\thunt")));
        assert!(csv.contains(&format!("\n0,0,{written},Bo,")), "{csv}");
    }
}

#[test]
fn a_bad_line_is_named() {
    let rosters: [(&[u8], &str); 13] = [
        (b"Ann,densty\nBob,hunt", "line 1: there is no shooter `densty`; did you mean"),
        (b"hunt,Ann\nhunt,Bob", "line 1: there is no shooter `Ann`"),
        (b"Ann,Densty\nBob,hunt", "line 1: there is no shooter"),
        (b"name,player\n\nAnn,hunt\nBob,\n", "line 4: `Bob` needs both a name and a player"),
        (b"Ann,hunt\r\n,hunt", "line 2: `hunt` needs both"),
        (
            b"Ann,hunt\nBob,python3 bob.py",
            "line 2: `python3 bob.py` is no built-in player; a program needs `cmd:`",
        ),
        (
            b"Ann,hunt\nBob,cmd:python3 'bob.py",
            "line 2: `cmd:python3 'bob.py`: missing closing quote",
        ),
        (b"Ann,\"cmd:ann\nBob,hunt\n", "line 1: a quote is not closed"),
        (b"Ann,hunt\nBob,cmd:bob 1,2", "line 2: it has 3 cells; put quotes"),
        (b"Ann,hunt\nBob,hunt\nAnn,random", "line 3: the name `Ann` is already on line 1"),
        (b"Ann,hunt\nZo\xEB,hunt", "line 2: it is not UTF-8"),
        (b"name,player\n", "names no player"),
        (&class(257).into_bytes(), "line 257: a roster names 256 players at most"),
    ];
    for (roster, cause) in rosters {
        let message = failure(&run(DUEL, roster));
        assert!(message.contains(cause), "{cause}: {message}");
    }
}

#[test]
fn a_roster_names_up_to_256_players() {
    let bench = success(&run(&format!("bench --roster - {TINY} --games 2"), class(256)));
    assert_eq!(bench.matches("Pupil").count(), 256);
}

#[test]
fn the_leaderboard_comes_first_and_the_pairs_of_many_are_left_to_a_flag() {
    let line = format!("{DUEL} {TINY}");
    let (tables, results) = (success(&run(&line, class(9))), results(&line, class(9)));
    let cells = |line: &str| {
        line.split("  ").map(str::trim).filter(|it| !it.is_empty()).collect::<Vec<_>>().join("|")
    };
    let rows: Vec<_> = tables.lines().skip(3).map(cells).collect();
    assert_eq!(rows[0], "rank|player|Elo rating|95% interval|wins|losses|forfeits");
    for it in results["ratings"].as_array().unwrap() {
        let [elo, low, high] = [&it["elo"], &it["interval"][0], &it["interval"][1]]
            .map(|it| it.as_f64().unwrap().round() as i64);
        let (name, mark) =
            (it["player"].as_str().unwrap(), if it["peeks"] == true { " (peeks)" } else { "" });
        let (rank, wins, losses) = (&it["rank"], &it["wins"], &it["losses"]);
        let row = format!("{rank}|{name}{mark}|{elo:+}|{low:+} to {high:+}|{wins}|{losses}|0");
        assert!(rows[1..10].contains(&row) && low <= elo && elo <= high, "{row} in {tables}");
    }
    assert!(rows[1..10].is_sorted_by_key(|row| row.chars().next()));
    assert!(!tables.contains("win rate") && tables.contains("--pairs"));
    let with_pairs = success(&run(&format!("{line} --pairs"), class(9)));
    assert_eq!(with_pairs.matches("Pupil").count(), 9 + 2 * 36);
    assert_eq!(success(&run(&format!("{line} --svg -"), class(9))).matches(" won, ").count(), 72);
}

#[test]
fn a_name_stays_text() {
    let roster = "\"=SUM(1,2)\",hunt\n<b>&\x1b[2J,hunt\n";
    let row = &rows(&success(&run(&format!("{DUEL} --csv"), roster)))[0];
    assert_eq!([&row["player1"], &row["player2"]], ["'=SUM(1,2)", "<b>&\u{FFFD}[2J"]);
    assert!(success(&run(DUEL, roster)).contains("<b>&\u{FFFD}[2J"));
    let chart = success(&run(&format!("{DUEL} --svg -"), roster));
    assert!(chart.contains("&lt;b&gt;&amp;") && !chart.contains("<b>") && !chart.contains('\x1b'));
    assert_eq!(results(DUEL, roster)["ratings"][0]["player"], "=SUM(1,2)");
}

#[test]
fn broken_bots_forfeit_alike_on_any_threads_and_shards() {
    let bots = [["-", "-"], ["crash", "battleship"], ["say:D1", "shoot"], ["-", "-"]];
    let lines = bots.iter().zip(1..).map(|(bot, n)| format!("Mock {n}\t{}\n", mock_player(bot)));
    let roster = format!("Missing\tcmd:no-such-program\n{}Hunter\thunt", lines.collect::<String>());
    let line = format!("{DUEL} {TINY} --timeout 60");
    let output = run(&format!("{line} --threads 1 --json"), roster.as_str());
    let whole = without_timing(&success(&output));
    assert!(
        text(&output.stderr).contains("Missing forfeits the game at index 0 (crash): can't start")
    );
    assert_eq!(whole["pairs"][0]["failure_reasons"], json!([{ "crash": 4 }, {}]));
    assert_eq!(whole["ratings"][1]["failures"], 0);

    let shard = |number, roster: &str| {
        success(&run(&format!("{line} --threads 3 --shard {number}/2"), roster))
    };
    let first = shard(1, &roster);
    assert_eq!(results("merge -", first.clone() + &shard(2, &roster)), whole);
    let message =
        failure(&run("merge -", first + &shard(2, &roster.replace("\thunt", "\tparity"))));
    assert!(message.contains("`roster` has \"hunt\""), "{message}");
}

#[test]
fn a_bot_that_never_gets_ready_is_not_started_for_every_game() {
    let log = tempfile::NamedTempFile::new().unwrap();
    let roster = format!("Mute\tcmd:sh -c 'echo >> {}'", log.path().display());
    let bench = results("bench --roster - --games 50 --threads 1 --timeout 60", roster);
    assert_eq!(bench["results"][0]["failure_reasons"], json!({ "crash": 50 }));
    assert_eq!(std::fs::read_to_string(log).unwrap().lines().count(), 3);
}
