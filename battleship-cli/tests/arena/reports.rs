use std::ops::ControlFlow;

use battleship_core::arena::{Bench, Contest, Entrant, Results, Schedule, Sprt};
use battleship_core::{Bot, PlacerKind, Player, Preset, Record, Rules, ShooterKind, Spy, Uniform};
use serde_json::json;

use crate::{TINY, failure, json, mock, rows, run, stdout, success, text, without_timing};

#[test]
fn results_and_rows_are_the_same_on_any_number_of_threads() {
    let runs = [
        "bench random density spy-easy --games 300 --match 7 --placer evasive",
        "duel hunt parity+evasive random --games 100 --match 3",
        "duel expert learner hunt+adaptive --games 16 --match 4 --rules board=7x7",
        "duel hunt parity --sprt",
    ];
    for line in runs {
        let [one, five] = [1, 5].map(|threads| format!("{line} --seed 9 --threads {threads}"));
        assert_eq!(json(&one), json(&five));
        assert_eq!(stdout(&format!("{one} --csv")), stdout(&format!("{five} --csv")));
    }
}

#[test]
fn a_bench_reports_what_the_library_finds() {
    let mut bots: [Bot; 2] = ["hunt", "spy-hard"].map(|name| name.parse().unwrap());
    let bench = Bench::new(&Rules::classic(), 4, Schedule::new(200).unwrap());
    let tally = bench.run(&mut bots, &mut Uniform).unwrap();
    let (shots, reported) =
        (&tally.contenders()[0], json("bench hunt spy-hard --games 200 --seed 4"));
    let mean = shots.mean().unwrap();
    let expected = json!({
        "player": "hunt", "peeks": false,
        "mean": mean.value(), "stderr": mean.standard_error(), "interval": [mean.low(), mean.high()],
        "median": shots.percentile(50), "p95": shots.percentile(95), "max": shots.percentile(100),
        "max_index": 2 * shots.worst_game().unwrap(),
        "within_points": shots.share_within_standard_points(),
        "failures": 0, "failure_reasons": {}, "histogram": shots.histogram(),
    });
    assert_eq!((&reported["games"], &reported["results"][0]), (&json!(200), &expected));
    assert_eq!(reported["differences"][0]["mean"], tally.difference(0, 1).unwrap().value());

    let tables = stdout("bench hunt spy-hard --games 200 --seed 4");
    assert!(tables.contains(&format!("{:.2} to {:.2}", mean.low(), mean.high())), "{tables}");
    assert!(tables.contains("shots saved") && tables.contains('█') && !tables.contains('\x1b'));
}

#[test]
fn the_library_gives_exactly_the_commands_json() {
    let names = ["hunt", "spy-easy", "parity+evasive"];
    let bots = || names.map(|name| name.parse::<Bot>().unwrap());
    let entrants =
        || names.iter().zip(bots()).map(|(name, bot)| Entrant::new(name, bot.peeks())).collect();
    let (rules, schedule) =
        (Preset::Volley.rules(), Schedule::new(301).unwrap().with_match_length(3).unwrap());
    let contests = [
        (
            "bench --placer evasive",
            Contest::bench(rules.clone(), 4, schedule, entrants(), PlacerKind::Evasive.into()),
        ),
        (
            "duel --sprt --margin 200",
            Contest::duel(rules, 4, schedule, entrants(), Sprt::new(200.0)),
        ),
    ];
    for (command, contest) in contests {
        let mut results = Results::new(contest.unwrap());
        results.play(&mut bots(), |_| ControlFlow::Continue(())).unwrap();
        let line =
            format!("{command} {} --rules volley --games 301 --match 3 --seed 4", names.join(" "));
        assert_eq!(without_timing(&serde_json::to_string(&results).unwrap()), json(&line));
    }
}

#[test]
fn a_bench_also_gives_the_share_within_the_rules_own_points() {
    let line = "bench density --rules sploosh --games 200 --seed 1";
    let rows = rows(&stdout(&format!("{line} --csv")));
    let within = rows.iter().filter(|row| row["shots"].parse::<u32>().unwrap() <= 24).count();
    assert_eq!(json(line)["results"][0]["within_rules_points"], within as f64 / 200.0);
    let tables = stdout(line);
    assert!(tables.contains("in the rules' points"), "{tables}");
    assert!(tables.contains(&format!(" {:.1}% ", within as f64 / 2.0)), "{tables}");
}

