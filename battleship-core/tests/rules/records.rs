use battleship_core::{Game, Player, Record};

use crate::{assert_says, battle, message};

const OPENING: &str = "battleship 1\nrules board=3x3 fleet=sloop:2\n";
const FLEETS: &str = "fleet 1 A1-A2\nfleet 2 A1-A2\n";

#[track_caller]
fn assert_refused(rest: &str, line: usize, cause: &str) {
    let error = format!("{OPENING}{rest}").parse::<Record>().unwrap_err();
    assert_says(Err::<(), _>(error.problem()), cause);
    assert_eq!(error.line(), line, "{error}");
}

#[test]
fn setup_lines_come_in_any_order_and_results_may_be_left_out() {
    let record = "\u{FEFF}Battleship 1\rfleet 2 a2-a1\r\rFLEET 1 A1-A2\r\
                  rules board=3x3 fleet=sloop:2\rA1: hit!\r3,3\rA2 sank # and it sinks";
    assert_eq!(record.parse(), Ok(battle("board=3x3 fleet=sloop:2", "A1-A2", "A1 C3 A2")));
}

#[test]
fn a_toss_is_read_from_the_record_and_not_from_a_seed() {
    for first in Player::ALL {
        let rules = "battleship 1\nrules board=3x3 fleet=2 first=toss";
        let game: Game = format!("{rules}\nfirst {}\n{FLEETS}", first.number()).parse().unwrap();
        assert_eq!(game.turn(), Some(first));
        assert_says(
            format!("{rules}\n{FLEETS}A1").parse::<Game>(),
            "line 5: the rules have a toss",
        );
    }
}

#[test]
fn a_game_in_a_failed_assertion_shows_its_record() {
    let game = battle("board=3x3 fleet=sloop:2", "A1-A2", "A1");
    assert_eq!(format!("{game:?}"), format!("Game(\n{game})"));
    assert_eq!(format!("{:?}", game.rules()), format!("Rules({})", game.rules()));
}

#[test]
fn only_format_one_is_read() {
    for text in ["", "# nothing", "rules classic", "battleship", "battleship 0", "chess 1"] {
        assert_says(text.parse::<Record>(), "line 1: this is not a game record");
    }
    assert_eq!(
        message("\nbattleship 2".parse::<Record>()),
        "line 2: the record has format 2, and this version reads only format 1; it needs a newer battleship"
    );
}

#[test]
fn a_stray_line_is_blamed_on_itself_wherever_it_stands() {
    let strays = [
        ("-----", "is not a shot"),
        ("1. opening", "is not a shot"),
        ("x", "is not a shot"),
        ("fleat 1 A1-A2", "is not a shot"),
        ("\u{1b}[2J", r"`\u{1b}[2J` is not a shot"),
        ("B2 splash", "is not a report"),
        ("B0", "is off the board"),
        ("B0 miss", "is off the board"),
    ];
    for (stray, cause) in strays {
        assert_refused(&format!("{stray}\n{FLEETS}"), 3, cause);
        assert_refused(&format!("{FLEETS}A1\n{stray}"), 6, cause);
    }
}

#[test]
fn a_fault_in_the_setup_has_its_line_and_cause() {
    assert_refused("rules classic", 3, "repeats an earlier line");
    assert_refused("fleet 1 A1-A2\nA1", 4, "player 2 has no fleet");
    assert_refused("fleet 1 ?\nfleet 2 A1-A2\nA1", 3, "player 1 has yet to place the sloop");
    assert_refused("fleet 1 A1-A3\nfleet 2 A1-A2", 3, "the sloop has length 2");
    assert_refused("fleet 1 A1-A2 C1", 3, "a position for each ship: 1, not 2");
    assert_refused("fleet 1 A1-B2", 3, "is diagonal");
    assert_refused("fleet 3 A1-A2", 3, "`fleet 1` or `fleet 2`");
    assert_refused(&format!("first 2\n{FLEETS}"), 3, "player 2 can't fire first");
    assert_refused("placing 7", 3, "`placing SEED FILLS FILLS`");
    assert_refused("note", 3, "`note KEY TEXT`");
    assert_refused("note a 1\nnote A 2", 4, "repeats an earlier line");
    assert_says(
        "battleship 1\nrules solo fleet=2\nfleet 1 A1-A2".parse::<Game>(),
        "no fleet in a solo",
    );
}

#[test]
fn a_fault_in_the_shots_has_its_line_and_cause() {
    let cases = [
        ("A1 miss", 5, "the record says `A1 miss`, but the result is `A1 hit sloop`"),
        ("A1\nA1\nA2 hit", 7, "the result is `A2 sunk sloop`"),
        ("A1 sunk", 5, "the record says `A1 sunk`, but the result is `A1 hit sloop`"),
        ("A1 hit raft", 5, "there is no ship `raft`"),
        ("D1", 5, "D1 is off the board, which ends at C3"),
        ("A1\nA1\nA1", 7, "A1 has already been fired at"),
        ("A1\nA1\nA2\nA2", 8, "the game is over"),
        ("A1\nfirst 1", 6, "must come before the first shot"),
        ("placing 7 0 0\nA1", 6, "play has not started"),
    ];
    for (shots, line, cause) in cases {
        assert_refused(&format!("{FLEETS}{shots}"), line, cause);
    }
}

#[test]
fn notes_are_escaped_only_where_they_must_be() {
    let mut record: Record = format!("{OPENING}note Odds 100% sure\n{FLEETS}").parse().unwrap();
    record.set_note("Two Words", " round #2\n");
    assert_eq!(
        record.notes().collect::<Vec<_>>(),
        [("odds", "100% sure"), ("two words", " round #2\n")]
    );
    assert!(record.to_string().contains("\nnote two%20words %20round %232%0A\n"));
}
