//! The same work done with two published crates, each driven as fast as its API allows.

use battleship_bot::{Pos, Shot, ShotMap};
use lib_battleship::PreGame;
use lib_battleship::common::{Orientation, Player};
use lib_battleship::results::ShootOk;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const FLEET: [(&str, usize); 5] =
    [("carrier", 5), ("battleship", 4), ("cruiser", 3), ("submarine", 3), ("destroyer", 2)];
const FLEET_CELLS: usize = 17;

/// Two random players in `lib_battleship`, which leaves placing and shooting to its caller. They
/// use our generator, but only one stream of it, and their fleets need not be uniform.
pub fn random_game(seed: u64) -> usize {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let mut setup = PreGame::new(10, 10).expect("a valid size");
    for (name, length) in FLEET {
        let ship = setup.add_ship_type(name, length).expect("a valid ship");
        for player in [Player::P1, Player::P2] {
            loop {
                let along = rng.random_range(0..=10 - length);
                let across = rng.random_range(0..10);
                let (x, y, orientation) = if rng.random() {
                    (along, across, Orientation::Horizontal)
                } else {
                    (across, along, Orientation::Vertical)
                };
                if setup.place_ship(player, &ship, x, y, orientation).is_ok() {
                    break;
                }
            }
        }
    }
    let Ok(mut game) = setup.start() else { panic!("every ship is placed") };
    let mut orders = [(); 2].map(|()| {
        let mut cells: [u8; 100] = std::array::from_fn(|cell| cell as u8);
        cells.shuffle(rng);
        cells.into_iter().map(usize::from)
    });
    let mut shots = 0;
    loop {
        let (order, target) = match game.current_player() {
            Player::P1 => (&mut orders[0], Player::P2),
            Player::P2 => (&mut orders[1], Player::P1),
        };
        let cell = order.next().expect("a cell is left");
        shots += 1;
        if game.shoot(target, cell % 10, cell / 10).expect("a legal shot") == ShootOk::WinningShot {
            return shots;
        }
    }
}

/// One fleet placed and sunk by the strongest shooter of `battleship_bot`.
pub fn heat_map_game() -> usize {
    let boats = battleship_bot::place::random();
    let mut tried: ShotMap = [[None; 10]; 10];
    let mut shots = 0;
    let mut hits = 0;
    while hits < FLEET_CELLS {
        let (Pos { x, y }, _) = battleship_bot::shoot::heatmap_and_destroy(Pos::new(0, 0), tried);
        assert!(tried[x][y].is_none());
        let is_hit = boats[x][y].has_some();
        tried[x][y] = Some(if is_hit { Shot::Hit(boats[x][y]) } else { Shot::Miss });
        hits += usize::from(is_hit);
        shots += 1;
    }
    shots
}
