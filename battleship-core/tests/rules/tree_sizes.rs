//! The numbers of finished histories are from `battleship_test.cc` in `OpenSpiel`.

use battleship_core::{Game, Player};

use crate::rules;

/// Every way to place the ships not yet placed and then play `shots` shots or to the end.
fn histories(game: &mut Game, shots: usize) -> u64 {
    let next_ship = Player::ALL.into_iter().find_map(|it| Some((it, game.unplaced(it).next()?)));
    let Some((player, ship)) = next_ship.map(|(player, ship)| (player, ship.clone())) else {
        let mut game = game.clone();
        game.start().unwrap();
        return endings(&mut game, shots);
    };
    let mut count = 0;
    for position in game.rules().board().positions(ship.length()) {
        if game.place(player, ship.id(), position).is_ok() {
            count += histories(game, shots);
            assert_eq!(game.remove(player, ship.id()), Ok(Some(position)));
        }
    }
    count
}

fn endings(game: &mut Game, shots: usize) -> u64 {
    let Some(player) = game.turn().filter(|_| shots > 0) else { return 1 };
    let cells = game.legal_shots();
    let after = |cell| {
        game.fire(player, cell).unwrap();
        let count = endings(game, shots - 1);
        game.undo();
        count
    };
    cells.iter().map(after).sum()
}

#[test]
fn game_trees_have_the_published_sizes() {
    let sizes = [
        ("board=2x2 fleet=1", 2, 1_072),
        ("board=2x2 fleet=1", 3, 2_224),
        ("board=2x2 fleet=1,2", 2, 9_216),
        ("board=2x2 fleet=1,2", 3, 32_256),
        ("board=3x2 fleet=1", 2, 19_116),
    ];
    for (text, shots_each, size) in sizes {
        // With points and without, as those take different paths.
        for preset in ["classic", "standard"] {
            let mut game = Game::new(rules(&format!("{preset} {text}")), 0);
            assert_eq!(histories(&mut game, 2 * shots_each), size, "{preset} {text}");
        }
    }
}
