//! Whole games, placement included, each from a new seed.

use std::hint::black_box;

use battleship_core::strategy::{Random, Shooter};
use battleship_core::{ByPlayer, Game, Player, Rules};
use criterion::Criterion;

use crate::peers;

pub fn benchmarks(criterion: &mut Criterion) {
    two_random_players(criterion);
    one_fleet_sunk(criterion);
}

fn two_random_players(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("random game");
    let mut seed = 0;
    group.bench_function("10x10/lib_battleship", |b| {
        b.iter(|| {
            seed += 1;
            peers::random_game(seed)
        });
    });
    for (board, rules) in crate::boards() {
        let mut shooters = [Random::new(0), Random::new(0)];
        let mut seed = 0;
        group.bench_function(format!("{board}/planned"), |b| {
            b.iter(|| {
                seed += 1;
                play_planned(&rules, seed, &mut shooters)
            });
        });
        group.bench_function(format!("{board}/shot by shot"), |b| {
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
    for kind in crate::timed_shooters() {
        let mut shooters = [kind.build(0), kind.build(0)];
        let mut seed = 0;
        group.bench_function(format!("10x10/{kind}"), |b| {
            b.iter(|| {
                seed += 1;
                play(&rules, seed, &mut shooters)
            });
        });
    }
}

fn start(rules: &Rules, seed: u64, shooters: &mut [impl Shooter; 2]) -> Game {
    shooters[0].new_game(2 * seed);
    shooters[1].new_game(2 * seed + 1);
    Game::random(rules.clone(), seed).expect("the fleet fits")
}

/// Plays a game by asking for each shot, and returns the winner.
fn play(rules: &Rules, seed: u64, shooters: &mut [impl Shooter; 2]) -> Player {
    let mut game = start(rules, seed, shooters);
    while let Some(player) = game.turn() {
        let cell = shooters[player as usize].shoot(game.view(player)).expect("a cell is left");
        game.fire(player, cell).expect("a legal shot");
    }
    black_box(&game).winner().expect("the game is over")
}

/// Plays the same game from the shooters' plans.
fn play_planned(rules: &Rules, seed: u64, shooters: &mut [Random; 2]) -> Player {
    let mut game = start(rules, seed, shooters);
    let [one, two] = shooters;
    let plans = ByPlayer::new(one.plan(game.view(Player::One)), two.plan(game.view(Player::Two)));
    game.fire_planned(plans).expect("legal shots");
    black_box(&game).winner().expect("the game is over")
}
