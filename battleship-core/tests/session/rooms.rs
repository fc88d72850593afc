use std::time::Duration;

use battleship_core::session::{
    Event, Move, MoveError, Profile, Room, RoomError, RoomState, Session, Setup, SetupError, Stage,
};
use battleship_core::{Coin, Ending, FireError, Level, Player, Preset, Record};

use super::{against, cell};

const START: Duration = Duration::from_secs(1_000);
const SCREENS: [Option<Player>; 3] = [Some(Player::One), Some(Player::Two), None];

fn at(seconds: u64) -> Duration {
    START + Duration::from_secs(seconds)
}

fn seated(opponent: &str, rules: &str) -> Room {
    let mut room = Room::new(against(opponent, rules), Some(60), START).unwrap();
    if opponent == "person" {
        room.join("Bo", START).unwrap();
    }
    room
}

fn get_ready(room: &mut Room, player: Player) {
    room.play(player, Move::Fill, START).unwrap();
    room.play(player, Move::Ready, START).unwrap();
}

fn in_battle() -> Room {
    let mut room = seated("person", "classic");
    get_ready(&mut room, Player::One);
    get_ready(&mut room, Player::Two);
    room
}

/// Makes the plainest move that is open, player 2's first. Returns whether there was one.
fn step(room: &mut Room) -> bool {
    [Player::Two, Player::One].into_iter().any(|player| {
        let state = room.state(Some(player), START);
        let seat = state.seat();
        let action = match seat.stage() {
            Stage::Placing(_) if seat.is_fleet_ready() => Move::Ready,
            Stage::Placing(_) => Move::Fill,
            Stage::Toss => Move::Call(Coin::Tails),
            Stage::Aiming(_) => {
                Move::Fire(seat.view(player).untried().iter().take(seat.volley_size()).collect())
            }
            _ => return false,
        };
        room.play(player, action, START).unwrap();
        true
    })
}

fn states(room: &Room) -> [RoomState; 3] {
    SCREENS.map(|screen| room.state(screen, START))
}

fn stages(room: &Room) -> [Stage; 3] {
    states(room).map(|state| state.seat().stage())
}

fn sentences(room: &Room) -> [String; 3] {
    states(room).map(|state| state.waiting().unwrap_or_default())
}

fn restored(room: &Room) -> Room {
    Room::restore(&room.save().to_string().parse().unwrap()).unwrap()
}

#[test]
fn both_place_at_once_and_each_is_told_what_they_wait_for() {
    let mut room = Room::new(against("person", "classic first=toss"), None, START).unwrap();
    assert_eq!(sentences(&room), ["Waiting for a friend to join."; 3]);
    assert_eq!(room.play(Player::Two, Move::Fill, START), Err(MoveError::NotSeated(Player::Two)));

    room.join("Bo", START).unwrap();
    assert_eq!(room.join("Cy", START), Err(RoomError::SeatTaken));
    let placing = Player::ALL.map(Stage::Placing);
    assert_eq!(stages(&room), [placing[0], placing[1], Stage::Waiting]);
    assert_eq!(sentences(&room), ["", "", "Waiting for Player 1 and Bo to place their fleets."]);

    get_ready(&mut room, Player::Two);
    assert_eq!(room.play(Player::Two, Move::Fill, START), Err(MoveError::AwaitsOpponent));
    room.set_away(Player::One, true);
    assert_eq!(sentences(&room)[0], "");
    assert_eq!(sentences(&room)[1], "Waiting for Player 1 to place their fleet. Player 1 is away.");

    room.set_away(Player::One, false);
    get_ready(&mut room, Player::One);
    assert_eq!(stages(&room), [Stage::Toss, Stage::Waiting, Stage::Waiting]);
    assert_eq!(sentences(&room)[1], "Waiting for Player 1 to call the toss.");
    let call = Move::Call(Coin::Heads);
    assert_eq!(room.play(Player::Two, call, START), Err(MoveError::AwaitsOpponent));
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut room = in_battle();
    let before = room.save();
    let refusal = room.play(Player::Two, Move::Fire(vec![cell("A1")]), at(5));
    assert_eq!(refusal, Err(FireError::OutOfTurn(Player::Two).into()));
    assert!(room.play(Player::One, Move::TakeOver, at(5)).is_err());
    assert_eq!(room.ask_rematch(Player::One), Err(RoomError::NotOver));
    assert_eq!(room.save(), before);
}

#[test]
fn every_game_goes_the_same_when_it_is_restored_before_each_move() {
    let presets = Preset::ALL.iter().filter(|preset| !preset.rules().is_solo());
    for rules in presets.map(|preset| preset.name()) {
        for opponent in ["person", "medium", "expert"] {
            let mut kept = seated(opponent, rules);
            let mut stored = restored(&kept);
            while step(&mut kept) {
                let before = states(&stored);
                step(&mut stored);
                stored = restored(&stored);
                assert_eq!(states(&stored), states(&kept), "{opponent} under {rules}");
                assert!(stored.version() > before[0].version());
            }
            assert!(kept.record().is_some());
        }
    }
}

