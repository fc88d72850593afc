//! Faults that other programs' opponents have had.

use battleship_core::ShooterKind::{Density, Hunt, Novice, Parity, Random};
use battleship_core::{CellSet, Effect, Game, Player, Shooter, ShooterKind};

use crate::{battle, rules};

/// Milliseconds of work for a shot, so that `lookahead` searches and yet is quick.
pub const SMALL_BUDGET: u32 = 2;

/// The others take milliseconds a move, and so get fewer cases.
pub fn is_quick(kind: ShooterKind) -> bool {
    matches!(kind, Random | Novice | Hunt | Parity | Density)
}

fn hunters() -> impl Iterator<Item = (ShooterKind, u64)> {
    let kinds = ShooterKind::ALL.iter().copied().filter(|kind| !matches!(kind, Random | Novice));
    kinds.flat_map(|kind| (0..if is_quick(kind) { 20 } else { 2 }).map(move |seed| (kind, seed)))
}

fn fire(game: &mut Game, shooter: &mut impl Shooter) -> battleship_core::Report {
    game.fire(Player::One, shooter.shoot(game.view(Player::One)).unwrap()).unwrap()
}

#[test]
fn hunters_return_to_hits_that_a_sinking_left_unexplained() {
    let side_by_side = ("D4-D5 E3-E5 H1-H2", "E4 D4 D5");
    let end_to_end = ("D4-D5 D6-D8 H1-H2", "D6 D5 D4");
    for (kind, seed) in hunters() {
        for (fleet, shots) in [side_by_side, end_to_end] {
            let mut game = battle("classic board=8x8 fleet=2,3,2 players=1", fleet, shots);
            let mut shooter = kind.build_within(seed, SMALL_BUDGET);
            // Each of the hit's four ways is ruled out by one miss.
            let sinks = |_| fire(&mut game, &mut shooter).effect() == Effect::Sunk(crate::ship(1));
            assert!((0..5).any(sinks), "{kind} with seed {seed} wandered off:\n{game}");
        }
    }
}

#[test]
fn hunters_never_fire_beside_a_sunk_ship_where_none_may_touch() {
    for (kind, seed) in hunters() {
        for reveal in ["hit", "sunk", "sinking"] {
            let text =
                format!("solo board=7x7 fleet=3,2,2,1 touching=no score=off reveal={reveal}");
            let mut game = Game::random(rules(&text), seed).unwrap();
            let mut shooter = kind.build_within(seed, SMALL_BUDGET);
            let mut wrecks = CellSet::new();
            while game.winner().is_none() {
                let report = fire(&mut game, &mut shooter);
                let row = report.cell().row();
                let column = report.cell().column();
                let mut wrecked = wrecks.iter();
                let is_beside = wrecked
                    .any(|it| it.row().abs_diff(row) < 2 && it.column().abs_diff(column) < 2);
                assert!(!is_beside, "{kind} with seed {seed}:\n{game}");
                if report.effect().is_sinking() {
                    let ship = game.layout(Player::Two).unwrap().ship_at(report.cell()).unwrap();
                    wrecks.extend(game.position(Player::Two, ship).unwrap().cells());
                }
            }
        }
    }
}

#[test]
fn a_second_game_is_the_same_as_a_fresh_one() {
    let play = |shooter: &mut Box<dyn Shooter>, board: &str, seed| {
        let text = format!("classic players=1 fleet=3,2,2 board={board}");
        let mut game = Game::random(rules(&text), seed).unwrap();
        while game.winner().is_none() {
            fire(&mut game, shooter);
        }
        game
    };
    for kind in ShooterKind::ALL {
        let mut used = kind.build_within(1, SMALL_BUDGET);
        for (seed, board) in (2..).zip(["6x6", "6x6", "4x7", "7x4"]) {
            used.new_game(seed);
            assert_eq!(
                play(&mut used, board, seed),
                play(&mut kind.build_within(seed, SMALL_BUDGET), board, seed)
            );
        }
    }
}
