use battleship_core::arena::{Bench, BenchTally, Bout, Contender, Foul};
use battleship_core::strategy::{Bot, Evasive, Shooter, Uniform};
use battleship_core::{Cell, FillError, Game, Player, View};

use crate::players::{Anchored, Moody, following, sweeper};
use crate::{bots, rules, schedule, varied_rules};

fn run(rules_text: &str, games: u64, bots: &mut [Bot]) -> BenchTally {
    Bench::new(&rules(rules_text), 1, schedule(games, 1)).run(bots, &mut Uniform).unwrap()
}

fn games(bench: &Bench, name: &str) -> Vec<Game> {
    let [mut bot] = bots([name]);
    let game = |bout: Result<Bout, _>| bout.unwrap().game().clone();
    bench.play(0..u64::MAX, &mut bot, &mut Uniform).map(game).collect()
}

#[test]
fn random_shots_take_the_exact_expected_number() {
    let mean = run("classic", 20_000, &mut bots(["random"])).contenders()[0].mean().unwrap();
    assert!((mean.value() - 17.0 * 101.0 / 18.0).abs() < 4.0 * mean.standard_error(), "{mean}");
}

#[test]
fn everyone_meets_the_same_layouts_and_sinks_them_whatever_the_points() {
    for rules in varied_rules() {
        let bench = Bench::new(&rules, 3, schedule(4, 1));
        let random = games(&bench, "random");
        let spy = games(&bench, "spy-hard");
        assert_eq!(random.len(), 4);
        for (one, other) in random.iter().zip(&spy) {
            assert_eq!(one.layout(Player::Two), other.layout(Player::Two));
            assert!(
                one.view(Player::One).is_fleet_sunk() && other.view(Player::One).is_fleet_sunk()
            );
        }
    }
}

#[test]
fn the_statistics_are_those_of_the_games() {
    let bench = Bench::new(&rules("classic"), 1, schedule(201, 1));
    let shots =
        |name| -> Vec<_> { games(&bench, name).iter().map(|game| game.history().len()).collect() };
    let mean_and_error = |values: Vec<f64>| {
        let mean = values.iter().sum::<f64>() / 201.0;
        (mean, (values.iter().map(|x| (x - mean).powi(2)).sum::<f64>() / 200.0 / 201.0).sqrt())
    };
    let mut hunt = shots("hunt");
    let parity = shots("parity");
    let tally = run("classic", 201, &mut bots(["hunt", "parity"]));
    let counted = &tally.contenders()[0];

    let pairs = || hunt.iter().zip(&parity).map(|(&a, &b)| (a as f64, b as f64));
    for (estimate, values) in [
        (counted.mean(), pairs().map(|(a, _)| a).collect()),
        (tally.difference(0, 1), pairs().map(|(a, b)| a - b).collect()),
        (tally.difference(1, 0), pairs().map(|(a, b)| b - a).collect()),
    ] {
        let estimate = estimate.unwrap();
        let (mean, error) = mean_and_error(values);
        assert!((estimate.value() - mean).abs() + (estimate.standard_error() - error).abs() < 1e-9);
        assert!(((estimate.high() - mean) / error - 1.972).abs() < 0.001);
    }
    let worst = hunt.iter().position(|shots| Some(shots) == hunt.iter().max());
    assert_eq!(counted.worst_game(), worst.map(|index| index as u64));
    hunt.sort_unstable();
    let percentiles = [0, 50, 95, 100].map(|percent| counted.percentile(percent).unwrap());
    assert_eq!(percentiles, [hunt[0], hunt[100], hunt[190], hunt[200]]);
    assert_eq!(
        (counted.percentile(101), tally.difference(0, 0), tally.difference(0, 2)),
        (None, None, None)
    );
}

#[test]
fn the_share_within_the_points_is_what_a_solo_game_would_give() {
    let bench = Bench::new(&rules("solo"), 1, schedule(400, 1));
    let wins_with_points = |game: &&Game| {
        let record = game.to_string().replace("score=off", "score=100/-1/-2");
        record.parse::<Game>().is_ok_and(|game| game.winner() == Some(Player::One))
    };
    let wins = games(&bench, "hunt").iter().filter(wins_with_points).count();
    let share =
        run("solo", 400, &mut bots(["hunt"])).contenders()[0].share_within_standard_points();
    assert!((100..400).contains(&wins));
    assert_eq!((share * 400.0).round() as usize, wins);
}

