use battleship_core::{Phase, Player, Preset};

use crate::sandbox::{Sandbox, assert_has, assert_lacks, battle, cells_of};

/// The last boards that were drawn, and all that follows them.
fn last_boards(output: &str) -> &str {
    &output[output.rfind("\nCaptain  ").or(output.rfind("\nCaptain: 9")).unwrap()..]
}

#[test]
fn a_short_game_from_first_shot_to_last() {
    let record = "battleship 1\nrules board=5x4 fleet=sloop:3,skiff:2 turn=streak\n\
                  note opponent random\nnote seed 1\nnote name1 Ada\n\
                  fleet 1 A1-C1 D4-D5\nfleet 2 B2-B4 C5-D5\nA1\nB1\nA5";
    insta::assert_snapshot!(Sandbox::new().resume(record, "c5\nS 4 5\nB2\nB3\nB4\nB5\nq\n"));
}

#[test]
fn every_preset_plays_to_an_end_against_the_default_opponent() {
    for preset in Preset::ALL {
        let board = preset.rules().board();
        let cells: Vec<String> = board.cells().iter().map(|cell| cell.to_string()).collect();
        // Of the volleys that start at a cell, only the one of the right size is taken.
        let sizes = 1..=if preset.rules().has_volleys() { 5 } else { 1 };
        let volleys = (0..cells.len()).flat_map(|at| sizes.clone().map(move |size| at..at + size));
        let shots: String =
            volleys.filter_map(|it| Some(cells.get(it)?.join(" ") + "\n")).collect();
        let input = format!("r\nstart\nheads\n{shots}");
        let (output, game) = Sandbox::new().play(&["--rules", preset.name()], &input);
        assert_eq!(game.phase(), Phase::Over, "{output}");
        assert_has(&output, if preset.rules().is_solo() { "one player" } else { "against hunt" });
        assert_has(&output, " wins");
    }
}

#[test]
fn boards_of_any_shape_play_to_an_end() {
    for rules in ["board=1x1 fleet=1", "board=1x26", "board=7x4", "board=26x26"] {
        let (sandbox, args) = (Sandbox::new(), ["--rules", rules, "--seed", "5"]);
        let (_, dealt) = sandbox.play(&args, "r");
        let (output, _) = sandbox.play(&args, &format!("r\n{}", cells_of(&dealt, Player::Two)));
        assert_has(&output, "whole fleet is sunk");
    }
}

#[test]
fn a_repeated_shot_costs_nothing() {
    let (output, game) = Sandbox::new().play_on(&battle("standard", ""), "J1\nJ1\nj 1");
    assert_eq!(output.matches("J1 has already been fired at").count(), 2);
    assert_eq!((game.history().len(), game.score(Player::One)), (2, Some(99)));
    assert_has(&output, "carrier     4 of 5 left");
}

#[test]
fn losing_on_points_says_why_and_uncovers_the_fleet() {
    let output = Sandbox::new().resume(&battle("score=2/-1/-2", ""), "F6\n");
    assert_has(&output, "Bad luck, Captain. Computer wins: Captain ran out of points.");
    assert_eq!(output.matches("J [=============>").count(), 1);
}

#[test]
fn the_status_tells_nothing_that_the_reports_did_not() {
    let enemy_status = |reveal: &str| {
        let record = battle(&format!("classic turn=streak reveal={reveal}"), "J1\nA1\nB1");
        let output = Sandbox::new().resume(&record, "");
        let lines = last_boards(&output).lines().filter(|line| line.contains(" left "));
        lines.map(|line| line[50..].trim().to_owned()).collect::<Vec<_>>().join(", ")
    };
    assert_eq!(enemy_status("sunk"), "afloat (5), afloat (4), afloat (3), afloat (3), sunk");
    assert_eq!(
        enemy_status("none"),
        "unknown (5), unknown (4), unknown (3), unknown (3), unknown (2)"
    );
}

