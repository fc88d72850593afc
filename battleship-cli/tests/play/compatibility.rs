//! Files from the first release, which every later version must read. Add to them; never edit them.

use battleship_core::{Player, Preset};
use serde_json::{Value, json};

use crate::sandbox::{Sandbox, assert_has};

fn fixture(name: &str) -> String {
    let path = format!("{}/tests/fixtures/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap()
}

#[test]
fn a_format_one_record_of_each_preset_is_replayed() {
    let games = [
        (Preset::Standard, 75, json!([41, 37]), 1),
        (Preset::Solo, 38, json!([41, 100]), 1),
        (Preset::Salvo, 63, json!([41, 55]), 1),
        (Preset::Streak, 64, json!([41, 53]), 1),
        (Preset::Classic, 108, Value::Null, 2),
        (Preset::Skirmish, 89, Value::Null, 1),
        (Preset::Russian, 117, Value::Null, 2),
        (Preset::Hasbro, 55, Value::Null, 1),
        (Preset::Sploosh, 24, json!([0, 24]), 2),
    ];
    for (preset, shots, scores, winner) in games {
        let record = fixture(&format!("records/{preset}"));
        let game: Value = Sandbox::new().run(&["replay", "--json", "-"], record).parse().unwrap();
        assert_eq!(game["shots"].as_array().unwrap().len(), shots, "{preset}");
        assert_eq!([&game["scores"], &game["winner"]], [&scores, &json!(winner)], "{preset}");
    }
}

#[test]
fn saves_are_resumed_with_their_names_opponent_and_seed() {
    let (output, battle) = Sandbox::new().play_on(&fixture("save-battle"), "I3");
    assert_has(&output, "Player #1");
    assert_has(&output, "against random");
    assert_eq!((battle.history().len(), battle.score(Player::One)), (8, Some(93)));

    let (_, from_placement) = Sandbox::new().play_on(&fixture("save-placing"), "r\nB7\nE5\nF6\nI3");
    assert_eq!(from_placement, battle);
}

/// In the transcript, the bot's lines are indented.
#[cfg(feature = "arena")]
mod protocol {
    use battleship_core::{Cell, Layout, Rules};

    use super::{Sandbox, fixture};

    fn referee_lines() -> Vec<String> {
        fixture("protocol").lines().filter(|line| !line.starts_with(' ')).map(Into::into).collect()
    }

    #[test]
    fn a_served_bot_answers_each_question_of_the_transcript() {
        let rules: Rules = "board=3x3 fleet=2".parse().unwrap();
        let lines = referee_lines();
        let output = Sandbox::new().run(&["bot", "hunt"], lines.join("\n"));
        let mut answers = output.lines();
        for line in &lines {
            match line.as_str() {
                "battleship 1" => assert_eq!(answers.next(), Some("ready hunt")),
                "place" => assert!(Layout::parse(&rules, answers.next().unwrap()).is_ok()),
                "shoot" => assert!(
                    rules.board().contains(answers.next().unwrap().parse::<Cell>().unwrap())
                ),
                _ => {}
            }
        }
        assert_eq!(answers.next(), None);
    }

    #[test]
    fn the_referee_says_the_same_to_the_bot_of_the_transcript() {
        let sandbox = Sandbox::new();
        sandbox.write("bot.py", include_str!("../arena/mock_bot.py"));
        let duel = ["duel", "cmd:python3 bot.py log battleship heard.txt", "random"];
        let flags = ["--games=2", "--seed=3", "--threads=1", "--timeout=60"];
        sandbox.run(&[&duel[..], &flags, &["--rules=board=3x3 fleet=2"]].concat(), "");
        assert_eq!(sandbox.read("heard.txt").lines().collect::<Vec<_>>(), referee_lines());
    }
}
