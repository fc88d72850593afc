use battleship_core::Cell;
use battleship_core::session::RoomState;
use wasm_bindgen::prelude::*;

use crate::json::{Result, read, write};
use crate::session::EventForm;

#[wasm_bindgen]
pub fn room_seat(state: &str) -> Result<String> {
    write(read::<RoomState>(state)?.seat())
}

#[wasm_bindgen]
pub fn room_events(state: &str, earlier: &str) -> Result<String> {
    let state: RoomState = read(state)?;
    let events = state.events_since(&read(earlier)?).into_iter();
    let forms = events.filter_map(|event| EventForm::of(event, state.seat().rules()));
    write(&forms.collect::<Vec<_>>())
}

#[wasm_bindgen]
pub fn room_wasted_shot(state: &str, cells: &str) -> Result<String> {
    let cells: Vec<Cell> = read(cells)?;
    write(&read::<RoomState>(state)?.seat().wasted_shot(&cells))
}
