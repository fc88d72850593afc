use battleship_core::strategy::{Admiral, Density};
use battleship_core::tuning::{
    SelfPlay, admiral_weights, admiral_with, hardest_layout, mean_turns, mean_turns_against,
};
use battleship_core::{PlaceError, Rules};

use crate::rules;

#[test]
fn the_admiral_plays_by_the_weights_that_the_tuner_sees() {
    let rules = Rules::classic();
    let mut values: Vec<f64> = admiral_weights(&rules).iter().map(|it| it.value).collect();
    let usual = mean_turns(&mut Admiral::new(0), &rules, 1, 50);
    assert_eq!(mean_turns(&mut admiral_with(&rules, &values), &rules, 1, 50), usual);
    values.fill(0.0);
    assert_ne!(mean_turns(&mut admiral_with(&rules, &values), &rules, 1, 50), usual);
}

#[test]
fn the_hill_climb_finds_a_costly_layout() {
    let rules = Rules::classic();
    let mut density = Density::new(0);
    let layout = hardest_layout(&mut density, &rules, 1, 300, 32).unwrap();
    assert!(mean_turns_against(&mut density, &rules, &layout, 99, 200).unwrap() > 53.0, "{layout}");
}

#[test]
fn a_layout_that_the_rules_refuse_has_no_mean() {
    let layout = "A1-A2".parse().unwrap();
    let mean = mean_turns_against(&mut Density::new(0), &Rules::classic(), &layout, 1, 10);
    assert_eq!(mean, Err(PlaceError::ShipCount { expected: 5, found: 1 }));
}

#[test]
fn self_play_makes_the_fleets_harder_to_sink() {
    let mut play = SelfPlay::new(&rules("board=5x5 fleet=3"), 1);
    let even = play.round(4_000, 0.0).unwrap();
    (0..20).for_each(|_| _ = play.round(500, 0.1).unwrap());
    assert!(play.round(4_000, 0.0).unwrap() > even + 0.1, "{play}");
}

#[test]
fn the_admiral_chooses_a_volley_as_a_whole() {
    let rules = rules("turn=shots:5 volley=yes");
    let volleys = mean_turns(&mut Admiral::new(0), &rules, 1, 4_000).unwrap();
    assert!(volleys < 10.3, "{volleys}");
}