#[test]
fn rows_of_a_match_too_long_for_memory_come_in_order() {
    let line = "bench random hunt --rules 'board=2x1 fleet=1' --games 66000 --match 66000 --seed 1";
    let (csv, mut shots) = (stdout(&format!("{line} --csv")), [0; 2]);
    for (index, row) in csv.lines().skip(1).enumerate() {
        assert_eq!(row.split(',').next().unwrap().parse(), Ok(index));
        shots[index % 2] += if row.ends_with("2,") { 2 } else { 1 };
    }
    let results = &json(line)["results"];
    assert_eq!([&results[0]["mean"], &results[1]["mean"]], shots.map(|it| f64::from(it) / 66000.0));
}

#[test]
fn the_environment_has_no_say_in_the_threads() {
    let output =
        crate::command("bench hunt --games 1 --json").env("RAYON_NUM_THREADS", "1100").output();
    let json: serde_json::Value = success(&output.unwrap()).parse().unwrap();
    assert_eq!(json["timing"]["threads"], std::thread::available_parallelism().unwrap().get());
}

#[test]
fn a_duel_table_reads_well() {
    let (sound, broken) = (mock(&["-", "-"]), mock(&["say:D1", "shoot"]));
    let tables = stdout(&format!("duel {sound} {broken} {TINY} --games 4 --seed 1 --timeout 60"));
    let figures: Vec<_> = tables
        .lines()
        .nth(4)
        .unwrap()
        .split("  ")
        .filter(|cell| !cell.is_empty())
        .map(str::trim)
        .collect();
    assert_eq!(figures[2..], ["4", "0", "100.0%", "1.2% to 100.0%", "+382", "-763 or more"]);
    assert!(tables.contains("each counted as a loss") && tables.contains(": 4 illegal"));
}

#[test]
fn any_row_can_be_written_out_as_its_record() {
    let duel = "duel hunt density+evasive random --games 6 --match 3 --seed 2 --rules streak";
    let rows = rows(&stdout(&format!("{duel} --csv")));
    assert_eq!(rows.len(), 18);
    for row in &rows {
        let record: Record = stdout(&format!("{duel} --record {}", row["index"])).parse().unwrap();
        let name = |player: Player| record.note(&format!("player{}", player.number())).unwrap();
        let named_by = |column: &str| &row[&format!("player{}", row[column])];
        let (game, winner) = (record.game(), record.game().winner().unwrap());
        assert_eq!(name(winner), named_by("winner"));
        assert_eq!(name(game.first_to_fire().unwrap()), named_by("first"));
        assert_eq!(
            game.view(winner).reports().len().to_string(),
            row[&format!("shots{}", row["winner"])]
        );
    }

    let bench = "bench hunt parity --games 50 --seed 2";
    let parity = &json(bench)["results"][1];
    let record: Record =
        stdout(&format!("{bench} --record {}", parity["max_index"])).parse().unwrap();
    assert_eq!(record.game().history().len(), parity["max"]);
}

#[test]
fn the_sequential_test_stops_at_a_fixed_count_with_a_verdict() {
    let clear = json("duel random density --sprt --seed 1");
    assert_eq!((&clear["games"], &clear["pairs"][0]["verdict"]), (&json!(40), &json!("second")));
    assert_eq!(clear["interrupted"], false);
    assert!(stdout("duel hunt hunt --sprt --games 10").contains("undecided"));
    let level = stdout("duel hunt hunt --sprt --margin 20 --rules 'board=1x1 fleet=1'");
    assert!(level.contains("hunt and hunt #2 are even"), "{level}");
}

#[test]
fn an_odd_number_of_games_is_rounded_up_with_a_word() {
    let output = run("duel random hunt --games 5 --seed 1", "");
    assert!(success(&output).starts_with("6 games"));
    assert!(text(&output.stderr).contains("rounded up to 6"));
}

