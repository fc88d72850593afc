//! The players that learn, the levels, and the memory.

use battleship_core::arena::{Bench, Duel, Estimate};
use battleship_core::strategy::{
    Bot, Debrief, Edges, Level, Memory, Placer, PlacerKind, ShooterKind,
};
use battleship_core::{Dice, Game, Layout, Player, Rules};

use crate::players::Anchored;
use crate::{bots, rules, schedule, varied_rules};

fn shots(shooter: &str, placer: &mut dyn Placer, games: u64, match_length: u64) -> Estimate {
    let bench = Bench::new(&Rules::classic(), 3, schedule(games, match_length));
    bench.run(&mut bots([shooter]), placer).unwrap().contenders()[0].mean().unwrap()
}

/// Plays the next game of a match, in which `bot` is player 1.
fn play(bot: &mut Bot, other: &mut Bot, rules: &Rules) -> Game {
    let mut game = Game::new(rules.clone(), 0);
    let mut bots = [bot, other];
    for (bot, player) in bots.iter_mut().zip(Player::ALL) {
        bot.new_game();
        if rules.has_fleet(player) {
            game.place_fleet(player, &bot.place(rules).unwrap()).unwrap();
        }
    }
    game.start().unwrap();
    while let Some(player) = game.turn() {
        let cells = bots[player as usize].choose_volley(&game, player);
        game.fire_volley(player, &cells).unwrap();
    }
    bots.iter_mut().zip(Player::ALL).for_each(|(bot, player)| bot.learn_from(&game, player));
    game
}

#[test]
fn the_learner_exploits_each_habit() {
    let marks =
        [(PlacerKind::Edges, 25.5), (PlacerKind::Spaced, 41.5), (PlacerKind::Evasive, 27.0)];
    for (placer, mark) in marks {
        let mean = shots("learner", &mut placer.build(), 300, 100);
        assert!(mean.value() < mark, "{placer}: {mean}");
    }
    let mean = shots("learner", &mut Anchored("F2-J2 A4-D4 H8-J8 H1-J1 E1-F1"), 100, 100);
    assert!(mean.value() < 18.0, "{mean}");
}

#[test]
fn the_learner_learns_from_fleets_that_it_is_never_shown() {
    let rules = Rules::classic();
    let [mut learner, mut edges] = bots(["learner", "random+edges"]);
    let mut later = 0;
    for index in 0..40 {
        let mut untaught = bots(["learner"]);
        untaught[0].recall(learner.memory().unwrap());
        let game = play(&mut untaught[0], &mut edges, &rules);
        let [view, incoming] = Player::ALL.map(|player| game.view(player));
        learner.game_over(&Debrief::new(true, view, incoming, None));
        later += if index >= 20 { view.reports().len() } else { 0 };
    }
    assert!(later < 20 * 27, "{later} shots in 20 games");
}

#[test]
fn the_edges_hide_a_fleet_from_the_admiral_but_not_from_the_learner() {
    assert!(shots("admiral", &mut Edges, 300, 1).low() > 49.0);
    assert!(shots("learner", &mut Edges, 300, 1).high() < 46.5);
}

#[test]
fn the_learner_recovers_within_a_few_games_of_a_change_of_habit() {
    let solo = rules("players=1");
    let mut later = 0;
    for seed in 0..4 {
        let [mut learner, mut before, mut after] =
            bots(["learner", "random+spaced", "random+edges"]);
        for bot in [&mut learner, &mut before, &mut after] {
            bot.new_match(seed);
        }
        (0..40).for_each(|_| _ = play(&mut learner, &mut before, &solo));
        let games = (0..10).map(|_| play(&mut learner, &mut after, &solo).history().len());
        later += games.collect::<Vec<_>>()[5..].iter().sum::<usize>();
    }
    assert!(later < 20 * 30, "{later} shots in 20 games");
}

#[test]
fn balanced_and_adaptive_fleets_cost_the_admiral_more() {
    assert!(shots("admiral", &mut PlacerKind::Balanced.build(), 4_000, 1).low() > 44.3);
    assert!(shots("admiral", &mut PlacerKind::Adaptive.build(), 1_000, 100).low() > 51.0);
}

