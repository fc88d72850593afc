//! Tunes the admiral's weights on the rules given, taken in turn, and prints them.
//!
//! `cargo run --release --example tune_admiral -- STEPS RULES...`

use std::error::Error;

use battleship_core::Rules;
use battleship_core::tuning::{Tuner, admiral_weights, admiral_with, mean_turns};

const GAMES_PER_TRIAL: u32 = 100;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let steps: u32 = arguments.next().unwrap_or("20000".into()).parse()?;
    let mut rules = arguments.map(|text| text.parse()).collect::<Result<Vec<Rules>, _>>()?;
    if rules.is_empty() {
        rules.push(Rules::classic());
    }
    let mut tuner = Tuner::new(admiral_weights(&rules[0]), 1);
    for (step, rules) in (0..steps).zip(rules.iter().cycle()) {
        let rate = 0.012 * (1.0 - f64::from(step) / f64::from(steps));
        tuner.step(rate, |values, seed| {
            mean_turns(&mut admiral_with(rules, values), rules, seed, GAMES_PER_TRIAL)
        })?;
    }
    for weight in tuner.weights() {
        println!("{} = {:.2}", weight.name, weight.value);
    }
    Ok(())
}
