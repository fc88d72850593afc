//! One choice of shot, by a shooter that has not seen the position before.

use battleship_core::strategy::{Density, Shooter};
use battleship_core::{Game, Player, Rules, View};
use criterion::{BatchSize, Criterion};

pub fn benchmarks(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("targeting");
    group.sample_size(20);
    for (board, rules) in crate::boards() {
        for (stage, view) in [("open", View::new(rules.clone())), ("mid-game", mid_game(&rules))] {
            for kind in crate::timed_shooters() {
                group.bench_function(format!("{board}/{stage}/{kind}"), |b| {
                    b.iter_batched_ref(
                        || kind.build(1),
                        |shooter| shooter.shoot(&view).expect("a cell is left"),
                        BatchSize::LargeInput,
                    );
                });
            }
        }
    }
}

/// A position with ships sunk, ships untouched, and a hit to follow up.
fn mid_game(rules: &Rules) -> View {
    let solo = rules.with("players=1").expect("valid rules");
    let is_half_hit = |game: &Game| game.view(Player::One).hits().len() >= rules.fleet_cells() / 2;
    let game = crate::game_until(solo, Density::new(1), is_half_hit);
    game.view(Player::One).clone()
}
