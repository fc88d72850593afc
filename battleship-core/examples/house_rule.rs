//! Tests a house rule on games from the testing kit: after a hit, the four cells at its corners are
//! marked as water for free. That is sound where ships can't touch, and nowhere else.
//!
//! `cargo run --example house_rule --features proptest`

use battleship_core::Direction::{Down, Left, Right, Up};
use battleship_core::testing::proptest::prelude::*;
use battleship_core::testing::proptest::test_runner::{TestError, TestRunner};
use battleship_core::testing::{games, rules_within};
use battleship_core::{CellSet, Game, Player, View};

fn free_water(view: &View) -> CellSet {
    let corners = view.hits().into_iter().flat_map(|hit| {
        [(Up, Left), (Up, Right), (Down, Left), (Down, Right)]
            .map(|(vertical, horizontal)| hit.step(vertical, 1)?.step(horizontal, 1))
    });
    corners.flatten().filter(|&cell| view.is_untried(cell)).collect()
}

fn marks_only_water(game: &Game) -> Result<(), TestCaseError> {
    for player in Player::ALL {
        for cell in free_water(game.view(player)) {
            let is_water = game.ship_at(player.opponent(), cell).is_none();
            prop_assert!(is_water, "{} is told that {} is water", player, cell);
        }
    }
    Ok(())
}

/// Looks for a game in which the rule marks a ship as water, and shrinks it.
fn check(touching: bool) -> Result<(), TestError<Game>> {
    let rules =
        rules_within(8, 4).prop_filter("touching", move |rules| rules.touching() == touching);
    let games = games(rules);
    let mut runner = TestRunner::deterministic();
    for _ in 0..256 {
        let case = games.new_tree(&mut runner).map_err(TestError::Abort)?;
        runner.run_one(case, |game| marks_only_water(&game))?;
    }
    Ok(())
}

fn main() {
    for touching in [false, true] {
        match check(touching) {
            Ok(()) => println!("# touching={touching}: the rule holds"),
            Err(TestError::Fail(reason, game)) => print!("# touching={touching}: {reason}\n{game}"),
            Err(error) => println!("{error}"),
        }
    }
}

#[test]
fn the_rule_holds_only_where_ships_keep_apart() {
    assert_eq!(check(false), Ok(()));
    let Err(TestError::Fail(_, game)) = check(true) else { panic!("no game broke the rule") };
    assert!(game.history().len() <= 4, "{game}");
}
