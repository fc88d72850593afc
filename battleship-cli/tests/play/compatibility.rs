//! Files from releases, which every later version must read. Add to them; never edit them.

use battleship_core::{Player, Preset};
use serde_json::{Value, json};

use crate::same_keys::keeps;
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
        (Preset::Volley, 82, json!([29, 36]), 1),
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

#[test]
fn a_record_ends_by_a_resignation_or_a_forfeit() {
    for (name, ending, winner) in [("resign", "resigned", 2), ("forfeit", "forfeit", 1)] {
        let record = fixture(&format!("records/{name}"));
        let game: Value = Sandbox::new().run(&["replay", "--json", "-"], record).parse().unwrap();
        assert_eq!([&game["ending"], &game["winner"]], [&json!(ending), &json!(winner)]);
    }
}

#[test]
fn a_save_with_volleys_keeps_its_level_and_its_choice_of_hints() {
    let (output, game) = Sandbox::new().play_on(&fixture("save-volley"), "?\nE1 E2 E3");
    assert_has(&output, "against hard");
    assert_has(&output, "Hints are turned off");
    assert_eq!(game.volleys(Player::One).iter().map(|it| it.len()).collect::<Vec<_>>(), [3, 3]);
}

#[test]
fn a_review_and_an_analysis_have_every_key_that_they_had() {
    for command in ["review", "analyze"] {
        let path = format!("{}/tests/fixtures/{command}.json", env!("CARGO_MANIFEST_DIR"));
        let released: Value = std::fs::read_to_string(path).unwrap().parse().unwrap();
        let now = Sandbox::new().run(&[command, "--json", "-"], fixture("records/resign"));
        assert!(keeps(&now.parse().unwrap(), &released), "{now}");
    }
}

/// In the transcript, the bot's lines are indented.
#[cfg(feature = "arena")]
mod protocol {
    use battleship_core::{Cell, Layout, Rules};

    use super::{Sandbox, fixture};

    /// Each with the rules that it was played under.
    const TRANSCRIPTS: [(&str, &str); 2] = [
        ("protocol", "board=3x3 fleet=2"),
        ("protocol-volley", "board=3x3 fleet=2 turn=shots:2 volley=yes reveal=sinking"),
    ];

    fn referee_lines(transcript: &str) -> Vec<String> {
        fixture(transcript).lines().filter(|line| !line.starts_with(' ')).map(Into::into).collect()
    }

    #[test]
    fn a_served_bot_answers_each_question_of_the_transcript() {
        for (transcript, rules) in TRANSCRIPTS {
            let (rules, lines): (Rules, _) = (rules.parse().unwrap(), referee_lines(transcript));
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
    }

    #[test]
    fn the_referee_says_the_same_to_the_bot_of_the_transcript() {
        for (transcript, rules) in TRANSCRIPTS {
            let sandbox = Sandbox::new();
            sandbox.write("bot.py", include_str!("../arena/mock_bot.py"));
            let duel = ["duel", "cmd:python3 bot.py log battleship heard.txt", "random"];
            let flags = ["--games=2", "--seed=3", "--threads=1", "--timeout=60"];
            sandbox.run(&[&duel[..], &flags, &["--rules", rules]].concat(), "");
            assert_eq!(
                sandbox.read("heard.txt").lines().collect::<Vec<_>>(),
                referee_lines(transcript)
            );
        }
    }
}
