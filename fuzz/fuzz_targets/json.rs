//! Whatever is read from JSON is valid: it reads back, and a game has a record that does too.
#![no_main]

use std::fmt::Debug;

use battleship_core::session::{NamedMove, RoomState, SeatState};
use battleship_core::{
    FillError, FireError, Game, Layout, NamedReport, Perspective, Player, Report, Rules, Spectator,
    View,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

fn reads_back<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    let json = serde_json::to_vec(value).unwrap();
    assert_eq!(&serde_json::from_slice::<T>(&json).unwrap(), value);
}

fn read<T: Serialize + DeserializeOwned + PartialEq + Debug>(json: &[u8]) -> Option<T> {
    serde_json::from_slice(json).ok().inspect(reads_back)
}

libfuzzer_sys::fuzz_target!(|json: &[u8]| {
    read::<Rules>(json);
    read::<Layout>(json);
    read::<Report>(json);
    read::<NamedReport>(json);
    read::<View>(json);
    read::<Perspective>(json);
    read::<Spectator>(json);
    read::<SeatState>(json);
    if let Some(state) = read::<RoomState>(json) {
        assert!(state.events_since(&state).is_empty());
    }
    if let Ok(named) = serde_json::from_slice::<NamedMove>(json)
        && let Ok(action) = named.resolve(&Rules::classic())
    {
        let json = serde_json::to_vec(&action.clone().named(&Rules::classic())).unwrap();
        let named: NamedMove = serde_json::from_slice(&json).unwrap();
        assert_eq!(named.resolve(&Rules::classic()), Ok(action));
    }
    read::<FillError>(json);
    read::<FireError>(json);
    if let Some(game) = read::<Game>(json) {
        reads_back(&game.spectator());
        reads_back(&Player::ALL.map(|player| game.perspective(player)));
        assert_eq!(game.to_string().parse(), Ok(game));
    }
});
