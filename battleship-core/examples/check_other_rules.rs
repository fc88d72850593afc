//! Checks another implementation of the rules against this crate, and prints a minimal game on
//! which they disagree.
//!
//! `cargo run --example check_other_rules --features proptest`

use battleship_core::testing::proptest::prelude::*;
use battleship_core::testing::proptest::test_runner::{TestError, TestRunner};
use battleship_core::testing::{games, rules_within};
use battleship_core::{Cell, Game, Player};

/// Stands in for somebody else's engine. It has a fault planted in it: it counts the points before
/// it looks for a win, so a shot that sinks the last ship with the last point loses.
mod theirs {
    pub struct Engine {
        /// The rows and columns of each player's ship cells that have not been hit.
        pub afloat: [Vec<(usize, usize)>; 2],
        pub points: [i32; 2],
        pub points_for_hit: i32,
        pub points_for_miss: i32,
        pub winner: Option<usize>,
    }

    impl Engine {
        pub fn shoot(&mut self, shooter: usize, square: (usize, usize)) -> bool {
            let target = &mut self.afloat[1 - shooter];
            let is_hit = target.contains(&square);
            target.retain(|&other| other != square);
            self.points[shooter] += if is_hit { self.points_for_hit } else { self.points_for_miss };
            if self.points[shooter] <= 0 {
                self.winner = Some(1 - shooter);
            } else if target.is_empty() {
                self.winner = Some(shooter);
            }
            is_hit
        }
    }
}

/// Plays the shots of `game` on their engine, and compares every hit and the winner.
fn agrees(game: &Game) -> Result<(), TestCaseError> {
    let scoring = game.rules().scoring().ok_or(TestCaseError::reject("it always keeps score"))?;
    let square = |cell: Cell| (cell.row(), cell.column());
    let seat = |player: Player| usize::from(player.number() - 1);
    let mut engine = theirs::Engine {
        afloat: Player::ALL.map(|owner| {
            game.layout(owner).iter().flat_map(|fleet| fleet.cells().iter().map(square)).collect()
        }),
        points: [scoring.start(); 2],
        points_for_hit: scoring.hit(),
        points_for_miss: scoring.miss(),
        winner: None,
    };
    for shot in game.history() {
        let is_hit = engine.shoot(seat(shot.player()), square(shot.report().cell()));
        prop_assert!(is_hit == shot.report().is_hit(), "the engines disagree on a hit");
    }
    prop_assert!(engine.winner == game.winner().map(seat), "the engines disagree on the winner");
    Ok(())
}

/// This fault needs the points to run out on the last shot, so no shot can be dropped from a game
/// that shows it, and shrinking soon stops. Each disagreement is shrunk, and the shortest is kept.
fn smallest_disagreement() -> Option<(String, Game)> {
    let rules =
        rules_within(10, 5).prop_filter("it keeps score", |rules| rules.scoring().is_some());
    let games = games(rules);
    let mut runner = TestRunner::deterministic();
    let disagreements = (0..2000).filter_map(|_| {
        let case = games.new_tree(&mut runner).expect("many rules keep score");
        match runner.run_one(case, |game| agrees(&game)) {
            Err(TestError::Fail(reason, game)) => Some((reason.to_string(), game)),
            _ => None,
        }
    });
    disagreements.min_by_key(|(_, game)| game.history().len())
}

fn main() {
    match smallest_disagreement() {
        None => println!("The engines agree on every game."),
        Some((reason, game)) => println!("# {reason}\n{game}"),
    }
}

#[test]
fn the_planted_fault_is_found_in_a_short_game() {
    let (_, game) = smallest_disagreement().expect("it was missed");
    assert_eq!(game.ending(), Some(battleship_core::Ending::Sunk));
    assert!(game.score(game.winner().unwrap()) <= Some(0));
    assert_eq!(game.history().len(), 1, "{game}");
}
