//! What a server or a search does over and over: reading a game, and starting one.

use battleship_core::strategy::Density;
use battleship_core::{Game, Player};
use criterion::Criterion;

pub fn benchmarks(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("serving");
    for preset in ["classic", "russian"] {
        let rules = crate::rules(preset);
        let mut game = crate::game_until(rules, Density::new(1), |game| game.history().len() == 40);
        let record = game.to_string();
        let json = serde_json::json!(game).to_string();
        let fleet = game.layout(Player::Two).expect("the fleet is placed");
        group.bench_function(format!("{preset}/read a record"), |b| {
            b.iter(|| record.parse::<Game>().expect("a record"));
        });
        group.bench_function(format!("{preset}/read JSON"), |b| {
            b.iter(|| serde_json::from_str::<Game>(&json).expect("a game"));
        });
        group.bench_function(format!("{preset}/write a perspective"), |b| {
            b.iter(|| serde_json::to_string(&game.perspective(Player::One)).expect("JSON"));
        });
        group.bench_function(format!("{preset}/from_view"), |b| {
            b.iter(|| Game::from_view(game.view(Player::One), &fleet).expect("the true fleet"));
        });
        group.bench_function(format!("{preset}/reset_random"), |b| {
            let mut seeds = 0..;
            b.iter(|| game.reset_random(seeds.next().unwrap_or(0)).expect("the fleet fits"));
        });
    }
}
