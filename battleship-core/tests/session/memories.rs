//! A memory's cache: it saves work, and changes nothing else.

use battleship_core::session::{Seat, Session, Setup};
use battleship_core::strategy::{Bot, Debrief, Memory};
use battleship_core::{Game, Player, Record, Rules};

use crate::{after, finished};

const RULES: &str = "classic board=6x6 fleet=3,2,2";

/// Twelve games under [`RULES`], of which every third has a guessed fleet, and their cache.
const FORMAT_2: &str = include_str!("fixtures/memory-2.txt").trim_ascii();

fn rules() -> Rules {
    RULES.parse().unwrap()
}

fn games_of(text: &str) -> &str {
    text.split_once(" | ").map_or(text, |(games, _)| games)
}

fn session(memory: &str, rules: &Rules) -> Session {
    let setup = Setup::new().against(Seat::Computer("expert".into()));
    Session::new(rules.clone(), setup.remembering(memory.parse().unwrap()), 7).unwrap()
}

/// The game that an expert plays with this memory, and the memory as it then writes it.
fn outcome(memory: &str, rules: &Rules) -> (Game, String) {
    let session = finished(session(memory, rules));
    (session.game().clone(), session.record().note("memory").unwrap().into())
}

/// The memory of a bot that has recalled `memory` and fired once, and how often that allocated.
fn restored(memory: &str) -> (String, u64) {
    let game = Game::random(rules(), 1).unwrap();
    let mut expert: Bot = "expert".parse().unwrap();
    let work = allocation_counter::measure(|| {
        expert.recall(&memory.parse().unwrap());
        expert.choose(&game, Player::One).unwrap();
    });
    (expert.memory().unwrap().to_string(), work.count_total)
}

#[test]
fn format_2_is_read_whole() {
    let memory: Memory = FORMAT_2.parse().unwrap();
    assert_eq!(memory.len(), 12);
    assert_eq!(FORMAT_2.matches('?').count(), 4);
    assert_eq!(games_of(&memory.to_string()), games_of(FORMAT_2));
}

/// If this fails, learning has changed, and the cache's `EDITION` must go up.
#[test]
fn a_stored_cache_gives_what_its_games_give() {
    assert_eq!(outcome(FORMAT_2, &rules()), outcome(games_of(FORMAT_2), &rules()));
}

#[test]
fn a_cache_saves_learning_the_games_again() {
    let (cached, work_without) = restored(games_of(FORMAT_2));
    let (again, work_with) = restored(&cached);
    assert_eq!(again, cached);
    assert!(5 * work_with < 4 * work_without, "{work_with} and {work_without}");
}

#[test]
fn a_damaged_cache_is_ignored() {
    let sound = restored(games_of(FORMAT_2)).0;
    let expected = outcome(&sound, &rules());
    let games = games_of(&sound);
    let mut texts = vec![
        sound[..sound.len() - 5].into(),
        format!("{sound}AAAA"),
        format!("{games} |"),
        format!("{games} | é; 3x3 / | {}", "A".repeat(100_000)),
        sound.to_lowercase(),
    ];
    for at in [games.len() + 4, games.len() + 20, sound.len() - 1] {
        let other = if &sound[at..=at] == "0" { "1" } else { "0" };
        texts.push(format!("{}{other}{}", &sound[..at], &sound[at + 1..]));
    }
    for text in texts {
        assert_eq!(outcome(&text, &rules()), expected);
    }
}

#[test]
fn a_cache_of_other_games_or_rules_is_ignored() {
    let sound = restored(games_of(FORMAT_2)).0;
    let mut parts: Vec<&str> = sound.split(';').collect();
    parts.swap(1, 2);
    let reordered = parts.join(";");
    parts.remove(1);
    let shortened = parts.join(";");
    for text in [reordered, shortened] {
        assert_eq!(outcome(&text, &rules()), outcome(games_of(&text), &rules()));
    }
    for change in ["touching=no", "fleet=3,3,2", "board=7x6"] {
        let rules = rules().with(change).unwrap();
        assert_eq!(outcome(&sound, &rules), outcome(games_of(&sound), &rules));
    }
}

#[test]
fn every_way_of_adding_games_writes_the_same_cache() {
    let mut expert: Bot = "expert".parse().unwrap();
    let mut kept = Memory::new();
    let mut stored = kept.to_string();
    // The older half is dropped at the 129th.
    for count in 1..=131 {
        let mut game = Game::random(rules(), count).unwrap();
        while let Some(player) = game.turn() {
            let cell = expert.choose(&game, player).unwrap();
            game.fire(player, cell).unwrap();
        }
        let debrief = Debrief::of(&game, Player::One).unwrap();
        expert.game_over(&debrief);
        kept.add(&debrief);
        let mut read: Memory = stored.parse().unwrap();
        read.add(&debrief);
        stored = read.to_string();
        assert_eq!(stored, kept.to_string());
        assert_eq!(stored, expert.memory().unwrap().to_string());
        assert!(stored.starts_with(if count < 8 { "memory 1;" } else { "memory 2;" }));
        assert!(stored.len() - games_of(&stored).len() < 3_600);
    }
}

#[test]
fn a_save_in_format_1_gains_a_cache_when_it_is_resumed() {
    let old = games_of(FORMAT_2).replace("memory 2", "memory 1").replace("? ", "");
    let unbroken = after(8, session(&old, &rules()));
    let mut record = unbroken.record();
    record.set_note("memory", &old);
    let record: Record = record.to_string().parse().unwrap();

    let resumed = Session::resume(&record, Setup::new(), 0).unwrap();
    assert!(resumed.record().note("memory").unwrap().contains(" | "));
    assert_eq!(finished(resumed).record(), finished(unbroken).record());
}

#[test]
fn a_fleet_is_guessed_only_if_half_of_it_was_hit() {
    let mut game = Game::random(rules(), 1).unwrap();
    let fleet = game.layout(Player::Two).unwrap();
    let mut targets = fleet.cells().iter();
    for hits in 1..=6 {
        game.fire(Player::One, targets.next().unwrap()).unwrap();
        game.fire(Player::Two, game.legal_shots().first().unwrap()).unwrap();
        let [view, incoming] = Player::ALL.map(|player| game.view(player));
        let mut memory = Memory::new();
        memory.add(&Debrief::new(false, view, incoming, None));
        let text = memory.to_string();
        assert_eq!(text.parse(), Ok(memory));
        let guess = text.split('/').nth(1).unwrap().trim().strip_prefix('?');
        assert_eq!(guess.is_some(), hits >= 4, "{text}");
        if let Some(guess) = guess {
            assert!(Game::from_view(view, &guess.parse().unwrap()).is_ok());
        }
    }
}
