//! The game loop, as a frontend drives it.

mod charts;
mod memories;
mod moves;
mod opponents;
mod profiles;
mod replays;
mod rooms;
mod saves;
mod stages;
mod states;
mod wrecks;

use battleship_core::session::{Move, Seat, Session, Setup, Stage};
use battleship_core::{Cell, Coin};

fn against(opponent: &str, rules: &str) -> Session {
    let seat = if opponent == "person" { Seat::Person } else { Seat::Computer(opponent.into()) };
    Session::new(rules.parse().unwrap(), Setup::new().against(seat), 7).unwrap()
}

fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

/// Takes the plainest step that the stage allows. Returns whether there was one.
fn step(session: &mut Session) -> bool {
    let action = match session.stage() {
        Stage::HandOver(_) => Move::TakeOver,
        Stage::Placing(_) if session.is_fleet_ready() => Move::Ready,
        Stage::Placing(_) => Move::Fill,
        Stage::Toss => Move::Call(Coin::Tails),
        Stage::Aiming(_) => Move::Fire(
            session.game().legal_shots().iter().take(session.game().volley_size()).collect(),
        ),
        _ => return session.play_computer().is_some(),
    };
    session.play(action).unwrap();
    true
}

fn after(steps: usize, mut session: Session) -> Session {
    (0..steps).for_each(|_| _ = step(&mut session));
    session
}

fn finished(mut session: Session) -> Session {
    while step(&mut session) {}
    session
}
