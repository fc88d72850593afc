//! What a search does to a game: fire, undo and clone.

use std::hint::black_box;

use battleship_core::strategy::Random;
use criterion::Criterion;

pub fn benchmarks(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("firing");
    for (board, rules) in crate::boards() {
        let shots = rules.board().area();
        let mut game =
            crate::game_until(rules, Random::new(2), |game| game.history().len() == shots);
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
