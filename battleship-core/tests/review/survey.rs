use battleship_core::arena::{Contest, Entrant, Fleets, Schedule, Tally};
use battleship_core::review::{Mistake, PlayerSummary, Review, Survey};
use battleship_core::strategy::Bot;
use battleship_core::{ByPlayer, Game, Player, ShooterKind};

use crate::games::play;

const SMALL: &str = "classic board=5x5 fleet=3,2";

/// Ada and Bo's summaries, for games that are called by their numbers.
fn summaries(games: &[Game], budget: u32) -> [PlayerSummary; 2] {
    let mut survey = Survey::default();
    for (number, game) in games.iter().enumerate() {
        survey.add(&number.to_string(), game, ByPlayer::new("Ada", "Bo"));
    }
    let mut tasks = survey.tasks(budget);
    for task in &mut tasks {
        while task.steps_left() > 0 {
            task.step();
        }
    }
    survey.summaries(&tasks).try_into().unwrap()
}

fn random_games(rules: &str, count: u64) -> Vec<Game> {
    (0..count).map(|seed| play(rules, ShooterKind::Random, seed)).collect()
}

#[test]
fn accuracy_and_luck_are_the_means_of_the_reviews_under_any_rules() {
    let changes = ["", "turn=salvo volley=yes", "turn=streak", "fleet=2,2,1,1,1,1", "reveal=none"];
    let games = changes.map(|change| random_games(&format!("{SMALL} {change}"), 2)).concat();
    for (summary, player) in summaries(&games, 2_000).into_iter().zip(Player::ALL) {
        let reviews: Vec<_> = games.iter().map(Review::of).collect();
        let own = reviews.iter().map(|review| review.player(player).unwrap());
        let accuracy = own.clone().map(|it| it.accuracy()).sum::<f64>() / 10.0;
        let luck = own.map(|it| it.luck()).sum::<f64>() / 10.0;
        assert_eq!(summary.graded, 10);
        assert!((summary.accuracy.unwrap() - accuracy).abs() < 1e-9);
        assert!((summary.luck.unwrap() - luck).abs() < 1e-9);
        // Only the streak leaves a search as it was.
        assert_eq!(summary.fleets.iter().map(|it| it.count).collect::<Vec<_>>(), [4, 2, 2, 2]);
    }
}

#[test]
fn each_kind_of_mistake_is_told_apart() {
    let cases = [
        ("", "C3 A1", Mistake::UnfinishedHit),
        ("board=7x7 fleet=5,2", "D3 C3 C2", Mistake::WrongSide),
        ("", "A2 B1 A1", Mistake::NoRoom),
        ("touching=no", "C3 D3 E3 B2", Mistake::BesideWreck),
        ("board=7x7", "A2 A1", Mistake::PoorSearch),
    ];
    for (change, shots, kind) in cases {
        let fleet = if kind == Mistake::WrongSide { "C3-G3 A5-B5" } else { "C3-E3 A5-B5" };
        let lines = shots.replace(' ', "\n");
        let text =
            format!("battleship 1\nrules {SMALL} players=1 {change}\nfleet 2 {fleet}\n{lines}");
        let [ada, _] = summaries(&[text.parse().unwrap()], 10);
        let last = ada.mistakes.iter().max_by_key(|it| it.shot).unwrap();
        assert_eq!((last.kind, last.shot), (kind, shots.split(' ').count()), "{shots}");
    }
}

#[test]
fn forfeits_are_counted_apart_and_not_graded() {
    let mut games = random_games(SMALL, 2);
    games[1].undo();
    games[1].forfeit(Player::Two).unwrap();
    let [ada, bo] = summaries(&games, 100);
    assert_eq!([ada.games, ada.graded, ada.forfeits, ada.forfeit_wins], [2, 1, 0, 1]);
    assert_eq!([bo.games, bo.graded, bo.forfeits, bo.forfeit_wins], [2, 1, 1, 0]);
    assert_eq!(ada.wins + bo.wins, 1);
    assert_eq!(bo.forfeited_game.as_deref(), Some("1"));
    assert_eq!(ada.accuracy, summaries(&games[..1], 100)[0].accuracy);
}

#[test]
fn hiding_is_what_a_bench_of_learner_finds() {
    let games = random_games(SMALL, 12);
    let rules = games[0].rules();
    let layouts: Vec<_> =
        games.iter().map(|it| it.layout(Player::Two).unwrap().to_string()).collect();
    let fleets = Fleets::read("Bo", rules, &layouts.join("\n")).unwrap();
    let schedule = Schedule::new(12).unwrap().with_match_length(12).unwrap();
    let entrants = vec![Entrant::new("learner", false)];
    let contest = Contest::bench(rules.clone(), 0, schedule, entrants, fleets).unwrap();
    let results = contest.run(&mut ["learner".parse::<Bot>().unwrap()]).unwrap();
    let Tally::Bench(tally) = results.tally() else { panic!("it is a bench") };
    let expected = tally.contenders()[0].mean().unwrap().value();
    let [_, bo] = summaries(&games, 1_000);
    assert!((bo.hiding().unwrap() - expected).abs() < 1e-9);
}

#[test]
fn a_small_budget_takes_a_sample_and_the_map_is_still_of_every_fleet() {
    let games = random_games(SMALL, 200);
    for (budget, sample) in [(0, 1..2), (10, 2..100)] {
        let [ada, _] = summaries(&games, budget);
        let fleets = &ada.fleets[0];
        assert_eq!([ada.gradable, fleets.count], [200, 200]);
        assert!(sample.contains(&ada.graded) && sample.contains(&fleets.searched), "{ada:?}");
        assert!((fleets.map.concat().iter().sum::<f64>() - 5.0).abs() < 1e-9);
    }
}

#[test]
fn unfinished_tasks_give_no_figures() {
    let mut survey = Survey::default();
    survey.add("", &random_games(SMALL, 1)[0], ByPlayer::new("Sam", "Sam"));
    let [sam] = &survey.summaries(&survey.tasks(100))[..] else { panic!("there is one name") };
    assert_eq!([sam.games, sam.gradable, sam.graded], [1, 2, 0]);
    assert_eq!([sam.accuracy, sam.luck, sam.hiding()], [None; 3]);
}
