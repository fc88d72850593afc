//! The ways in which people name cells.

use battleship_core::{Cell, Coordinates};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::json::{Result, read, write};

#[wasm_bindgen]
pub fn name_cell(cell: &str, coordinates: &str) -> Result<String> {
    let coordinates: Coordinates = coordinates.parse()?;
    Ok(coordinates.name_of(read(cell)?))
}

#[wasm_bindgen]
pub fn read_cell(text: &str, coordinates: &str) -> Result<String> {
    let coordinates: Coordinates = coordinates.parse()?;
    Ok(coordinates.read_cell(text)?.to_string())
}

#[wasm_bindgen]
pub fn rename_cells(text: &str, coordinates: &str) -> Result<String> {
    let coordinates: Coordinates = coordinates.parse()?;
    Ok(coordinates.rename_cells(text))
}

#[wasm_bindgen]
pub fn labels_of(cell: &str, coordinates: &str) -> Result<String> {
    let coordinates: Coordinates = coordinates.parse()?;
    let cell: Cell = read(cell)?;
    write(&json!({ "row": coordinates.row_label(cell), "column": coordinates.column_label(cell) }))
}
