use battleship_core::{Dice, View, analysis};
use wasm_bindgen::prelude::*;

use crate::json::{Result, read, write};

#[wasm_bindgen]
pub struct LayoutSampler {
    sampler: analysis::LayoutSampler,
    dice: Dice,
}

#[wasm_bindgen]
impl LayoutSampler {
    /// The sampler as it is after `drawn` layouts.
    pub fn of(view: &str, seed: u64, drawn: usize) -> Result<Self> {
        let view: View = read(view)?;
        let mut sampler = analysis::LayoutSampler::new(&view)?;
        let mut dice = Dice::new(seed);
        for _ in 0..drawn {
            sampler.sample(&mut dice);
        }
        Ok(Self { sampler, dice })
    }

    pub fn is_uniform(&self) -> bool {
        self.sampler.is_uniform()
    }

    pub fn sample(&mut self) -> Result<String> {
        write(&self.sampler.sample(&mut self.dice))
    }
}
