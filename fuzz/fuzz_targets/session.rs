//! Any save is resumed or refused, whatever its notes say. It then plays on as its own save would.
#![no_main]

use battleship_core::session::{Move, Session, Setup, Stage};
use battleship_core::{Coin, Record};

/// Takes the plainest step that the stage allows. The ships that a save has placed may leave no room.
fn step(session: &mut Session) {
    let game = session.game();
    let action = match session.stage() {
        Stage::HandOver(_) => Move::TakeOver,
        Stage::Placing(_) if session.is_fleet_ready() => Move::Ready,
        Stage::Placing(_) => return drop(session.play(Move::Fill)),
        Stage::Toss => Move::Call(Coin::Heads),
        Stage::Aiming(_) => {
            Move::Fire(game.legal_shots().iter().take(game.volley_size()).collect())
        }
        _ => return drop(session.play_computer()),
    };
    session.play(action).unwrap();
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let is_small = |record: &Record| record.game().rules().board().area() <= 36;
    let Some(record) = text.parse().ok().filter(is_small) else { return };
    let mut session = match Session::resume(&record, Setup::new(), 1) {
        Ok(session) => session,
        Err(error) => return assert!(!error.to_string().contains(char::is_control), "{error}"),
    };
    (0..8).for_each(|_| step(&mut session));
    let saved: Record = session.record().to_string().parse().unwrap();
    let mut resumed = Session::resume(&saved, Setup::new(), 2).unwrap();
    for _ in 0..200 {
        step(&mut session);
        step(&mut resumed);
    }
    assert_eq!(resumed.game(), session.game());
    assert_eq!(session.forfeit(), resumed.forfeit());
});
