//! Any stored room is restored or refused, whatever its notes say. It then plays on, and is the same
//! after each move as its own stored form.
#![no_main]

use std::time::Duration;

use battleship_core::session::{Move, Room, RoomState, Stage};
use battleship_core::{Coin, Player, Record};

fn plainest_move(state: &RoomState) -> Move {
    let seat = state.seat();
    match seat.stage() {
        Stage::Placing(_) if seat.is_fleet_ready() => Move::Ready,
        Stage::Toss => Move::Call(Coin::Heads),
        Stage::Aiming(player) => {
            Move::Fire(seat.view(player).untried().iter().take(seat.volley_size()).collect())
        }
        _ => Move::Fill,
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let is_small = |record: &Record| record.game().rules().board().area() <= 25;
    let Some(record) = text.parse().ok().filter(is_small) else { return };
    let Ok(mut room) = Room::restore(&record) else { return };
    let _ = room.join("Bo", Duration::ZERO);
    for (player, seconds) in Player::ALL.into_iter().cycle().zip(0..12) {
        let now = Duration::from_secs(seconds);
        let _ = room.play(player, plainest_move(&room.state(Some(player), now)), now);

        let state = room.state(Some(player), now);
        let restored = Room::restore(&room.save().to_string().parse().unwrap()).unwrap();
        assert_eq!(restored.state(Some(player), now), state);
        let json = serde_json::to_vec(&state).unwrap();
        assert_eq!(serde_json::from_slice::<RoomState>(&json).unwrap(), state);
    }
    if room.ask_rematch(Player::One).is_ok() {
        let _ = room.rematch(1, Duration::ZERO);
    }
});
