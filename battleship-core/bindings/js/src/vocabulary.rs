//! Cells, rules and the lists of what is built in.

use battleship_core::review::Grade;
use battleship_core::strategy::{Level, PlacerKind, ShooterKind, Spy};
use battleship_core::{Cell, Coordinates, Position, Preset, session};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::json::{Result, read, read_rules, write};

#[wasm_bindgen]
pub fn catalog() -> String {
    macro_rules! entries {
        ($kind:ty) => {
            <$kind>::ALL
                .iter()
                .map(|it| json!({ "name": it.name(), "description": it.description() }))
                .collect::<Vec<_>>()
        };
    }
    let catalog = json!({
        "presets": entries!(Preset),
        "levels": entries!(Level),
        "shooters": entries!(ShooterKind),
        "spies": entries!(Spy),
        "placers": entries!(PlacerKind),
        "grades": entries!(Grade),
        "coordinates": entries!(Coordinates),
    });
    catalog.to_string()
}

#[wasm_bindgen]
pub fn describe_opponent(name: &str, preset: &str) -> Result<String> {
    let (description, peeks) = session::describe(name, preset.parse()?)?;
    write(&json!({ "description": description, "peeks": peeks }))
}

#[wasm_bindgen]
pub fn rules(rules: &str) -> Result<String> {
    write(&read_rules(rules)?)
}

#[wasm_bindgen]
pub fn change_rules(rules: &str, changes: &str) -> Result<String> {
    write(&read_rules(rules)?.with(changes)?)
}

#[wasm_bindgen]
pub fn rules_text(rules: &str) -> Result<String> {
    Ok(read_rules(rules)?.to_string())
}

#[wasm_bindgen]
pub fn rules_in_words(rules: &str) -> Result<String> {
    write(&session::rules_in_words(&read_rules(rules)?))
}

#[wasm_bindgen]
pub fn first_volley_size(rules: &str) -> Result<usize> {
    Ok(read_rules(rules)?.first_volley_size())
}

#[wasm_bindgen]
pub fn preset_of(rules: &str) -> Result<String> {
    write(&read_rules(rules)?.preset())
}

#[wasm_bindgen]
pub fn cell_at(row: usize, column: usize) -> Result<String> {
    let cell = Cell::new(row, column).ok_or_else(|| JsError::new("no board has such a cell"))?;
    Ok(cell.to_string())
}

#[wasm_bindgen]
pub fn locate(cell: &str) -> Result<String> {
    let cell: Cell = read(cell)?;
    write(&json!({ "row": cell.row(), "column": cell.column() }))
}

#[wasm_bindgen]
pub fn cells_of(position: &str) -> Result<String> {
    write(&read::<Position>(position)?.cells().collect::<Vec<_>>())
}
