//! What a search does to a game: fire, undo and clone.

use std::hint::black_box;

use battleship_core::strategy::{Random, Shooter};
use battleship_core::{Game, Rules};
use criterion::Criterion;

pub fn benchmarks(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("firing");
    for (board, rules) in crate::boards() {
        let mut game = half_played(&rules);
        let player = game.turn().expect("the game is on");
        let mut cells = game.legal_shots().iter().collect::<Vec<_>>().into_iter().cycle();
        group.bench_function(format!("{board}/fire and undo"), |b| {
            b.iter(|| {
                let cell = cells.next().expect("a legal shot");
                let report = game.fire(player, cell).expect("a legal shot");
                (report, black_box(&mut game).undo())
            });
        });
        group.bench_function(format!("{board}/clone"), |b| b.iter(|| black_box(&game).clone()));
    }
}

fn half_played(rules: &Rules) -> Game {
    let mut game = Game::random(rules.clone(), 1).expect("the fleet fits");
    let mut shooter = Random::new(2);
    for _ in 0..rules.board().area() {
        let player = game.turn().expect("the game is on");
        let cell = shooter.shoot(game.view(player)).expect("a cell is left");
        game.fire(player, cell).expect("a legal shot");
    }
    game
}
