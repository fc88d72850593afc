use std::io::Write;
use std::process::Stdio;

use battleship_core::Player;

use crate::sandbox::{Sandbox, assert_has, assert_lacks, battle, own_shots};

/// The cells at which `input` makes player 1 fire.
fn shots(rules: &str, input: &str) -> String {
    own_shots(&Sandbox::new().play_on(&battle(rules, ""), input).1)
}

#[test]
fn every_way_to_write_a_shot() {
    let input = "B7\nb8\nB 9\n1C\n3 2\n3,4\nS 4 1\ns d 2\nS D4\nH7\nh 8\nfire e5";
    assert_eq!(shots("classic", input), "B7 B8 B9 C1 C2 C4 D1 D2 D4 H7 H8 E5");
}

#[test]
fn command_letters_are_rows_when_a_column_follows() {
    assert_eq!(shots("classic board=26x26", "S 3\nQ5\np1\nT 2\nS 19 4"), "S3 Q5 P1 T2 S4");
}

#[test]
fn a_bad_line_gets_a_message_or_the_menu_and_the_game_goes_on() {
    let cases = [
        ("K1", "K1 is off the board, which ends at J10"),
        ("A0", "off the board"),
        ("A11", "A11 is off the board"),
        ("Q5", "Q5 is off the board"),
        ("B77x", "is not a cell"),
        ("a", "H help | S r c shoot"),
        ("", "H help | S r c shoot"),
        ("S", "give a row and a column"),
        ("S 3", "give a row and a column"),
        ("S -1 99999999999999999999", "give a row and a column"),
        ("S 1 99999999999999999999", "off the board"),
    ];
    for (line, message) in cases {
        let (output, game) =
            Sandbox::new().play_on(&battle("standard", ""), &format!("{line}\nJ1"));
        assert_has(output.split(" > \n").nth(1).unwrap(), message);
        assert_eq!((game.history().len(), game.score(Player::One)), (2, Some(99)), "{line}");
    }
}

#[test]
fn typed_text_reads_the_same_however_it_was_saved() {
    let plain = "a1 down\nmove carrier b1 b5\nr\nstart\ns 2 7\nh7\nsave end.txt\nq\n";
    let played = |input: &[u8]| {
        let sandbox = Sandbox::new();
        sandbox.run(&["play", "--seed", "1"], input);
        sandbox.game("end.txt")
    };
    let variants = [
        format!("\u{FEFF}{}", plain.replace('\n', "\r\n")).into_bytes(),
        plain.replace('\n', "\r").into_bytes(),
        plain.to_uppercase().replace("END.TXT", "end.txt").replace(' ', "\t\u{A0}").into_bytes(),
        plain.replace('\n', " # why not\n\n# next\n").into_bytes(),
        format!("\u{FEFF}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    let expected = played(plain.as_bytes());
    assert_eq!(expected.history().len(), 4);
    for variant in variants {
        assert_eq!(played(&variant), expected);
    }
}

#[test]
fn noise_is_survived_and_never_echoed() {
    let long = format!("J2{}x\n", " ".repeat(100_000));
    let input = [b"\xC3(\x00\n\x1b[2J1\nsave \x1b[2J\n", long.as_bytes(), b"J1"].concat();
    let output = Sandbox::new().resume(&battle("standard", ""), input);
    assert_lacks(&output, "\x1b");
    assert_lacks(&output, "Captain fires at J2");
    assert_has(&output, "Captain fires at J1: carrier hit!");
}

#[test]
fn quitting_reads_no_further() {
    assert_lacks(&Sandbox::new().resume(&battle("standard", ""), "q\nJ1\n"), "fires at");
}

#[test]
fn a_closed_pipe_ends_the_game_quietly() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(&[]);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    drop(child.stdout.take());
    let mut keyboard = child.stdin.take().unwrap();
    while keyboard.write_all(b"h\n").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}
