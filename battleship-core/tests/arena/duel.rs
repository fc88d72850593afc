use std::collections::HashSet;

use battleship_core::arena::{Duel, Foul, Outcome};
use battleship_core::strategy::{Bot, ShooterKind, Uniform};
use battleship_core::{Cell, Ending, Game};

use crate::players::{Moody, following, sweeper};
use crate::{bots, rules, schedule, varied_rules};

fn outcomes(rules_text: &str, games: u64, bots: &mut [Bot; 2]) -> Vec<Outcome> {
    let duel = Duel::new(&rules(rules_text), 1, schedule(games, 1));
    duel.play(0..u64::MAX, bots, [0, 1]).map(|bout| bout.outcome()).collect()
}

#[test]
fn the_first_move_is_swapped_and_every_game_is_a_valid_record() {
    for rules in varied_rules().chain([rules("first=2"), rules("first=2 players=1")]) {
        let duel = Duel::new(&rules, 1, schedule(4, 1));
        for (index, bout) in
            duel.play(0..4, &mut bots(["random", "spy-easy+edges"]), [0, 1]).enumerate()
        {
            let game = bout.game();
            assert_eq!(bout.side(game.first_to_fire().unwrap()), index % 2, "{rules}");
            assert_eq!(bout.side(game.winner().unwrap()), bout.outcome().winner());
            assert_eq!(game.to_string().parse::<Game>().as_ref(), Ok(game));
        }
    }
}

#[test]
fn every_shooter_plays_without_a_forfeit() {
    for kind in ShooterKind::ALL {
        let mut bots = [Bot::new(kind.build_within(0, 2), Uniform), "random".parse().unwrap()];
        let outcomes = outcomes("classic board=7x6", 2, &mut bots);
        assert!(outcomes.iter().all(|outcome| outcome.ending() == Some(Ending::Sunk)), "{kind}");
    }
}

#[test]
fn an_odd_number_of_games_is_rounded_up_and_pairs_cancel_the_first_move() {
    let duel = Duel::new(&rules("board=2x1 fleet=1"), 1, schedule(199, 1));
    let tally = duel.run(&mut [sweeper("A1"), sweeper("A1")]);
    assert_eq!((tally.games(), tally.pairs()[0].wins()), (200, [100, 100]));
    // Taken game by game, the interval would be 43% to 57%.
    assert_eq!(format!("{:.2}", tally.pairs()[0].win_rate().unwrap()), "0.50 (0.49 to 0.51)");
}

#[test]
fn points_count_in_a_duel() {
    let outcomes = outcomes("standard", 10, &mut bots(["random", "random"]));
    assert!(outcomes.iter().all(|outcome| outcome.ending() == Some(Ending::Points)));
}

#[test]
fn an_illegal_shot_or_fleet_loses_the_game() {
    for cheat in [following(|_| Some(Cell::A1)), sweeper("A1-A2")] {
        let [honest] = bots(["random"]);
        let tally = Duel::new(&rules(""), 1, schedule(6, 1)).run(&mut [honest, cheat]);
        let pair = &tally.pairs()[0];
        assert_eq!((pair.wins(), pair.fouls()[0].total()), ([6, 0], 0));
        assert_eq!(pair.fouls()[1].by_kind().collect::<Vec<_>>(), [(Foul::Illegal, 6)]);
    }
}

#[test]
fn memory_lasts_for_a_match_and_no_seed_is_given_twice() {
    let mut players = [0; 3].map(Moody::new);
    Duel::new(&rules("board=3x3 fleet=2"), 1, schedule(100, 3)).run(&mut players);
    let lengths: Vec<_> = players[0].matches.iter().map(|&(_, games)| games).collect();
    assert_eq!(lengths, [&[3; 33][..], &[1]].concat().repeat(2));
    let seeds: HashSet<_> =
        players.iter().flat_map(|p| &p.matches).map(|&(seed, _)| seed).collect();
    assert_eq!(seeds.len(), 3 * 2 * 34);
    assert!(seeds.iter().all(|&seed| seed < 1 << 53));
}

#[test]
fn a_game_depends_on_its_index_and_not_on_what_was_played_before() {
    let duel = Duel::new(&rules(""), 1, schedule(60, 5));
    let mut players = bots(["density+evasive", "hunt+evasive"]);
    let mut play = |games| -> Vec<Game> {
        duel.play(games, &mut players, [0, 1]).map(|bout| bout.game().clone()).collect()
    };
    assert_eq!(play(47..52), play(0..60)[47..52]);
}

#[test]
fn a_further_player_leaves_a_pairing_as_it_was() {
    let duel = Duel::new(&rules(""), 1, schedule(50, 1));
    let three = duel.run(&mut bots(["hunt", "parity", "random"]));
    assert_eq!(three.pairs()[0], duel.run(&mut bots(["hunt", "parity"])).pairs()[0]);
    assert_eq!(three.pairs().len(), 3);
}

#[test]
fn a_pairing_must_be_of_two_contenders() {
    let duel = Duel::new(&rules(""), 1, schedule(2, 1));
    for pairing in [[0, 0], [0, 2]] {
        assert_eq!(duel.play(0..2, &mut bots(["hunt", "hunt"]), pairing).count(), 0);
    }
}

#[test]
fn ratings_predict_each_players_wins_even_with_clean_sweeps() {
    let players = &mut bots(["spy-hard", "spy-medium", "hunt", "random", "random"]);
    let tally = Duel::new(&rules(""), 1, schedule(300, 1)).run(players);
    let ratings = tally.ratings();
    let mut surprises = [0.0; 5];
    for pair in tally.pairs() {
        let [a, b] = pair.pairing();
        let expected = 301.0 / (1.0 + 10_f64.powf((ratings[b] - ratings[a]) / 400.0));
        surprises[a] += pair.wins()[0] as f64 + 0.5 - expected;
        surprises[b] -= pair.wins()[0] as f64 + 0.5 - expected;
    }
    assert!(surprises.iter().all(|wins| wins.abs() < 1e-6), "{surprises:?}");
    assert!(ratings.iter().sum::<f64>().abs() < 1e-6);
    assert!(ratings[..4].is_sorted_by(|a, b| a > b));
}

#[test]
fn a_clean_sweep_has_a_finite_lead_and_an_open_interval() {
    let duel = Duel::new(&rules("board=2x1 fleet=1"), 1, schedule(100, 1));
    let tally = duel.run(&mut [sweeper("A2"), sweeper("A1")]);
    let rate = tally.pairs()[0].win_rate().unwrap();
    let elo = tally.pairs()[0].elo().unwrap();
    assert_eq!(format!("{rate:.2}"), "1.00 (0.93 to 1.00)");
    assert!((elo.value() - 400.0 * 201_f64.log10()).abs() < 1e-9);
    assert!((elo.value() - 2.0 * tally.ratings()[0]).abs() < 1e-6);
    assert!(elo.low() < elo.value() && elo.high().is_infinite());
}