#[test]
fn house_rules_keep_their_preset() {
    let setup = Setup::new().based_on(Preset::Volley);
    let session = Session::new("volley fleet=3,2".parse().unwrap(), setup, 7).unwrap();
    let room = restored(&Room::new(session, None, START).unwrap()).rematch(8, START).unwrap();
    assert_eq!(states(&room)[0].seat().preset(), Some(Preset::Volley));
}

#[test]
fn no_screen_sees_another_fleet_before_there_is_a_winner() {
    let mut room = seated("person", "salvo");
    let covers = |room: &Room| {
        states(room).map(|state| Player::ALL.map(|owner| state.seat().chart(owner).is_covered()))
    };
    while !room.is_over() {
        assert_eq!(covers(&room), [[false, true], [true, false], [true, true]]);
        assert_eq!(room.record(), None);
        step(&mut room);
    }
    assert_eq!(covers(&room), [[false; 2]; 3]);
}

#[test]
fn an_uncovered_session_shows_nothing_in_a_room() {
    let mut session = against("easy", "classic");
    session.uncover();
    let room = Room::new(session, None, START).unwrap();
    assert!(states(&room)[0].seat().chart(Player::Two).is_covered());
}

#[test]
fn the_public_record_has_no_seed_even_if_play_never_began() {
    let mut first = seated("expert", "classic");
    while step(&mut first) {}
    let mut room = first.rematch(123_456_789, START).unwrap();
    room.play(Player::One, Move::Resign, START).unwrap();
    let secret = room.save().to_string();
    let public = room.record().unwrap().to_string();
    for word in ["123456789", "seed", "memory"] {
        assert!(secret.contains(word) && !public.contains(word), "{word} in {public}");
    }
    assert_eq!(public.parse::<Record>().unwrap().note("level"), Some("expert"));
}

#[test]
fn the_clock_starts_when_both_sit_and_again_at_each_move() {
    let mut room = Room::new(against("person", "classic"), Some(60), START).unwrap();
    room.tick(at(500));
    assert_eq!(room.deadline(), None);
    room.join("Bo", at(500)).unwrap();
    for player in Player::ALL {
        room.play(player, Move::Fill, at(510)).unwrap();
        assert_eq!(room.deadline(), Some(at(560)));
        room.play(player, Move::Ready, at(520)).unwrap();
    }
    assert_eq!(room.deadline(), Some(at(580)));
    room.play(Player::One, Move::Fire(vec![cell("A1")]), at(579)).unwrap();
    let moment = at(600) + Duration::from_millis(1);
    assert_eq!(restored(&room).state(None, moment).seconds_left(), Some(39));

    let late = room.play(Player::Two, Move::Fire(vec![cell("A1")]), at(639));
    assert_eq!(late, Err(FireError::GameOver.into()));
    let state = restored(&room).state(None, at(639));
    assert_eq!(state.seat().winner(), Some(Player::One));
    assert_eq!(state.seat().ending(), Some(Ending::Forfeit));
    assert_eq!(state.seat().forfeit(), Some("the time for the move ran out"));
    assert_eq!(state.seconds_left(), None);
}

#[test]
fn the_time_that_a_server_was_down_is_not_charged() {
    let mut room = restored(&in_battle());
    room.restart_clock(at(9_000));
    room.tick(at(9_059));
    assert!(!room.is_over());
}

#[test]
fn a_clock_that_both_let_run_out_calls_the_game_off() {
    let mut room = seated("person", "classic");
    let before = room.state(Some(Player::One), START);
    room.tick(at(60));
    let after = restored(&room).state(Some(Player::One), at(60));
    assert_eq!(stages(&room), [Stage::Over; 3]);
    assert_eq!(after.seat().winner(), None);
    assert_eq!(after.seat().verdict().unwrap(), "The game was called off.");
    assert_eq!(after.events_since(&before), [Event::CalledOff]);
    assert_eq!(room.record(), None);
}

#[test]
fn a_game_is_called_off_only_before_its_first_shot_and_uncovers_nothing() {
    let mut room = in_battle();
    let mut fired = restored(&room);
    room.play(Player::Two, Move::CallOff, START).unwrap();
    assert!(states(&room)[0].seat().chart(Player::Two).is_covered());
    assert_eq!(room.play(Player::One, Move::Resign, START), Err(FireError::GameOver.into()));
    assert!(!room.add_to(&mut Profile::new()));

    step(&mut fired);
    assert_eq!(fired.play(Player::Two, Move::CallOff, START), Err(MoveError::TooLateToCallOff));
    assert_eq!(against("easy", "classic").play(Move::CallOff), Err(MoveError::NeedsTwoScreens));
}

#[test]
fn a_rematch_needs_both() {
    let mut room = in_battle();
    room.play(Player::One, Move::Resign, START).unwrap();
    assert_eq!(room.ask_rematch(Player::Two), Ok(false));
    assert_eq!(room.ask_rematch(Player::Two), Ok(false));
    let told = ["Bo wants a rematch.", "Waiting for Player 1 to agree to a rematch.", ""];
    assert_eq!(sentences(&room), told);
    assert_eq!(restored(&room).ask_rematch(Player::One), Ok(true));

    let next = room.rematch(8, at(100)).unwrap();
    assert_eq!(next.deadline(), Some(at(160)));
    assert_eq!(states(&next)[1].seat().names()[Player::Two], "Bo");
    assert_eq!(stages(&next)[1], Stage::Placing(Player::Two));
}

