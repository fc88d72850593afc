//! Resigning and forfeiting.

use battleship_core::{Ending, Player};
use serde_json::{Value, json};

use crate::sandbox::{Sandbox, assert_has, battle};

fn result_of(record: &str) -> [Value; 3] {
    let game: Value = Sandbox::new().run(&["replay", "--json", "-"], record).parse().unwrap();
    ["winner", "ending", "next"].map(|key| game[key].clone())
}

#[test]
fn a_person_resigns_in_battle_or_while_placing() {
    for before in ["r\nB7", "A1-A5"] {
        let (output, game) = Sandbox::new().play(&[], &format!("{before}\nResign"));
        assert_has(&output, "Game over. Captain resigns, and Computer wins.");
        assert_eq!((game.winner(), game.ending()), (Some(Player::Two), Some(Ending::Resigned)));
        assert_eq!(result_of(&game.to_string()), [json!(2), json!("resigned"), Value::Null]);
        assert_has(&Sandbox::new().resume(&game.to_string(), ""), "P for a rematch");
    }
}

#[test]
fn a_forfeit_that_only_a_note_tells_of_is_replayed_as_one() {
    let record = include_str!("../fixtures/records/forfeit-note.txt");
    assert_eq!(result_of(record), [json!(2), json!("forfeit"), Value::Null]);
    assert_has(&Sandbox::new().run(&["replay", "-"], record), "Why: A1 has already been fired at");
    assert_eq!(result_of(&battle("classic", "note forfeit none so far"))[2], 1);
}

#[cfg(all(unix, feature = "arena"))]
#[test]
fn the_record_of_an_arena_game_has_its_forfeit() {
    let sandbox = Sandbox::new();
    let bot = "while read -r line; do case $line in b*) echo ready;; shoot) echo A1;; esac; done";
    sandbox.write("bot.sh", bot);
    let record = sandbox.run(&["bench", "cmd:sh bot.sh", "--record=0", "--timeout=60"], "");
    assert!(record.ends_with("forfeit 1\n"), "{record}");
    assert_has(&sandbox.run(&["replay", "-"], record), "forfeits, and the hidden fleet wins.");
}
