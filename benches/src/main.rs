//! Every benchmark, in one binary so that ours and the peers' come from one run.
//! `cargo bench -p battleship-benches -- placement` runs one group.

mod analysis;
mod firing;
mod games;
mod learning;
mod peers;
mod placement;
mod serving;
mod targeting;

use battleship_core::strategy::{Shooter, ShooterKind};
use battleship_core::{Game, Player, Rules};
use criterion::Criterion;

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    placement::benchmarks(&mut criterion);
    firing::benchmarks(&mut criterion);
    serving::benchmarks(&mut criterion);
    targeting::benchmarks(&mut criterion);
    games::benchmarks(&mut criterion);
    learning::benchmarks(&mut criterion);
    analysis::benchmarks(&mut criterion);
    criterion.final_summary();
}

fn rules(text: &str) -> Rules {
    text.parse().expect("valid rules")
}

/// The `classic` rules on the usual board and on the largest.
fn boards() -> [(&'static str, Rules); 2] {
    ["10x10", "26x26"].map(|board| (board, rules(&format!("classic board={board}"))))
}

/// All but `lookahead`, whose time is set by its budget.
fn timed_shooters() -> impl Iterator<Item = ShooterKind> {
    ShooterKind::ALL.iter().copied().filter(|&kind| kind != ShooterKind::Lookahead)
}

fn fire_next(game: &mut Game, player: Player, shooter: &mut impl Shooter) {
    let cell = shooter.shoot(game.view(player)).expect("a cell is left");
    game.fire(player, cell).expect("a legal shot");
}

/// A seeded game that `shooter` has played for both sides, until `is_far_enough`.
fn game_until(
    rules: Rules,
    mut shooter: impl Shooter,
    is_far_enough: impl Fn(&Game) -> bool,
) -> Game {
    let mut game = Game::random(rules, 1).expect("the fleet fits");
    while !is_far_enough(&game) {
        let player = game.turn().expect("the game is on");
        fire_next(&mut game, player, &mut shooter);
    }
    game
}
