//! Intervals and the sequential test, checked by many small runs whose true values are known.

use battleship_core::arena::{Bench, Duel, DuelTally, Estimate, Schedule, Sprt, Verdict};
use battleship_core::strategy::Uniform;

use crate::players::{Moody, following, sweeper};
use crate::{bots, rules, schedule};

/// A boat on five cells: a sweep in reading order takes 1 to 5 shots, each equally likely.
const STRAIT: &str = "board=5x1 fleet=1";

/// With this many runs, a true coverage of 95% is measured with an error of 0.5%.
const RUNS: u64 = 2_000;

#[track_caller]
fn assert_covers(truth: f64, mut estimate: impl FnMut(u64) -> Option<Estimate>) {
    let covered = (0..RUNS).filter(|&seed| estimate(seed).unwrap().admits(truth)).count();
    let coverage = covered as f64 / RUNS as f64;
    println!("coverage {coverage}");
    assert!((0.93..=0.975).contains(&coverage), "coverage {coverage}");
}

/// The win rate of a sweeper against one that gives up `quits` games in 100.
fn true_win_rate(quits: usize) -> f64 {
    0.5 + quits as f64 / 200.0
}

fn win_rate(seed: u64, quits: usize, schedule: Schedule) -> Option<Estimate> {
    Duel::new(&rules(STRAIT), seed, schedule).run(&mut [0, quits].map(Moody::new)).pairs()[0]
        .win_rate()
}

#[test]
fn the_mean_of_single_games() {
    let rules = rules("board=4x4 fleet=3,2");
    let mut random = bots(["random"]);
    assert_covers(5.0 * 17.0 / 6.0, |seed| {
        let tally = Bench::new(&rules, seed, schedule(100, 1)).run(&mut random, &mut Uniform);
        tally.unwrap().contenders()[0].mean()
    });
}

#[test]
fn the_mean_and_the_paired_difference_over_matches() {
    let run = |seed| {
        let bench = Bench::new(&rules(STRAIT), seed, schedule(250, 20));
        bench.run(&mut [50, 0].map(Moody::new), &mut Uniform).unwrap()
    };
    // Half its games take 3 shots on average, and half are forfeits that count as 5.
    assert_covers(4.0, |seed| run(seed).contenders()[0].mean());
    assert_covers(1.0, |seed| run(seed).difference(0, 1));
}

#[test]
fn the_win_rate_of_single_games() {
    assert_covers(0.5, |seed| win_rate(seed, 0, schedule(100, 1)));
    assert_covers(true_win_rate(50), |seed| win_rate(seed, 50, schedule(100, 1)));
}

#[test]
fn the_win_rate_where_the_first_move_decides_most_games() {
    let rules = rules("board=5x1 fleet=1 score=1/0/-1");
    assert_covers(0.5, |seed| {
        Duel::new(&rules, seed, schedule(200, 1)).run(&mut [0, 0].map(Moody::new)).pairs()[0]
            .win_rate()
    });
}

#[test]
fn the_win_rate_near_a_clean_sweep() {
    let rules = rules("board=20x1 fleet=1");
    let mut players = [sweeper("A19"), following(|view| view.untried().first())];
    // With its own boat at A19, it loses to a boat at A20, and half the time to one at A19.
    assert_covers(1.0 - 1.5 / 20.0, |seed| {
        Duel::new(&rules, seed, schedule(60, 1)).run(&mut players).pairs()[0].win_rate()
    });
}

#[test]
fn the_win_rate_over_matches_of_even_and_odd_length() {
    assert_covers(true_win_rate(50), |seed| win_rate(seed, 50, schedule(400, 40)));
    assert_covers(true_win_rate(50), |seed| win_rate(seed, 50, schedule(320, 15)));
}