#[test]
fn adaptive_starts_as_balanced() {
    for rules in varied_rules() {
        let place = |kind: PlacerKind| kind.build().place(&rules, &mut Dice::new(1));
        assert_eq!(place(PlacerKind::Adaptive), place(PlacerKind::Balanced));
    }
}

#[test]
fn each_level_beats_the_one_below() {
    for (pair, games) in Level::ALL.windows(2).zip([2_000, 2_000, 3_000, 300]) {
        let duel = Duel::new(&Rules::classic(), 3, schedule(games, 100));
        let tally = duel.run(&mut bots([pair[1].name(), pair[0].name()]));
        let share = tally.pairs()[0].win_rate().unwrap();
        assert!((0.62..0.9).contains(&share.value()), "{pair:?}: {share}");
    }
}

#[test]
fn a_restored_memory_plays_on_as_the_unbroken_match_does() {
    let cases =
        [("board=6x6 fleet=3,2,2", 140), ("board=12x12 fleet=5,3 turn=shots:3 volley=yes", 4)];
    for (rules, games) in cases.map(|(text, games)| (rules(text), games)) {
        let [mut expert, mut other, mut restored] = bots(["expert", "hunt+edges", "expert"]);
        (0..games).for_each(|_| _ = play(&mut expert, &mut other, &rules));
        let stored = expert.memory().unwrap().to_string();
        assert!(expert.memory().unwrap().len() <= 128);

        let unbroken = play(&mut expert, &mut bots(["hunt"])[0], &rules);
        restored.new_match(expert.game_seed());
        restored.recall(&stored.parse().unwrap());
        assert_eq!(play(&mut restored, &mut bots(["hunt"])[0], &rules), unbroken);
        restored.new_match(expert.game_seed());
        assert_ne!(play(&mut restored, &mut bots(["hunt"])[0], &rules), unbroken);
    }
}

#[test]
fn a_memory_of_other_rules_or_of_impossible_fleets_does_no_harm() {
    let mut memory = Memory::new();
    let touching: Layout = "A1-A5 B1-B4 C1-C3 D1-D3 E1-E2".parse().unwrap();
    for rules in varied_rules() {
        let game = Game::random(rules, 1).unwrap();
        let view = game.view(Player::One);
        memory.add(&Debrief::new(true, view, view, Some(&touching)));
        memory.add(&Debrief::new(true, view, view, game.layout(Player::Two).as_ref()));
    }
    assert_eq!(memory.to_string().parse(), Ok(memory.clone()));
    for rules in varied_rules().chain([rules("touching=no")]).filter(|rules| !rules.has_toss()) {
        let [mut expert, mut other] = bots(["expert", "hunt"]);
        expert.recall(&memory);
        assert!(play(&mut expert, &mut other, &rules).winner().is_some());
    }
}

#[test]
fn a_damaged_memory_gets_its_cause() {
    let game = "; 3x3 / A1-A2 / A1* B2 A2* / C3";
    assert_eq!(format!("memory 1{game}").parse::<Memory>().unwrap().len(), 1);
    for (text, cause) in [
        (format!("memory one{game}"), "starts with `memory 1`"),
        (format!("memory 3{game}"), "needs a newer version"),
        (format!("memory 1{game}{game} C3"), "game 2 of"),
        (format!("memory 1{game} D1"), "game 1 of"),
        (format!("memory 1{game} A0"), "game 1 of"),
        (format!("memory 1{game} A29"), "game 1 of"),
        ("memory 2; 3x3 / ? / /".into(), "game 1 of"),
        ("memory 1; 1x1 / A1-A2 / /".into(), "game 1 of"),
        (format!("memory 1{}", game.repeat(129)), "its first 128 games fill it"),
    ] {
        let message = text.parse::<Memory>().unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn the_released_kinds_keep_their_numbers() {
    assert_eq!([Level::Easy as u8, Level::Hard as u8], [0, 2]);
    assert_eq!([ShooterKind::Hunt as u8, ShooterKind::Admiral as u8], [1, 5]);
}
