use std::ops::ControlFlow::{Break, Continue};
use std::task::Poll;
use std::time::Duration;

use battleship_core::Dice;
use battleship_core::arena::{
    Bench, Bout, Checkpoint, CheckpointError, Contest, Entrant, Fleets, Plan, Referee, Results,
    Sprt, Tally, Task,
};
use battleship_core::strategy::PlacerKind;

use crate::players::Moody;
use crate::{TINY, bots, rules, schedule};

/// How often each player stalls, in 100. Some are given up, and some only under some seeds.
const QUITS: [usize; 6] = [0, 100_000, 45, 10, 60, 100_000];

fn players() -> [Moody; 6] {
    QUITS.map(Moody::new)
}

fn contests(seed: u64) -> Vec<Contest> {
    let entrants = vec![Entrant::new("moody", false); QUITS.len()];
    let duel = |games, length, sprt| {
        Contest::duel(rules(TINY), seed, schedule(games, length), entrants.clone(), sprt).unwrap()
    };
    let fleets = PlacerKind::Evasive.into();
    let bench = Contest::bench(rules(TINY), seed, schedule(47, 3), entrants.clone(), fleets);
    let plain =
        [bench.unwrap(), duel(40, 1, None), duel(32, 3, None), duel(900, 1, Sprt::new(200.0))];
    let timed = plain.clone().map(|contest| contest.with_timeout(1.0));
    [plain, timed].concat()
}

/// Plays as `threads` threads might, in an order that `dice` choose, and stops in the game after
/// so many `games`. Returns the games that were seen to the end.
fn play(plan: &mut Plan, contest: &Contest, threads: usize, dice: &mut Dice, games: u64) -> u64 {
    let mut referee = Referee::new(contest);
    let mut players = players();
    let mut tasks: Vec<Task> = Vec::new();
    let mut seen = 0;
    loop {
        while tasks.len() < threads
            && let Poll::Ready(Some(task)) = plan.next_task()
        {
            tasks.push(task);
        }
        if tasks.is_empty() {
            return seen;
        }
        let at = dice.below(tasks.len());
        let task = &mut tasks[at];
        let mut sides: Vec<_> = contest.pick(task.lineup().unwrap(), &mut players).collect();
        let watch = |_: &_| {
            if seen == games {
                return Break(());
            }
            seen += 1;
            Continue(())
        };
        task.play(&mut referee, &mut sides, watch).unwrap();
        plan.count(task, Duration::from_micros(dice.below(3000) as u64));
        tasks.retain(|task| task.lineup().is_some());
    }
}

fn unbroken(contest: &Contest) -> Results {
    contest.clone().run(&mut players()).unwrap()
}

#[test]
fn any_threads_and_any_breaks_give_the_results_of_an_unbroken_run() {
    for seed in 0..4 {
        let dice = &mut Dice::new(seed);
        for contest in contests(seed) {
            let mut plan = Plan::new(contest.clone(), 5);
            let mut games = 0;
            while !plan.results().is_complete() {
                let checkpoint = plan.checkpoint().to_string().parse().unwrap();
                let threads = 1 + dice.below(7);
                let finished = plan.finished_games();
                plan = Plan::resume(contest.clone(), threads, &checkpoint).unwrap();
                assert_eq!(plan.finished_games(), finished);
                games += 7;
                play(&mut plan, &contest, threads, dice, games);
            }
            assert_eq!(plan.results().tally(), unbroken(&contest).tally(), "{contest:?}");
        }
    }
}

#[test]
fn partial_results_have_every_finished_game() {
    for contest in contests(1) {
        let mut plan = Plan::new(contest.clone(), 3).with_slow_starts();
        assert_eq!(play(&mut plan, &contest, 3, &mut Dice::new(1), 101), 101);
        let results = plan.results();
        let partial = results.partial().unwrap();
        let games = (0..contest.lineups()).map(|lineup| partial.games_of(lineup));
        assert_eq!(games.sum::<u64>(), 101);
        if let Tally::Duel(tally) = partial.tally() {
            let standings = tally.standings();
            assert_eq!(standings.iter().map(|it| it.losses).sum::<u64>(), 101);
            assert!(standings.iter().all(|it| it.rating.value().is_finite()));
        }
        assert!(unbroken(&contest).partial().is_none());
    }
}