#[test]
fn the_expert_agrees_to_a_rematch_and_remembers() {
    let mut room = seated("expert", "classic");
    for games in 1..=2 {
        while step(&mut room) {}
        assert_eq!(room.ask_rematch(Player::One), Ok(true));
        assert_eq!(
            restored(&room).rematch(8, START).unwrap().save(),
            room.rematch(8, START).unwrap().save()
        );
        room = room.rematch(games as u64, START).unwrap();
        assert_eq!(states(&room)[0].seat().computer().unwrap().games_remembered, Some(games));
    }
}

#[test]
fn a_result_enters_a_profile_once() {
    let mut room = seated("hard", "classic");
    let mut profile = Profile::new();
    get_ready(&mut room, Player::One);
    assert!(!room.add_to(&mut profile));
    room.play(Player::One, Move::Resign, START).unwrap();
    assert!(room.add_to(&mut profile));
    assert!(!room.add_to(&mut profile));
    assert!(!restored(&room).add_to(&mut profile));
    assert_eq!(profile.results(Level::Hard), (0, 1));
}

#[test]
fn a_screen_that_missed_some_states_is_told_each_volley() {
    let mut room = seated("person", "volley first=toss");
    let before = room.state(None, START);
    for _ in 0..7 {
        step(&mut room);
    }
    room.play(Player::Two, Move::Resign, START).unwrap();
    let after = room.state(None, START);
    let events = after.events_since(&before);
    let [Event::Tossed(_), Event::Fired(first), Event::Fired(second), Event::Conceded(Player::Two)] =
        &events[..]
    else {
        panic!("{events:?}");
    };
    assert_eq!([&first[..], &second[..]].concat(), after.seat().history());
    assert_eq!(after.events_since(&after), []);
}

#[test]
fn what_cannot_be_a_room_is_refused() {
    let solo = Room::new(against("person", "sploosh"), None, START);
    assert_eq!(solo.unwrap_err(), SetupError::SoloRoom);
    let mut record = against("person", "classic").record();
    assert_eq!(Room::restore(&record).unwrap_err(), SetupError::NotARoom);
    record.set_note("room", "2");
    assert_eq!(Room::restore(&record).unwrap_err(), SetupError::NewerRoom(2));
}

#[cfg(feature = "serde")]
mod json {
    use battleship_core::Rules;
    use battleship_core::session::NamedMove;
    use serde_json::{from_value, json};

    use super::*;

    #[test]
    fn every_state_reads_back() {
        let mut called_off = in_battle();
        called_off.play(Player::One, Move::CallOff, START).unwrap();
        let mut resigned = seated("person", "classic");
        resigned.play(Player::One, Move::Resign, START).unwrap();
        for mut room in [seated("person", "volley first=toss"), called_off, resigned] {
            loop {
                for state in states(&room) {
                    assert_eq!(from_value::<RoomState>(json!(state)).unwrap(), state);
                }
                if !step(&mut room) {
                    break;
                }
            }
        }
    }

    #[test]
    fn a_released_state_is_read() {
        let state: RoomState =
            serde_json::from_str(include_str!("../rules/json/room.json")).unwrap();
        assert_eq!(state.player(), Some(Player::One));
        assert_eq!(state.seat().verdict().unwrap(), "Ada wins: Bo's whole fleet is sunk.");
        assert_eq!(state.record().unwrap().game().history().len(), 3);
    }

    #[test]
    fn calling_off_leaves_the_released_forms_as_they_were() {
        let mut room = in_battle();
        let before = json!(states(&room));
        room.play(Player::One, Move::CallOff, START).unwrap();
        let after = json!(states(&room));
        assert_eq!(after[0]["perspective"]["phase"], "battle");
        assert_eq!(after[0]["perspective"], before[0]["perspective"]);
        assert_eq!(after[2]["spectator"], before[2]["spectator"]);
        assert_eq!([&after[2]["stage"], &after[2]["called_off"]], [&json!("over"), &json!(true)]);
    }

    #[test]
    fn a_move_is_spelt_with_its_ships_name() {
        let rules = Rules::classic();
        let read = |form| from_value::<NamedMove>(form).unwrap().resolve(&rules);
        for form in [
            json!({"type": "place", "ship": "cruiser", "position": "A1-A3"}),
            json!({"type": "remove", "ship": "destroyer"}),
            json!({"type": "place-fleet", "layout": ["A1-A5", "B1-B4", "C1-C3", "D1-D3", "E1-E2"]}),
            json!({"type": "call", "coin": "tails"}),
            json!({"type": "fire", "cells": ["B2"]}),
            json!({"type": "call-off"}),
        ] {
            assert_eq!(json!(read(form.clone()).unwrap().named(&rules)), form);
        }
        let unknown = read(json!({"type": "remove", "ship": "raft"})).unwrap_err();
        assert!(unknown.to_string().contains("raft"));
    }
}