/// The share of the ratings' intervals that hold the truth, for sweepers that give up so many games
/// in 100. The true ratings are those of a run a thousand times as long.
fn rating_coverage(quits: &[usize], games: u64, match_length: u64) -> f64 {
    let run = |seed, games| {
        let mut players: Vec<_> = quits.iter().copied().map(Moody::new).collect();
        Duel::new(&rules(STRAIT), seed, schedule(games, match_length)).run(&mut players)
    };
    let truth = run(u64::MAX, 1000 * games).ratings();
    let runs = RUNS / quits.len() as u64;
    let covered = (0..runs).flat_map(|seed| run(seed, games).standings().into_iter().zip(&truth));
    let covered = covered.filter(|(standing, truth)| standing.rating.admits(**truth)).count();
    covered as f64 / (runs as f64 * quits.len() as f64)
}

#[test]
fn the_ratings_of_few_players_and_of_many() {
    let class: Vec<_> = (0..24).map(|player| player * player / 2).collect();
    let runs: [(&[usize], _, _); 6] = [
        (&[0, 30], 100, 1),
        (&[0, 20, 50, 100], 60, 1),
        (&[0, 20, 50, 100], 100, 10),
        (&class, 10, 1),
        // Each pair has one round.
        (&class, 2, 1),
        (&class, 6, 6),
    ];
    for (quits, games, match_length) in runs {
        let coverage = rating_coverage(quits, games, match_length);
        println!("{} players, {games} games: coverage {coverage}", quits.len());
        assert!((0.93..=0.99).contains(&coverage), "{quits:?}, {games} games: {coverage}");
    }
}

#[test]
fn a_rating_lies_well_inside_its_interval_and_near_the_truth() {
    let run = |quits: &[usize], seed, games| {
        let mut players: Vec<_> = quits.iter().copied().map(Moody::new).collect();
        Duel::new(&rules(STRAIT), seed, schedule(games, 1)).run(&mut players)
    };
    let class: Vec<_> = (0..60).map(|player| (player * 2).min(100)).collect();
    let lopsided: Vec<_> = (0..60).map(|player| if player == 0 { 0 } else { 100 }).collect();
    for quits in [&class[..], &lopsided, &lopsided[..3], &lopsided[..8]] {
        for (seed, games) in [(1, 2), (2, 4), (3, 10)] {
            for standing in run(quits, seed, games).standings() {
                let rating = standing.rating;
                let room = (rating.value() - rating.low()).min(rating.high() - rating.value());
                assert!(room > (rating.high() - rating.low()) / 10.0, "{rating}, {games} games");
            }
        }
    }
    // Half a win against each of 59 opponents would take a third off the lead.
    let truth = run(&class, 0, 200).ratings()[0];
    let mean = (1..=10).map(|seed| run(&class, seed, 2).ratings()[0]).sum::<f64>() / 10.0;
    assert!((mean / truth - 1.0).abs() < 0.15, "{mean} for {truth}");
}

/// How many of 400 sequential tests find side 0 stronger, side 1 stronger, and the two even.
fn verdicts(quits: usize, match_length: u64, margin: f64) -> [usize; 3] {
    let sprt = Sprt::new(margin).unwrap();
    let mut counts = [0; 3];
    for seed in 0..400 {
        let duel = Duel::new(&rules(STRAIT), seed, schedule(Schedule::MAX_GAMES, match_length));
        let mut tally = DuelTally::new(&duel, 2);
        let mut players = [0, quits].map(Moody::new);
        let mut outcomes = duel.play(0..u64::MAX, &mut players, [0, 1]).map(|bout| bout.outcome());
        while !sprt.is_settled(&tally) {
            let round = outcomes.by_ref().take(duel.schedule().round_length() as usize);
            tally.add(&[round.collect::<Vec<_>>()]).unwrap();
        }
        match sprt.verdict(&tally.pairs()[0]).unwrap() {
            Verdict::Stronger(side) => counts[side] += 1,
            Verdict::Even => counts[2] += 1,
        }
    }
    println!("verdicts {counts:?}");
    counts
}

#[test]
fn the_sequential_test_keeps_its_error_rates() {
    // A win rate of 60% is a lead of 70.4 points. 30 in 400 is 5% and over two standard errors.
    for match_length in [1, 10] {
        let [first, second, _] = verdicts(0, match_length, 70.0);
        assert!(first + second <= 30);
        let [_, second, even] = verdicts(20, match_length, 70.0);
        assert!(second == 0 && even <= 30);
    }
}
