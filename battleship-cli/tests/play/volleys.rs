//! Volleys and fixed turns in line mode.

use battleship_core::{Phase, Player};

use crate::sandbox::{Sandbox, assert_has, assert_lacks, battle, own_shots};

#[test]
fn a_volley_goes_on_one_line_and_shrinks_with_the_fleet() {
    for line in ["A1 B1 F1 F2 F3", "a1, b1, f1, f2, f3", "fire A 1 B 1 F 1 F 2 F 3"] {
        let (output, game) = Sandbox::new().play_on(&battle("volley", ""), line);
        assert_has(&output, "Captain to fire a volley of 5, all on one line");
        assert_has(&output, "A1: destroyer hit!\nCaptain fires at B1: destroyer sunk!\n");
        assert_eq!(own_shots(&game), "A1 B1 F1 F2 F3");
        assert_eq!(output.matches("Computer fires").count(), 4);
    }
}

#[test]
fn a_bad_volley_fires_nothing_and_tells_nothing() {
    let record = battle("classic turn=shots:2 volley=yes", "F1\nF2\nF1\nF2");
    for (line, reason) in [
        ("A1", "not 1"),
        ("A1 A2 A3", "not 3"),
        ("A1 A1", "twice"),
        ("A1 F1", "F1 has already been"),
        ("A1 K1", "K1 is off the board"),
    ] {
        let (output, game) = Sandbox::new().play_on(&record, line);
        assert_has(&output, reason);
        assert_lacks(&output, "fires at");
        assert_eq!(own_shots(&game), "F1 F2");
    }
}

#[test]
fn only_a_whole_volley_starts_the_battle() {
    let after = |line| Sandbox::new().play(&["--rules", "volley"], &format!("r\n{line}")).1;
    assert_eq!(own_shots(&after("A1 B2 C3 D4 E5")), "A1 B2 C3 D4 E5");
    for line in ["A1", "A1 A3", "fire A1 B2 C3"] {
        assert_eq!(after(line).phase(), Phase::Placement, "{line}");
    }
}

#[test]
fn the_shot_that_wins_ends_the_volley() {
    let record = "battleship 1\nrules solo fleet=2 turn=shots:3 volley=yes\nfleet 2 A1-A2";
    let (output, game) = Sandbox::new().play_on(record, "F1 F2 A1\n?\nF3 A2 F4");
    assert_has(&output, "Chance of a ship");
    assert_eq!((own_shots(&game).as_str(), game.winner()), ("F1 F2 A1 F3 A2", Some(Player::One)));
    assert_eq!(game.volleys(Player::One).iter().map(|it| it.len()).collect::<Vec<_>>(), [3, 2]);
}

#[test]
fn a_resumed_game_goes_on_as_the_unbroken_one() {
    let (sandbox, rest) = (Sandbox::new(), "F1 F2 F3\nG1 G2 G3");
    let args = ["--rules", "classic turn=shots:3 volley=yes", "--opponent", "hard"];
    let (_, unbroken) = sandbox.play(&args, &format!("r\nA1 B2 C3\nsave half.txt\n{rest}"));
    assert_eq!(unbroken.history().len(), 18);
    assert_eq!(sandbox.play(&["--resume", "half.txt"], rest).1, unbroken);
}

#[test]
fn a_record_that_stops_within_a_volley_asks_for_the_rest() {
    let (output, game) = Sandbox::new().play_on(&battle("volley", "F1\nF2"), "F3 F4 F5");
    assert_has(&output, "Captain to fire a volley of 3");
    assert_eq!(game.history().len(), 10);
}

#[test]
fn two_people_hand_over_after_each_volley() {
    let record = battle("volley", "").replace("random", "person");
    let (output, game) = Sandbox::new().play_on(&record, "\nA1 B1 F1 F2 F3\n\nJ1 J2 J3 J4");
    assert_has(&output, "F3: miss.\nPass the keyboard to Player 2");
    assert_has(&output, "Player 2 to fire a volley of 4");
    assert_eq!((game.history().len(), game.turn()), (9, Some(Player::One)));
}

#[test]
fn without_volleys_a_fixed_turn_is_told_shot_by_shot() {
    let (output, game) = Sandbox::new().play_on(&battle("turn=shots:2", ""), "F1 F2\nF1\nF2");
    assert_has(&output, "F1: miss.\nCaptain to fire, 1 shot left");
    assert_eq!((own_shots(&game).as_str(), game.history().len()), ("F1 F2", 4));
}
