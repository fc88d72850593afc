use battleship_core::session::{Move, Profile, Seat, Session, Setup};
use battleship_core::{Level, Memory, Player, Rules};

use crate::{after, against, finished};

fn expert(memory: &Memory) -> Session {
    let setup = Setup::new().against(Seat::Computer("expert".into())).remembering(memory.clone());
    Session::new(Rules::classic(), setup, 7).unwrap()
}

fn veteran() -> Profile {
    let mut profile = Profile::new();
    (0..3).for_each(|_| profile.add(&finished(expert(profile.memory()))));
    profile
}

#[test]
fn a_profile_counts_fair_games_by_level_and_reads_back() {
    let mut profile = veteran();
    let mut resigned = after(6, against("easy", "classic"));
    profile.add(&resigned);
    resigned.play(Move::Resign).unwrap();
    profile.add(&resigned);
    resigned.uncover();
    profile.add(&resigned);
    profile.add(&finished(against("easy", "solo")));
    profile.add(&finished(against("density", "classic")));

    let results: Vec<_> = Level::ALL.iter().map(|&level| profile.results(level)).collect();
    assert_eq!(results, [(0, 0), (0, 1), (0, 0), (0, 0), (0, 3)]);
    assert_eq!(profile.memory().len(), 3);
    let as_windows_saves_it = format!("\u{feff}{profile}").replace('\n', "\r\n");
    assert_eq!(as_windows_saves_it.parse(), Ok(profile.clone()));
    profile.forget();
    assert_eq!((profile.memory().len(), profile.results(Level::Expert)), (0, (0, 3)));
}

#[test]
fn the_expert_plays_by_its_memory_until_told_to_forget() {
    let shots = |session: Session| finished(session).game().view(Player::Two).reports().to_vec();
    let (known, stranger) = (shots(expert(veteran().memory())), shots(expert(&Memory::new())));
    assert!(known.len() < 20 && stranger.len() > 25);

    let mut session = expert(veteran().memory());
    session.recall(&Memory::new());
    assert_eq!(session.record().note("memory"), None);
    assert_eq!(shots(session)[..20], stranger[..20]);
}

#[test]
fn a_save_holds_what_the_expert_knew_when_the_game_began() {
    for steps in [1, 12, 500] {
        let session = after(steps, expert(veteran().memory()));
        let record = session.record().to_string().parse().unwrap();
        let resumed = Session::resume(&record, Setup::new(), 0).unwrap();
        assert_eq!(resumed.opponent().unwrap().memory(), Some(veteran().memory()));
        let [resumed, unbroken] = [resumed, session].map(finished).map(|mut session| {
            let record = session.record();
            session.rematch().unwrap();
            (record, session.opponent().unwrap().memory().cloned())
        });
        assert_eq!(resumed, unbroken);
    }
}

#[test]
fn a_damaged_profile_gets_its_cause() {
    for (lines, cause) in [
        ("hard won 2", "line 2: `hard won 2` is neither"),
        ("hardest won 2 lost 1", "line 2"),
        ("hard won -2 lost 1", "line 2"),
        ("hard won 2 lost 1\nhard won 0 lost 0", "line 3 repeats"),
        ("memory 1; 10x10", "game 1 of the memory"),
    ] {
        let error = format!("battleship profile 1\n{lines}").parse::<Profile>().unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
    assert!("".parse::<Profile>().unwrap_err().to_string().contains("a profile starts with"));
}

#[test]
fn a_player_counts_as_the_level_that_it_equals() {
    for (opponent, rules, level) in [
        ("hunt", "classic", Some(Level::Easy)),
        ("admiral+balanced", "classic", Some(Level::Hard)),
        ("spy-medium", "skirmish", Some(Level::Medium)),
        ("admiral", "classic", None),
        ("hunt", "skirmish", None),
    ] {
        let mut profile = Profile::new();
        profile.add(&finished(against(opponent, rules)));
        let counted = Level::ALL.iter().copied().find(|&it| profile.results(it) != (0, 0));
        assert_eq!(counted, level, "{opponent} under {rules}");
    }
}

#[test]
fn a_newer_profile_needs_a_newer_version() {
    let error = "battleship profile 2\nanything".parse::<Profile>().unwrap_err();
    assert!(error.to_string().contains("needs a newer version"), "{error}");
}
