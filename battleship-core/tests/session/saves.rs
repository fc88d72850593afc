use battleship_core::session::{Move, Seat, Session, Setup, Stage};
use battleship_core::{Game, Level, Player, Record};

use crate::{after, against, cell, finished};

fn reopened(session: &Session) -> Session {
    Session::resume(&session.record().to_string().parse().unwrap(), Setup::new(), 99).unwrap()
}

#[test]
fn a_resumed_rematch_goes_on_as_the_unbroken_one() {
    for (level, rules) in Level::ALL.iter().flat_map(|it| [(it, "classic"), (it, "skirmish")]) {
        for steps in [1, 30] {
            let mut session = finished(against(level.name(), rules));
            session.rematch().unwrap();
            session.rename(Player::One, "Ada #1");
            let session = after(steps, session);
            let resumed = reopened(&session);
            assert_eq!(resumed.opponent().unwrap().name(), level.name());
            assert_eq!(finished(resumed).record(), finished(session).record());
        }
    }
}

#[test]
fn the_setup_overrides_the_notes() {
    let record = after(9, against("hard", "classic")).record();
    let setup = Setup::new().against(Seat::Computer("random".into())).seed(3);
    let session = Session::resume(&record, setup, 99).unwrap();
    assert_eq!((session.opponent().unwrap().name(), session.seed()), ("random", 3));
}

#[test]
fn a_session_continues_only_its_own_past() {
    let at = |steps| after(steps, against("hunt", "classic"));
    assert!([0, 1, 2, 8].iter().all(|&steps| at(8).continues(&at(steps).record())));
    assert!(!at(6).continues(&at(8).record()));

    let changes = [(6, Move::Fire(vec![cell("J10")])), (1, Move::Fill), (6, Move::Resign)];
    for (steps, change) in changes {
        let mut other = at(steps);
        other.play(change).unwrap();
        assert!(!at(8).continues(&other.record()));
    }
    assert!(!at(8).continues(&against("hunt", "standard").record()));
}

#[test]
fn a_finished_game_opens_even_if_its_fleet_could_never_be_placed() {
    let mut game = Game::new("board=6x6 fleet=4,4,4,4,4,4,4,4,4".parse().unwrap(), 1);
    game.resign(Player::One).unwrap();
    let session = Session::resume(&Record::new(game), Setup::new().against(Seat::Person), 0);
    assert_eq!(session.unwrap().game().winner(), Some(Player::Two));
}

#[test]
fn a_forfeit_that_is_only_a_note_ends_the_resumed_game() {
    let mut record = after(4, against("hunt", "classic")).record();
    record.set_note("forfeit", "player 2 (stall): no answer");
    let session = Session::resume(&record, Setup::new(), 0).unwrap();
    assert_eq!(
        (session.game().winner(), session.forfeit()),
        (Some(Player::One), Some("no answer"))
    );
}

#[test]
fn ready_survives_a_save() {
    for (opponent, rules, steps, stage) in [
        ("easy", "skirmish", 1, Stage::Placing(Player::One)),
        ("easy", "skirmish", 2, Stage::Toss),
        ("person", "skirmish", 2, Stage::HandOver(Player::One)),
        ("person", "skirmish", 3, Stage::HandOver(Player::Two)),
        ("person", "skirmish", 5, Stage::HandOver(Player::Two)),
        ("person", "skirmish", 6, Stage::Toss),
    ] {
        let session = after(steps, against(opponent, rules));
        assert_eq!(reopened(&session).stage(), stage, "{opponent} after {steps}");
        assert_eq!(finished(reopened(&session)).game(), finished(session).game());
    }
}

#[test]
fn nobody_is_ready_with_a_ship_to_place() {
    let mut record = against("hunt", "classic").record();
    record.set_note("ready", "1 2");
    let session = Session::resume(&record, Setup::new(), 0).unwrap();
    assert_eq!(session.stage(), Stage::Placing(Player::One));
}