#[test]
fn a_player_that_always_fails_is_given_up_only_under_a_timeout() {
    let entrants = vec![Entrant::new("moody", false); 2];
    let contest = Contest::duel(rules(TINY), 1, schedule(100, 1), entrants, None).unwrap();
    for (contest, is_given_up) in [(contest.clone(), false), (contest.with_timeout(1.0), true)] {
        let mut asked = 0;
        let mut results = Results::new(contest);
        let count = |bout: &Bout| {
            asked += u64::from(bout.forfeit().unwrap().to_string() == "sulks");
            Continue(())
        };
        results.play(&mut [0, 100_000].map(Moody::new), count).unwrap();
        assert_eq!(asked, if is_given_up { 3 } else { 100 });
        let Tally::Duel(tally) = results.tally() else { unreachable!() };
        assert_eq!(tally.standings()[0].forfeit_wins, 100);
    }
}

#[test]
fn a_checkpoint_with_any_change_is_refused_but_for_a_warning_of_its_version() {
    let contest = contests(1).remove(0);
    let mut plan = Plan::new(contest.clone(), 2);
    play(&mut plan, &contest, 2, &mut Dice::new(1), 100);
    let text = plan.checkpoint().to_string();
    let resume = |text: &str| Plan::resume(contest.clone(), 1, &text.parse::<Checkpoint>()?);
    assert!(resume(&text.replace('\n', "\r\n")).is_ok());
    for at in 0..text.len() - 1 {
        let changed = if &text[at..=at] == "1" { "2" } else { "1" };
        let changed = format!("{}{changed}{}", &text[..at], &text[at + 1..]);
        if resume(&changed).is_ok() {
            assert_eq!(text[..at].lines().count(), 2, "{at}");
            assert!(changed.parse::<Checkpoint>().unwrap().warning().is_some(), "{at}");
        }
        assert!(resume(&text[..at]).is_err(), "{at}");
    }
    let newer = resume(&text.replace("checkpoint 1", "checkpoint 2"));
    assert_eq!(newer.unwrap_err(), CheckpointError::NewerFormat);
}

#[test]
fn a_list_gives_each_contender_of_a_bench_the_same_fleets() {
    let rules = rules(TINY);
    let fleets = Fleets::read("list", &rules, "A1-A2\nB1-C1\nC2-C3").unwrap();
    let bench = Bench::new(&rules, 1, schedule(2000, 1));
    let tally = bench.run(&mut bots(["hunt", "hunt"]), &mut fleets.placer_from(0)).unwrap();
    assert_eq!(tally.contenders()[0], tally.contenders()[1]);
}

#[test]
fn first_games_are_counted_apart_from_later_ones() {
    let entrants = vec![Entrant::new("hunt", false)];
    let fleets = PlacerKind::Evasive.into();
    let contest = Contest::bench(rules(TINY), 1, schedule(42, 4), entrants, fleets).unwrap();
    let mut shots = [Vec::new(), Vec::new()];
    let mut results = Results::new(contest);
    let note = |bout: &Bout| {
        shots[usize::from(!bout.index().is_multiple_of(4))].push(bout.outcome().shots()[0]);
        Continue(())
    };
    results.play(&mut bots(["hunt"]), note).unwrap();
    let Tally::Bench(tally) = results.tally() else { unreachable!() };
    for (mean, shots) in tally.contenders()[0].first_and_later().unwrap().iter().zip(shots) {
        let expected = shots.iter().sum::<usize>() as f64 / shots.len() as f64;
        assert!((mean.value() - expected).abs() < 1e-9);
    }
}

#[test]
fn round_by_round_a_stop_loses_no_finished_game() {
    let entrants = vec![Entrant::new("moody", false); QUITS.len()];
    let fleets = PlacerKind::Uniform.into();
    let contest = Contest::bench(rules(TINY), 1, schedule(500, 1), entrants, fleets).unwrap();
    for games in [1, 200, 777] {
        let mut plan = Plan::new(contest.clone(), 1).round_by_round();
        play(&mut plan, &contest, 1, &mut Dice::new(0), games);
        assert_eq!(plan.finished_games(), games);
    }
}
