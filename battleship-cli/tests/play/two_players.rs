use battleship_core::Player;

use crate::sandbox::{Sandbox, assert_has, assert_lacks};

/// Player 1 lays their ship across, and player 2 down, so that a board shows whose it is.
const ACROSS: &str = "[=";
const DOWN: &str = r"\_/";

fn play(rules: &str, input: &str) -> (String, battleship_core::Game) {
    let rules = format!("board=3x3 fleet=sloop:2 {rules}");
    let args = ["--two-players", "--rules", &rules, "--name", "Ada", "--name", "Bo", "--seed", "1"];
    Sandbox::new().play(&args, input)
}

#[test]
fn neither_player_is_shown_the_others_fleet_before_the_end() {
    let (output, game) = play("", "\nA1-A2\nstart\n\nB3-C3\nstart\n\nA1\n\nC1\n\nB3\n\nC2\n\nC3");
    let (battle, end) = output.rsplit_once("Ada to fire").unwrap();
    let sittings: Vec<&str> = battle.split(&"\n".repeat(50)).collect();
    assert_eq!(sittings.len(), 7);
    for sitting in sittings {
        let is_ada = sitting.contains("Pass the keyboard to Ada");
        assert_has(sitting, if is_ada { ACROSS } else { DOWN });
        assert_lacks(sitting, if is_ada { DOWN } else { ACROSS });
    }
    assert_has(end, "Congratulations, Ada!");
    assert_eq!(game.winner(), Some(Player::One));
}

#[test]
fn the_toss_is_followed_by_a_hand_over_whoever_wins() {
    for call in ["heads", "tails"] {
        let (output, _) = play("first=toss", &format!("\nr\nstart\n\nr\nstart\n{call}"));
        let after = output.split_once("heads or tails?").unwrap().1;
        assert_has(after, "Pass the keyboard");
        assert_lacks(after, "points");
    }
}

#[test]
fn a_shot_typed_during_a_hand_over_is_not_fired() {
    let (output, game) = play("", "\nr\nstart\n\nr\nstart\n\nA1\nA2");
    assert_has(&output, "Bo must take over first");
    assert_eq!(game.history().len(), 1);
}

#[test]
fn the_cheat_code_does_nothing() {
    let (_, game) = play("", "\nr\nstart\n\nr\nstart\n\nA1\nt");
    assert_eq!(game.history().len(), 1);
}

#[test]
fn in_a_solo_game_one_hides_and_the_other_seeks() {
    let (output, game) = play("players=1", "\nB3-C3\nstart\n\nB3");
    assert_lacks(output.split_once("Pass the keyboard to Ada").unwrap().1, DOWN);
    assert_eq!(game.view(Player::One).hits().len(), 1);
}

#[test]
fn hints_can_be_turned_off_and_stay_off_in_a_save() {
    let sandbox = Sandbox::new();
    sandbox.play(&["--two-players", "--no-hints"], "\nr\nstart\n\nr\nstart");
    let output = sandbox.run(&["--resume", "end.txt"], "\n?\n");
    assert_has(&output, "Hints are turned off");
    assert_lacks(&output, "? hint");
}