#[test]
fn the_share_within_the_rules_own_points_is_what_a_solo_game_would_give() {
    // Where hits earn points, a game can run out early and still end with some.
    for score in ["score=60/-1/-1", "score=15/3/-1"] {
        let bench = Bench::new(&rules(score), 1, schedule(100, 1));
        let wins_with_points = |game: &&Game| {
            let record = game.to_string().replace("score=off", score);
            record.parse::<Game>().is_ok_and(|game| game.winner() == Some(Player::One))
        };
        let wins = games(&bench, "hunt").iter().filter(wins_with_points).count();
        let tally = run(score, 100, &mut bots(["hunt"]));
        assert!((10..90).contains(&wins), "{score}: {wins}");
        assert_eq!(tally.contenders()[0].share_within_rules_points(), Some(wins as f64 / 100.0));
        assert_eq!(tally.to_string().parse(), Ok(tally));
    }
}

#[test]
fn an_illegal_shot_forfeits_and_counts_as_the_whole_board() {
    struct BadPlan;
    impl Shooter for BadPlan {
        fn shoot(&mut self, view: &View) -> Option<Cell> {
            view.untried().first()
        }
        fn plan(&mut self, _: &View) -> &[Cell] {
            &[Cell::A1; 2]
        }
    }
    let mut cheats = [
        following(|_| Some(Cell::A1)),
        following(|_| Cell::new(10, 0)),
        following(|_| None),
        Bot::new(BadPlan, Uniform),
    ];
    for shots in run("classic", 10, &mut cheats).contenders() {
        assert_eq!(shots.fouls().by_kind().collect::<Vec<_>>(), [(Foul::Illegal, 10)]);
        assert_eq!(shots.mean().unwrap().to_string(), "100.00 (100.00 to 100.00)");
        assert_eq!(shots.percentile(50), Some(100));
        assert_eq!((shots.curve().last(), shots.share_within_standard_points()), (Some(0.0), 0.0));
    }
}

#[test]
fn contenders_of_different_types_share_a_run() {
    let mut mixed: [Box<dyn Contender>; 2] = [Box::new(Moody::new(0)), Box::new(sweeper("A1"))];
    let tally = Bench::new(&rules(""), 1, schedule(20, 1)).run(&mut mixed, &mut Uniform).unwrap();
    assert_eq!(tally.contenders()[0], tally.contenders()[1]);
}

#[test]
fn one_round_gives_no_interval() {
    let bench = Bench::new(&rules(""), 1, schedule(30, 30));
    let mean =
        bench.run(&mut bots(["hunt"]), &mut Uniform).unwrap().contenders()[0].mean().unwrap();
    assert!(mean.low().is_infinite() && mean.high().is_infinite());
}

#[test]
fn a_placer_that_fails_is_an_error_and_not_a_forfeit() {
    let bench = Bench::new(&rules(""), 1, schedule(5, 1));
    let result = bench.run(&mut bots(["hunt"]), &mut Anchored("A1-A2"));
    assert!(matches!(result, Err(FillError::Refused(_))));
}

#[test]
fn a_game_within_a_match_can_be_played_by_its_index() {
    let bench = Bench::new(&rules(""), 1, schedule(20, 8));
    let [mut bot] = bots(["density"]);
    let mut play = |games| -> Vec<Game> {
        let mut placer = Evasive::new();
        bench.play(games, &mut bot, &mut placer).map(|bout| bout.unwrap().game().clone()).collect()
    };
    assert_eq!(play(13..18), play(0..20)[13..18]);
    assert_eq!(play(20..25), []);
}

#[test]
fn evasive_fleets_cost_density_shots() {
    let bench = Bench::new(&rules("classic"), 1, schedule(2_000, 20));
    let mean = |tally: Result<BenchTally, _>| tally.unwrap().contenders()[0].mean().unwrap();
    let uniform = mean(bench.run(&mut bots(["density"]), &mut Uniform));
    let evasive = mean(bench.run(&mut bots(["density"]), &mut Evasive::new()));
    let error = uniform.standard_error().hypot(evasive.standard_error());
    assert!(evasive.value() - uniform.value() > 2.0 + 4.0 * error, "{evasive} against {uniform}");
}

#[test]
fn a_harder_spy_needs_fewer_shots() {
    let tally = run("classic", 300, &mut bots(["spy-easy", "spy-medium", "spy-hard"]));
    assert!(tally.difference(0, 1).unwrap().low() > 0.0);
    assert!(tally.difference(1, 2).unwrap().low() > 0.0);
}
