use battleship_core::session;
use wasm_bindgen::prelude::*;

use crate::json::{Result, write};

#[wasm_bindgen]
pub struct Replay(session::Replay);

#[wasm_bindgen]
impl Replay {
    pub fn parse(record: &str) -> Result<Self> {
        Ok(Self(session::Replay::new(&record.parse()?)))
    }

    pub fn shots(&self) -> usize {
        self.0.shots()
    }

    pub fn after(&self, shots: usize) -> Result<String> {
        write(&self.0.after(shots))
    }

    pub fn known_at(&self, index: usize) -> Result<String> {
        write(&self.0.known_at(index))
    }
}
