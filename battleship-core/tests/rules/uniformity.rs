//! The counts of layouts are those published by Canon-Regularis/mayflower and AdminGodZ/Broadside.

use std::collections::HashMap;
use std::hash::Hash;

use battleship_core::{Cell, Coin, Dice, Game, Layout, Player, Random, Rules, Shooter, View};

use crate::{cell, rules, ship};

/// Pearson's test, failing at five standard deviations.
#[track_caller]
fn assert_uniform<T: Hash + Eq>(outcomes: usize, mut draw: impl FnMut(u64) -> T) {
    let each = (20_000 / outcomes).max(40);
    let mut counts = HashMap::new();
    for seed in 0..each * outcomes {
        *counts.entry(draw(seed as u64)).or_insert(0_usize) += 1;
    }
    assert_eq!(counts.len(), outcomes);
    let squares: usize = counts.values().map(|count| count.abs_diff(each).pow(2)).sum();
    let chi_squared = squares as f64 / each as f64;
    let freedom = (outcomes - 1) as f64;
    assert!(chi_squared < freedom + 5.0 * (2.0 * freedom).sqrt(), "{chi_squared} for {outcomes}");
}

/// Counts by placing every ship everywhere.
fn layouts(game: &Game) -> usize {
    let Some(ship) = game.unplaced(Player::One).next() else { return 1 };
    let with = |position| {
        let mut game = game.clone();
        game.place(Player::One, ship.id(), position).map_or(0, |()| layouts(&game))
    };
    game.rules().board().positions(ship.length()).map(with).sum()
}

#[test]
fn placing_by_hand_allows_the_published_numbers_of_layouts() {
    assert_eq!(layouts(&Game::new(rules("board=4x4 fleet=3,2"), 0)), 264);
    assert_eq!(layouts(&Game::new(rules("board=5x5 fleet=4,3,2"), 0)), 9_024);
}

#[test]
fn every_layout_is_equally_likely() {
    let cases = [
        "board=5x5 fleet=4,3,2",
        "board=5x4 fleet=3,2,1 touching=no",
        // More ships than one roll places.
        "board=3x3 fleet=3,2,1,1,1,1",
        // The last board with a table of footprints, and boards without one.
        "board=16x8 fleet=16,15",
        "board=13x10 fleet=13,12",
        "board=26x4 fleet=26,24 touching=no",
    ];
    for rules in cases.map(rules) {
        let dice = &mut Dice::new(1);
        let count = layouts(&Game::new(rules.clone(), 0));
        assert_uniform(count, |_| {
            let layout = Layout::random(&rules, dice).unwrap();
            Layout::new(&rules, layout.positions()).unwrap()
        });
    }
}

#[test]
fn the_rest_of_a_fleet_is_uniform_around_ships_placed_by_hand() {
    let mut game = Game::new(rules("board=5x4 fleet=2,3,1 touching=no"), 1);
    game.place(Player::One, ship(1), "A1-A3".parse().unwrap()).unwrap();
    assert_uniform(layouts(&game), |_| {
        game.place_randomly(Player::One).unwrap();
        [0, 2].map(|index| game.remove(Player::One, ship(index)).unwrap())
    });
}

#[test]
fn a_million_fleets_cover_the_corners_and_the_middle_as_they_should() {
    const LAYOUTS: f64 = 30_093_975_536.0;
    let corners = ["A1", "A10", "J1", "J10"].map(|corner| (cell(corner), 2_407_483_864.0));
    let rules = Rules::classic();
    let dice = &mut Dice::new(1);
    let mut covered = [[0_u32; 10]; 10];
    for _ in 0..1_000_000 {
        for position in Layout::random(&rules, dice).unwrap().positions() {
            position.cells().for_each(|cell| covered[cell.row()][cell.column()] += 1);
        }
    }
    for (cell, covering) in corners.into_iter().chain([(cell("E5"), 6_428_054_040.0)]) {
        let share = f64::from(covered[cell.row()][cell.column()]) / 1e6;
        let odds = covering / LAYOUTS;
        assert!((share - odds).abs() < 4.0 * (odds * (1.0 - odds) / 1e6).sqrt(), "{cell}: {share}");
    }
}

#[test]
fn both_fleets_and_the_toss_are_fair_and_independent() {
    let rules = rules("board=2x2 fleet=2 first=toss");
    let deal = |game: Game| (Player::ALL.map(|it| game.layout(it)), game.turn());
    assert_uniform(4 * 4 * 2, |seed| deal(Game::random(rules.clone(), seed).unwrap()));
    assert_uniform(4 * 4 * 2, |seed| {
        let mut game = Game::new(rules.clone(), seed);
        Player::ALL.into_iter().try_for_each(|player| game.place_randomly(player)).unwrap();
        let coin = game.start_calling(Coin::Tails).unwrap();
        assert_eq!(coin == Some(Coin::Tails), game.turn() == Some(Player::One));
        deal(game)
    });
}

#[test]
fn shuffles_and_random_shots_take_every_order_equally_often() {
    let dice = &mut Dice::new(1);
    assert_uniform(24, |_| {
        let mut items = [1, 2, 3, 4];
        dice.shuffle(&mut items);
        items
    });
    let view = View::new(rules("board=3x2 fleet=1"));
    assert_uniform(720, |seed| -> Vec<Cell> { Random::new(seed).plan(&view).to_vec() });
}

#[test]
fn dice_have_no_bias_even_for_huge_bounds() {
    // Scaling a word without rejection would make every third number twice as likely.
    let dice = &mut Dice::new(1);
    let bound = usize::MAX / 4 * 3 + 3;
    assert_uniform(3, |_| dice.below(bound) % 3);
    assert_eq!((dice.below(0), dice.below(1), dice.pick(0..0)), (0, 0, None));
    assert!((0..1000).all(|_| dice.next_seed() < 1 << 53));
}