#[test]
fn games_that_differ_only_in_unseen_ships_look_the_same() {
    // The destroyer sinks at B2, lying across in one game and down in the other.
    let shown = |fleet: &str| {
        let record = format!(
            "battleship 1\nrules classic board=5x5 fleet=cruiser:3,destroyer:2 turn=streak\n\
             note seed 1\nfleet 1 A1-A3 B1-B2\nfleet 2 {fleet}\nB3\nC2\nB2"
        );
        Sandbox::new().resume(&record, "")
    };
    assert_eq!(shown("C2-E2 B2-B3"), shown("B3-B5 B2-C2"));
}

#[test]
fn the_cheat_code_uncovers_one_game_and_is_not_advertised() {
    let sandbox = Sandbox::new();
    let run = |input| sandbox.run(&["play", "--rules", "solo board=3x1 fleet=3"], input);
    assert_eq!(run("t\n").matches("[=======>").count(), 1);
    assert_eq!(run("T\np\n").matches("[=======>").count(), 1);
    let help = run("h\nwhat\n");
    assert_has(&help, "S r c");
    assert_lacks(&help, " T ");
}

#[test]
fn a_second_game_is_the_same_as_a_fresh_one_with_its_seed() {
    let (sandbox, moves) = (Sandbox::new(), "r\nA1\nB2\nC3\nD4");
    let (output, second) = sandbox.play(&["--seed", "3"], &format!("{moves}\np\n{moves}"));
    let seed = output.rsplit_once("seed ").unwrap().1.lines().next().unwrap();
    assert_ne!(seed, "3");
    assert_eq!(sandbox.play(&["--seed", seed], moves).1, second);
}

#[test]
fn whoever_wins_the_toss_starts() {
    let first_after = |call: &str| {
        let args = ["--rules", "skirmish", "--seed", "2"];
        let (output, game) = Sandbox::new().play(&args, &format!("r\nstart\n{call}"));
        let first = game.first_to_fire().unwrap();
        assert_eq!(output.contains(&format!("The coin shows {call}")), first == Player::One);
        first
    };
    assert_ne!(first_after("h"), first_after("t"));
}

#[test]
fn under_skirmish_the_levels_are_spies_and_the_fleet_lies_in_quadrants() {
    let sandbox = Sandbox::new();
    let (output, _) = sandbox.play(&["--rules", "skirmish", "--opponent", "Hard"], "");
    assert_has(&output, "against hard, who peeks");
    assert_has(&sandbox.read("end.txt"), "note opponent spy-hard+quadrants");

    sandbox.play(&["--rules", "skirmish board=6x6"], "");
    assert_has(&sandbox.read("end.txt"), "note opponent hunt\n");
    assert_has(&sandbox.play(&["--opponent", "medium"], "").0, "against medium,");
    assert_has(&sandbox.play(&["--opponent", "hard"], "").0, "against hard,");
}

#[test]
fn bad_flags_are_refused_with_the_reason() {
    let refusal = |args: &[&str]| Sandbox::new().refusal(args, "");
    assert_has(&refusal(&["--opponent", "densty"]), "did you mean `density`?");
    assert_has(&refusal(&["--rules", "board=2x2 fleet=2,2,2"]), "does not fit");
    assert_has(&refusal(&["--rules", "board=3x3 fleet=3,3,2 touching=no"]), "fit");
    assert_has(&refusal(&["--name", &"x".repeat(21)]), "at most 20 columns");
}

#[test]
fn a_hint_gives_the_odds_and_costs_nothing() {
    let record = "battleship 1\nrules solo board=5x1 fleet=2\nfleet 2 A1-A2\nA5";
    let (output, game) = Sandbox::new().play_on(record, "?");
    assert_has(&output, "A 33 67 67 33  o");
    assert_has(&output, "Best: A2, 67%.");
    assert_eq!(game, record.parse().unwrap());
    assert_has(&Sandbox::new().run(&[], "hint\n"), "there is none to choose now");
}

#[test]
fn a_certain_cell_in_the_hint_does_not_run_into_its_neighbour() {
    let output = Sandbox::new().run(&["--rules", "classic board=4x1 fleet=3 players=1"], "?\n");
    assert_has(&output, "A  50 100 100  50");
}
