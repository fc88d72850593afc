//! Each ship's odds where there are too many layouts to list. `layouts.rs` checks the rest.

use battleship_core::{Analysis, Hunt, Player, ShipId};

use crate::{played, view};

#[test]
fn the_ships_of_the_empty_board_add_up_to_the_fleet() {
    let view = view("classic", &[]);
    let analysis = Analysis::of(&view).unwrap();
    let ships = analysis.ship_odds(&view).unwrap();
    assert!(ships.is_exact());
    for cell in view.untried() {
        let sum: f64 = ships.iter().map(|ship| ship.at(cell)).sum();
        assert!((sum - analysis.odds(cell)).abs() < 1e-12, "{cell}");
    }
    for ship in view.rules().ships() {
        let cells: f64 = ships.get(ship.id()).unwrap().rows().flatten().sum();
        assert!((cells - ship.length() as f64).abs() < 1e-12, "{ship:?}");
    }
    assert_eq!(ships.get(ShipId::new(5).unwrap()), None);
}

#[test]
fn estimates_are_within_their_margin_and_sure_only_of_what_is_so() {
    let mut estimated = 0;
    for reveal in ["hit", "sunk", "sinking", "none"] {
        let rules = format!("classic reveal={reveal}").parse().unwrap();
        for shots in [0, 10, 20, 30] {
            let game = played(&rules, shots as u64, &mut Hunt::new(0), shots);
            let view = game.view(Player::One);
            let exact = Analysis::of(view).unwrap().ship_odds(view).unwrap();
            let analysis = Analysis::within(view, 0).unwrap();
            let rough = analysis.ship_odds(view).unwrap();
            assert_eq!(rough.is_exact(), analysis.is_exact());
            estimated += usize::from(!rough.is_exact());
            for (rough_ship, exact_ship) in rough.iter().zip(exact.iter()) {
                for (odds, truth) in rough_ship.rows().flatten().zip(exact_ship.rows().flatten()) {
                    assert!((odds - truth).abs() <= rough.margin(), "{view:?}");
                    let is_sure = [0.0, 1.0].contains(odds);
                    assert!(!is_sure || odds.to_bits() == truth.to_bits(), "{view:?}");
                }
            }
        }
    }
    assert_eq!(estimated, 16);
}