#[test]
fn a_new_seed_is_shown_and_repeats_the_run() {
    let first = json("bench hunt --games 5");
    assert!(first["seed"].as_u64().unwrap() < 1 << 53);
    assert_eq!(first, json(&format!("bench hunt --games 5 --seed {}", first["seed"])));
    assert_eq!(json("bench hunt --games 1 --seed 9007199254740993")["seed"], "9007199254740993");

    let output = run("bench hunt --games 5 --csv", "");
    assert_eq!(
        success(&output),
        stdout(&format!("bench hunt --games 5 --csv --{}", text(&output.stderr)))
    );
}

#[test]
fn a_spy_is_marked_wherever_it_is_ranked() {
    for flags in ["bench", "duel", "bench --svg -", "duel --svg -", "duel --record 0"] {
        let output = stdout(&format!("{flags} spy-easy hunt random --games 4"));
        assert!(output.contains("spy-easy"));
        assert_eq!(output.matches("spy-easy").count(), output.matches("spy-easy (peeks)").count());
    }
    assert_eq!(json("duel hunt spy-easy --games 2")["ratings"][1]["peeks"], true);
    assert_eq!(rows(&stdout("bench spy-easy --games 1 --csv"))[0]["peeks"], "true");
}

#[test]
fn a_name_stays_text() {
    let bot = mock(&["-", "-", "<b>&\",=1+1\n\x1b[2J"]);
    let line = format!("bench {bot} {TINY} --games 2 --timeout 60");
    let name = &rows(&stdout(&format!("{line} --csv")))[0]["player"];
    assert!(name.starts_with("cmd:") && name.contains("<b>&\",=1+1\u{FFFD}\u{FFFD}[2J"), "{name}");
    assert!(stdout(&line).contains(name.as_str()));
    let chart = stdout(&format!("{line} --svg -"));
    assert!(
        chart.contains("&lt;b&gt;&amp;") && !chart.contains(['\x1b']) && !chart.contains("<b>")
    );
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let mistakes = [
        ("bench densty", "did you mean `density`"),
        ("bench hunt --placer edge", "did you mean `edges`"),
        ("duel hunt hunt+spacd", "did you mean `spaced`"),
        ("duel hunt", "two players"),
        ("bench hunt --games 0", "--games"),
        ("bench hunt --match 0", "--match"),
        ("bench hunt --threads 0", "--threads"),
        ("bench hunt --timeout nan", "seconds from"),
        ("bench hunt --shard 1/2", "--seed"),
        ("bench hunt --seed 1 --shard 0/2", "numbered from 1"),
        ("bench hunt --seed 1 --shard half", "such as 2/8"),
        ("duel hunt hunt --seed 1 --shard 1/2 --sprt", "cannot be used with"),
        ("duel hunt hunt --sprt --margin 0", "Elo points from"),
        ("bench hunt --games 5 --record 5", "from 0 to 4"),
        ("bench hunt --json --csv", "cannot be used with"),
        ("bench hunt --json --svg -", "name a file"),
        ("bench hunt --svg no/such/folder.svg", "can't write no/such/folder.svg"),
        ("bench hunt --placer quadrants", "can't deal 5 ships"),
        ("duel hunt hunt+quadrants", "hunt+quadrants: "),
        ("duel hunt hunt --rules 'board=2x2 fleet=2,2,2'", "--rules"),
        (&format!("bench {}", "hunt ".repeat(257)), "256 players"),
    ];
    for (line, cause) in mistakes {
        let output = run(line, "");
        assert!(failure(&output).contains(cause), "{line}: {}", text(&output.stderr));
        assert!(output.stdout.is_empty(), "{line}");
    }
}

#[test]
fn list_describes_everything_that_has_a_name() {
    let list = stdout("list");
    let line_of = |name: &str| list.lines().find(|line| line.starts_with(&format!("  {name} ")));
    let rules = Rules::standard().to_string();
    let names = (Preset::ALL.iter().map(|preset| preset.name()))
        .chain(ShooterKind::ALL.iter().map(|kind| kind.name()))
        .chain(PlacerKind::ALL.iter().map(|kind| kind.name()))
        .chain(rules.split(' ').map(|rule| rule.split_once('=').unwrap().0));
    for name in names {
        assert!(line_of(name).is_some(), "{name}");
    }
    assert!(Spy::ALL.iter().all(|spy| line_of(spy.name()).unwrap().contains("peeks")));
}
