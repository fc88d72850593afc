//! `--coordinates` changes what is shown and read, and never a record.

use battleship_core::Player;

use crate::sandbox::{FLEET_ONE, Sandbox, assert_has, battle, own_shots};

fn play(coordinates: &str, rules: &str, input: &str) -> (String, String) {
    let sandbox = Sandbox::new();
    sandbox.write("start.txt", battle(rules, ""));
    let (output, game) =
        sandbox.play(&["--resume", "start.txt", "--coordinates", coordinates], input);
    (output, own_shots(&game))
}

#[test]
fn lettered_columns_are_shown_and_read() {
    let (output, shots) = play("columns", "classic", "A10\nS 2 7\nA10\nK1\n?\nsave B7/game.txt");
    assert_eq!(shots, "J1 B7");
    for text in [
        "    A  B  C  D",
        "\n10 ",
        "Captain fires at A10: hit!",
        "Captain fires at G2: miss.",
        "A10 has already been",
        "K1 is off the board, which ends at J10",
        "Best: A9",
        "Could not save to B7/game.txt",
    ] {
        assert_has(&output, text);
    }
}

#[test]
fn russian_letters_are_read_and_latin_ones_never_guessed_at() {
    let (output, shots) = play("russian", "volley", "B1 B2 B3 B4 B5\nк1 К2 в3 ж7 а10");
    assert_eq!(shots, "A10 B10 C3 G7 J1");
    assert_has(&output, "А  Б  В  Г  Д  Е  Ж  З  И  К");
    assert_has(&output, "Captain fires at К2: battleship hit!");
    assert_has(&output, "Cyrillic");
}

#[test]
fn ships_are_placed_by_them() {
    for (coordinates, input, example) in [
        ("columns", "A1-E1\nB1 down\nA2 D2\nA3 across\nsubmarine C4 left\nA5-B5", "A1-E1"),
        ("russian", "А1-Д1\nБ1 down\nА1-Д1 А2-Г2 А3-В3 А4-В4 А5-Б5", "А1-Д1"),
    ] {
        let (output, game) = Sandbox::new().play(&["--coordinates", coordinates], input);
        assert_has(&output, &format!("such as {example}"));
        assert_has(
            &output,
            &format!(
                "overlaps the carrier at {}",
                &input.lines().nth(1).unwrap().replace(" down", "")
            ),
        );
        assert_eq!(game.layout(Player::One).unwrap().to_string(), FLEET_ONE);
    }
}

#[test]
fn a_save_knows_its_coordinates_and_the_flag_overrides_them() {
    let sandbox = Sandbox::new();
    sandbox.play(&["--coordinates=russian", "--seed=7"], "r\nк2");
    assert_has(&sandbox.run(&["--resume=end.txt"], "к2\n"), "К2 has already been");
    assert_has(&sandbox.run(&["replay", "end.txt"], ""), "fires at К2");
    assert_has(&sandbox.run(&["review", "end.txt"], ""), "К2");
    assert_has(&sandbox.run(&["replay", "end.txt", "--coordinates=rows"], ""), "fires at B10");
}
