use battleship_core::arena::{Bench, Duel, Schedule};
use battleship_core::{
    Analysis, Bot, Cell, FireError, Game, Player, Rules, RulesError, Shooter, ShooterKind, Uniform,
    View,
};

use crate::{battle, cell, rules};

fn cells(text: &str) -> Vec<Cell> {
    text.split(' ').map(cell).collect()
}

#[test]
fn the_key_is_written_only_when_it_is_on_and_never_goes_with_a_streak() {
    assert!(!rules("salvo volley=no").to_string().contains("volley"));
    assert_eq!(rules("volley"), rules("standard turn=salvo volley=yes"));
    assert!(
        rules("turn=shots:3 volley=yes")
            .to_string()
            .ends_with("turn=shots:3 score=100/-1/-2 first=1 players=2 volley=yes")
    );
    assert_eq!("russian volley=yes".parse::<Rules>(), Err(RulesError::VolleyWithStreak));
}

#[test]
fn a_volley_is_refused_whole() {
    let mut game = battle("volley board=4x4 fleet=2,1,1", "A1-A2 C3 D1", "A1 B1 B2 D2 D3 D4");
    let before = game.clone();
    let mut refusal = |text| game.fire_volley(Player::One, &cells(text)).unwrap_err();
    assert_eq!(refusal("A2 C3"), FireError::VolleySize { expected: 3, found: 2 });
    assert_eq!(refusal("A2 C3 A2"), FireError::CalledTwice(cell("A2")));
    assert_eq!(refusal("A2 C3 A1"), FireError::AlreadyTried(cell("A1")));
    assert_eq!(game, before);
}

#[test]
fn the_cells_after_the_one_that_ends_the_game_are_not_fired() {
    let mut game = battle("board=4x1 fleet=2 turn=shots:9 volley=yes", "A1-A2", "");
    assert_eq!(game.fire_volley(Player::One, &cells("A2 A4 A1 A3")).unwrap().len(), 3);
    assert_eq!((game.winner(), game.volley_size()), (Some(Player::One), 0));
}

#[test]
fn a_solo_salvo_has_a_cell_for_each_ship() {
    let game = |shots| battle("volley players=1 fleet=1,1,1", "A1 A3 A5", shots);
    assert_eq!(["", "A1", "A1 A3 B1"].map(|shots| game(shots).volley_size()), [3, 2, 3]);
}

#[test]
fn a_solo_game_has_turns_only_if_they_are_volleys() {
    let shots_left = |rules| battle(rules, "A1-A2", "").shots_left();
    assert_eq!(shots_left("solo fleet=2 turn=shots:3 volley=yes"), Some(3));
    assert_eq!(shots_left("solo fleet=2 turn=shots:3"), None);
}

#[test]
fn reports_are_grouped_as_they_were_called() {
    // With two players, the first volley sinks a ship of the second's.
    for (text, sizes) in [
        ("volley", [vec![2, 2], vec![1]]),
        ("salvo", [vec![1, 1, 1, 1], vec![1]]),
        ("volley players=1", [vec![2, 2, 1], vec![]]),
    ] {
        let game = battle(&format!("{text} fleet=2,1"), "A1-A2 C3", "C3 B1 B2 B3 B4");
        let called = |player| game.volleys(player).iter().map(|it| it.len()).collect::<Vec<_>>();
        assert_eq!(Player::ALL.map(called), sizes, "{text}");
    }
}

#[test]
fn a_first_volley_is_a_whole_turn_or_the_whole_board() {
    let size = |text| rules(text).first_volley_size();
    assert_eq!(["volley", "salvo", "volley turn=shots:999"].map(size), [5, 1, 100]);
}

/// Knows only single shots, and relies on every view being one that could be true.
struct Trusting;

impl Shooter for Trusting {
    fn shoot(&mut self, view: &View) -> Option<Cell> {
        Analysis::of(view).unwrap().best()
    }
}

#[test]
fn a_shooter_of_single_shots_plays_volleys_and_is_never_shown_the_impossible() {
    for reveal in ["hit", "sunk", "none"] {
        let rules =
            rules(&format!("board=5x5 fleet=3,2,2 turn=shots:4 volley=yes reveal={reveal}"));
        let bench = Bench::new(&rules, 1, Schedule::new(20).unwrap());
        let tally = bench.run(&mut [Bot::new(Trusting, Uniform)], &mut Uniform).unwrap();
        assert_eq!(tally.contenders()[0].fouls().total(), 0);
    }
}

#[test]
fn every_built_in_player_fires_legal_volleys() {
    let names = ShooterKind::ALL.iter().map(|it| it.name()).chain(["spy-hard"]);
    let mut bots: Vec<Bot> = names.map(|name| name.parse().unwrap()).collect();
    let rules = rules("volley board=7x7 score=off");
    let tally = Duel::new(&rules, 1, Schedule::new(2).unwrap()).run(&mut bots);
    assert!(
        tally
            .pairs()
            .iter()
            .flat_map(battleship_core::arena::PairTally::fouls)
            .all(|fouls| fouls.total() == 0)
    );
    for bot in &mut bots {
        let mut game = Game::random(rules.clone(), 1).unwrap();
        while let Some(player) = game.turn() {
            game.fire_volley(player, &bot.choose_volley(&game, player)).unwrap();
        }
    }
}
