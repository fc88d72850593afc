//! Fits the weights of the `balanced` placer, and prints their logarithms.
//!
//! `cargo run --release --example self_play -- ROUNDS RULES`

use std::error::Error;

use battleship_core::Rules;
use battleship_core::tuning::SelfPlay;

const GAMES_PER_ROUND: u32 = 2_000;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let rounds: u32 = arguments.next().unwrap_or("150".into()).parse()?;
    let rules: Rules = arguments.next().unwrap_or("classic".into()).parse()?;
    let mut play = SelfPlay::new(&rules, 1);
    for round in 0..rounds {
        let rate = 0.04 * (1.0 - f64::from(round) / f64::from(rounds));
        let shots = play.round(GAMES_PER_ROUND, rate)?;
        eprintln!("round {round}: {shots:.2} shots");
    }
    println!("{play}");
    Ok(())
}
