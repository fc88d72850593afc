use battleship_core::{Game, Phase, Player};

use crate::sandbox::{FLEET_ONE, Sandbox, assert_has};

fn fleet(game: &Game) -> String {
    game.layout(Player::One).unwrap().to_string()
}

#[test]
fn ships_are_placed_by_their_ends_or_a_direction() {
    let (_, game) = Sandbox::new().play(&[], "A5-A1\nB1 B4\n3 1 3 3\nd3 left\nE1 across\nstart");
    assert_eq!((fleet(&game).as_str(), game.phase()), (FLEET_ONE, Phase::Battle));
}

#[test]
fn ships_can_be_moved_until_the_start_and_not_after() {
    let moves = "J1-J5\nsubmarine H1 across\nremove destroyer\nF9 down\nstart\ncruiser F1-F3";
    let (_, game) = Sandbox::new().play(&[], &format!("{FLEET_ONE}\n{moves}"));
    assert_eq!(fleet(&game), "J1-J5 B1-B4 C1-C3 H1-H3 F9-G9");
}

#[test]
fn each_bad_placement_gets_its_own_reason() {
    let cases = [
        ("J8-J12", "runs off the board"),
        ("A1 up", "run off the board"),
        ("C1-F4", "diagonal"),
        ("C1-C2", "has length 4"),
        ("A2-D2", "overlaps the carrier at A2"),
        ("B1-B4", "touches the carrier"),
        ("crusier C1-C3", "did you mean `cruiser`?"),
        ("start", "Place the battleship first"),
        ("S 2 7", "Place the battleship first"),
    ];
    for (line, reason) in cases {
        let (output, game) =
            Sandbox::new().play(&["--rules", "touching=no"], &format!("A1-A5\n{line}"));
        assert_has(&output, reason);
        assert_eq!(game.unplaced(Player::One).count(), 4, "{line}");
    }
}

#[test]
fn a_ship_that_leaves_no_room_is_pointed_out_and_can_be_moved() {
    let args = ["--rules", "board=4x1 fleet=2,2"];
    let (output, game) = Sandbox::new().play(&args, "A2-A3\nr\nship1 A1-A2\nr");
    assert_has(&output, "The rest of the fleet no longer fits");
    assert_eq!(fleet(&game), "A1-A2 A3-A4");
}

#[test]
fn random_fills_around_placed_ships_and_another_placement_adds_none() {
    let (output, game) = Sandbox::new().play(&[], "A1-A5\nB1-B4\nr\nJ1-J3\nstart");
    assert_has(&output, "to move one, name it");
    assert!(fleet(&game).starts_with("A1-A5 B1-B4 "));
    assert_eq!(game.layout(Player::One).unwrap().cells().len(), 17);
}

#[test]
fn random_again_deals_a_new_fleet_and_clear_takes_it_off() {
    let after = |input| Sandbox::new().play(&["--seed", "1"], input).1;
    assert_ne!(fleet(&after("r")), fleet(&after("r\nr")));
    assert_eq!(after("r\nc").unplaced(Player::One).count(), 5);
}

#[test]
fn a_shot_starts_the_battle_unless_it_is_refused() {
    assert_eq!(Sandbox::new().play(&[], "r\nB7").1.history().len(), 2);
    assert_eq!(Sandbox::new().play(&[], "r\nK1").1.phase(), Phase::Placement);
}

#[test]
fn a_layout_is_read_by_the_lengths_of_its_ships() {
    let (_, game) = Sandbox::new().play(&[], "A1-A2 C1-C5 E1-E3 G1-G4 I1-I3");
    assert_eq!(game.layout(Player::One).unwrap().to_string(), "C1-C5 G1-G4 E1-E3 I1-I3 A1-A2");
}
