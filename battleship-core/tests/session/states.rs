use battleship_core::session::{HintError, Move, SeatState, Session, Stage};
use battleship_core::{FireError, Fit, PlaceError, Player, Preset, ShipId};

use crate::{after, against, cell, finished, step};

/// Shows `check` every moment of a game of each preset, against a person and against a computer.
fn at_every_moment(check: impl Fn(&Session, &SeatState)) {
    for (preset, opponent) in Preset::ALL.iter().flat_map(|it| [(it, "person"), (it, "easy")]) {
        let mut session = against(opponent, preset.name());
        check(&session, &session.state());
        while step(&mut session) {
            check(&session, &session.state());
        }
    }
}

#[test]
fn a_state_says_what_the_game_does() {
    at_every_moment(|session, state| {
        let game = session.game();
        assert_eq!((state.stage(), state.phase()), (session.stage(), game.phase()));
        assert_eq!((state.turn(), state.shots_left()), (game.turn(), game.shots_left()));
        assert_eq!((state.winner(), state.ending()), (game.winner(), game.ending()));
        assert_eq!(state.volley_size(), game.volley_size());
        assert_eq!(state.is_fleet_ready(), session.is_fleet_ready());
        assert!(state.history().iter().copied().eq(game.history()));
        for chart in state.charts() {
            assert_eq!(chart.is_covered(), session.chart(chart.owner()).is_covered());
            assert_eq!(state.volleys(chart.owner()), game.volleys(chart.owner()));
        }
    });
}

#[test]
fn a_state_is_the_same_wherever_the_hidden_fleet_lies() {
    let states =
        ["A1-A5 C1-C4 E1-E3 G1-G3 I1-I2", "A6-A10 C7-C10 E8-E10 G8-G10 I9-I10"].map(|it| {
            let mut session = after(1, against("person", "classic"));
            session.play(Move::PlaceFleet(Box::new(it.parse().unwrap()))).unwrap();
            session.play(Move::Ready).unwrap();
            [session.state(), after(2, session).state()]
        });
    assert_eq!(states[0], states[1]);
    assert_eq!(states[0][1].stage(), Stage::Placing(Player::Two));
}

#[test]
fn a_hint_has_a_cell_for_each_shot_of_the_volley() {
    let single = after(2, against("hunt", "board=4x1 fleet=3")).state().hint().unwrap();
    assert_eq!(single.cells(), [cell("A2")]);

    let mut session = after(2, against("hunt", "volley"));
    let hint = session.state().hint().unwrap();
    assert_eq!(hint.cells().len(), 5);
    session.play(Move::Fire(hint.cells().to_vec())).unwrap();
    assert_eq!(session.state().hint(), Err(HintError::NoShotToChoose));
}

#[test]
fn moves_are_checked_from_the_state_alone() {
    let mut session = against("hunt", "board=3x2 fleet=3,2");
    let [long, short] = [0, 1].map(|it| ShipId::new(it).unwrap());
    session.play(Move::Place(short, "A2-B2".parse().unwrap())).unwrap();
    let state = session.state();
    assert_eq!((state.remaining_fit(), state.next_ship().unwrap().id()), (Fit::No, long));
    let refusal = state.check_place(long, "A1-A3".parse().unwrap());
    assert!(matches!(refusal, Err(PlaceError::Overlap { .. })));
    assert_eq!(state.check_place(short, "A1-A2".parse().unwrap()), Ok(()));

    let state = after(3, against("hunt", "classic")).state();
    let [tried, open] = [cell("A1"), cell("B2")];
    assert_eq!(state.check_cells(&[open]), Ok(()));
    assert_eq!(state.check_cells(&[tried]), Err(FireError::AlreadyTried(tried)));
    assert_eq!(state.check_cells(&[open, open]), Err(FireError::CalledTwice(open)));
    assert!(matches!(state.check_cells(&[cell("K1")]), Err(FireError::OffBoard { .. })));
    assert!(state.check_place(long, "A1-A5".parse().unwrap()).is_err());
}

#[test]
fn the_verdict_names_the_winner_and_the_reason() {
    let mut session = against("hunt", "classic");
    assert_eq!(session.state().verdict(), None);
    session.play(Move::Resign).unwrap();
    assert_eq!(session.state().verdict().unwrap(), "Captain resigns, and Computer wins.");
    let mut solo = against("hunt", "solo");
    solo.play(Move::Resign).unwrap();
    assert_eq!(solo.state().verdict().unwrap(), "Captain resigns, and the hidden fleet wins.");
    let sunk = finished(against("hard", "classic")).state().verdict();
    assert_eq!(sunk.unwrap(), "Computer wins: Captain's whole fleet is sunk.");
}

#[cfg(feature = "serde")]
mod json {
    use serde_json::{Value, json};

    use super::*;

    const FIXTURE: &str = include_str!("../rules/json/seat.json");

    #[test]
    fn a_state_reads_back() {
        at_every_moment(|_, state| {
            let json = serde_json::to_string(state).unwrap();
            assert_eq!(&serde_json::from_str::<SeatState>(&json).unwrap(), state);
        });
    }

    #[test]
    fn the_form_keeps_its_keys() {
        let state: SeatState = serde_json::from_str(FIXTURE).unwrap();
        assert_eq!(state.chart(Player::Two).wrecks().len(), 1);
        let written = serde_json::to_value(&state).unwrap();
        for (key, value) in serde_json::from_str::<Value>(FIXTURE).unwrap().as_object().unwrap() {
            assert_eq!(&written[key], value, "{key}");
        }
    }

    #[test]
    fn a_state_that_cannot_be_is_refused() {
        for (path, value, cause) in [
            ("/stage", json!("over"), "don't agree"),
            ("/player", json!(null), "needs a `player`"),
            ("/volley_size", json!(99), "don't agree"),
            ("/winner", json!(1), "goes with an `ending`"),
            ("/history/2/cell", json!("A1"), "shot 3: A1 has already been fired at"),
            ("/charts/0/ships", json!([]), "player 1's fleet"),
            ("/charts/0/ships/0/position", json!("B2-B3"), "would not have given"),
        ] {
            let mut form: Value = serde_json::from_str(FIXTURE).unwrap();
            *form.pointer_mut(path).unwrap() = value;
            let error = serde_json::from_value::<SeatState>(form).unwrap_err().to_string();
            assert!(error.contains(cause), "{path}: {error}");
        }
    }
}
