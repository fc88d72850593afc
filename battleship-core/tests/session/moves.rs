use battleship_core::session::{Event, Move, Session};
use battleship_core::{FireError, Player, ShipId};

use crate::{after, against, cell, finished};

#[test]
fn ships_are_taken_back_one_at_a_time_or_all_at_once() {
    let next = |session: &Session| session.next_ship().map(|ship| ship.name().to_owned());
    let mut session = against("hunt", "classic");
    session
        .play(Move::PlaceFleet(Box::new("A1-A5 B1-B4 C1-C3 D1-D3 E1-E2".parse().unwrap())))
        .unwrap();
    assert_eq!(session.play(Move::Fire(vec![cell("A1")])), Err(FireError::NotStarted.into()));

    let cruiser = ShipId::new(2).unwrap();
    session.play(Move::Remove(cruiser)).unwrap();
    assert_eq!(next(&session).as_deref(), Some("cruiser"));
    session.play(Move::Place(cruiser, "J1-J3".parse().unwrap())).unwrap();
    assert!(session.is_fleet_ready());
    session.play(Move::Clear).unwrap();
    assert_eq!(session.game().unplaced(Player::One).count(), 5);
}

#[test]
fn an_event_holds_the_shots_of_one_volley() {
    let mut session = after(2, against("hunt", "classic turn=shots:2 volley=yes"));
    let own = session.play(Move::Fire(vec![cell("A1"), cell("J10")])).unwrap();
    let events = [own, session.play_computer(), session.play_computer()];
    let shots: Vec<_> = session.game().history().collect();
    let volley = |at: usize| Some(Event::Fired(shots[at..at + 2].to_vec()));
    assert_eq!(events, [volley(0), volley(2), None]);
}

#[test]
fn a_shot_that_is_called_early_must_be_on_the_board() {
    let session = against("hunt", "classic");
    assert_eq!(session.check_early_shots(&[cell("J10")]), Ok(()));
    let error = session.check_early_shots(&[cell("A1"), cell("K1")]).unwrap_err();
    assert_eq!(error, FireError::OffBoard { cell: cell("K1"), board: session.rules().board() });
}

#[test]
fn a_shot_at_proven_water_is_wasted_only_while_there_is_a_better_one() {
    let mut session = after(1, against("person", "solo board=5x1 fleet=1,1 touching=no"));
    let fleet = Move::PlaceFleet(Box::new("A1 A4".parse().unwrap()));
    for action in [fleet, Move::Ready, Move::TakeOver, Move::Fire(vec![cell("A1")])] {
        session.play(action).unwrap();
    }
    let wasted = |cells: &str| session.wasted_shot(&cells.split(' ').map(cell).collect::<Vec<_>>());
    assert_eq!(wasted("A3 A2"), Some(cell("A2")));
    assert_eq!([wasted("A3"), wasted("A2 A3 A4 A5")], [None, None]);
}

#[test]
fn leaving_loses_a_battle_only_while_one_is_on() {
    let is_on = |steps, rules| after(steps, against("hunt", rules)).is_mid_battle();
    assert_eq!([1, 2, 3].map(|steps| is_on(steps, "classic")), [false, true, true]);
    assert_eq!([0, 1].map(|steps| is_on(steps, "solo")), [false, true]);
    assert!(!finished(against("hunt", "classic")).is_mid_battle());
}
