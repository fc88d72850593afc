use battleship_core::session::Chart;
use battleship_core::{Perspective, Spectator, View};
use wasm_bindgen::prelude::*;

use crate::json::{Result, read, write};

#[wasm_bindgen]
pub fn chart_of_view(view: &str) -> Result<String> {
    let view: View = read(view)?;
    write(&Chart::of_view(&view))
}

#[wasm_bindgen]
pub fn chart_of_perspective(seen: &str, owner: &str) -> Result<String> {
    let seen: Perspective = read(seen)?;
    write(&Chart::of_perspective(&seen, read(owner)?))
}

#[wasm_bindgen]
pub fn chart_of_spectator(seen: &str, owner: &str) -> Result<String> {
    let seen: Spectator = read(seen)?;
    write(&Chart::of_spectator(&seen, read(owner)?))
}
