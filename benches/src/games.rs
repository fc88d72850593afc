//! Whole games, placement included, each from a new seed.

use battleship_core::{ByPlayer, Game, Random, Rules, Shooter, ShooterKind};
use criterion::Criterion;
use rand::SeedableRng;
use rand::rngs::SmallRng;

use crate::peers;

pub fn benchmarks(criterion: &mut Criterion) {
    two_random_players(criterion);
    one_fleet_sunk(criterion);
}

fn two_random_players(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("random game");
    let mut rng = SmallRng::seed_from_u64(1);
    group.bench_function("10x10/lib_battleship", |b| b.iter(|| peers::random_game(&mut rng)));
    for (board, rules) in crate::boards() {
        let mut shooters = ByPlayer::new(Random::new(0), Random::new(0));
        let mut seed = 0;
        group.bench_function(format!("{board}/ours"), |b| {
            b.iter(|| {
                seed += 1;
                play(&rules, seed, &mut shooters)
            });
        });
    }
}

fn one_fleet_sunk(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("fleet sunk");
    group.sample_size(20);
    group.bench_function("10x10/battleship_bot", |b| b.iter(peers::heat_map_game));
    let rules = crate::rules("classic players=1");
    for kind in ShooterKind::ALL {
        let mut shooters = ByPlayer::from_fn(|_| kind.build(0));
        let mut seed = 0;
        group.bench_function(format!("10x10/{kind}"), |b| {
            b.iter(|| {
                seed += 1;
                play(&rules, seed, &mut shooters)
            });
        });
    }
}

/// Plays a game to its end, and returns the number of shots.
fn play(rules: &Rules, seed: u64, shooters: &mut ByPlayer<impl Shooter>) -> usize {
    let mut game = Game::random(rules.clone(), seed).expect("the fleet fits");
    for player in battleship_core::Player::ALL {
        shooters[player].new_game(2 * seed + u64::from(player.number()));
    }
    while let Some(player) = game.turn() {
        let cell = shooters[player].shoot(game.view(player)).expect("a cell is left");
        game.fire(player, cell).expect("a legal shot");
    }
    let shots = game.history().len();
    assert!(game.winner().is_some() && shots >= rules.fleet_cells());
    shots
}
