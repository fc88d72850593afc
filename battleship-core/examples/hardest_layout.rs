//! Climbs from several random layouts to those that cost a shooter most in a first game.
//!
//! `cargo run --release --example hardest_layout -- SHOOTER CLIMBS RULES`

use std::error::Error;

use battleship_core::Rules;
use battleship_core::strategy::ShooterKind;
use battleship_core::tuning::{hardest_layout, mean_turns_against};

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let kind: ShooterKind = arguments.next().unwrap_or("learner".into()).parse()?;
    let climbs: u64 = arguments.next().unwrap_or("6".into()).parse()?;
    let rules: Rules = arguments.next().unwrap_or("classic".into()).parse()?;
    let mut shooter = kind.build(0);
    for climb in 0..climbs {
        let layout = hardest_layout(&mut shooter, &rules, climb, 2_000, 96)?;
        // The layout was picked for the games of the climb, so it is measured on fresh ones.
        let mut shots = Vec::new();
        for seed in 0..2_000 {
            shots.push(mean_turns_against(&mut shooter, &rules, &layout, seed, 1)?);
        }
        let count = shots.len() as f64;
        let mean = shots.iter().sum::<f64>() / count;
        let variance = shots.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / (count - 1.0);
        println!("{mean:.2} ± {:.2}  {layout}", (variance / count).sqrt());
    }
    Ok(())
}
