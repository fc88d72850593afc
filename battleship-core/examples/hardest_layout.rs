//! Climbs from several random layouts to those that cost a shooter most in a first game.
//!
//! `cargo run --release --example hardest_layout -- SHOOTER CLIMBS RULES`

use std::error::Error;

use battleship_core::Rules;
use battleship_core::strategy::ShooterKind;
use battleship_core::tuning::{hardest_layout, mean_turns_against};

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let mut shooter = arguments.next().unwrap_or("learner".into()).parse::<ShooterKind>()?.build(0);
    let climbs: u64 = arguments.next().map_or(Ok(6), |climbs| climbs.parse())?;
    let rules: Rules = arguments.next().unwrap_or("classic".into()).parse()?;
    for climb in 0..climbs {
        let layout = hardest_layout(&mut shooter, &rules, climb, 2_000, 96)?;
        let fresh =
            (0..2_000).map(|seed| mean_turns_against(&mut shooter, &rules, &layout, seed, 1));
        let shots = fresh.collect::<Result<Vec<f64>, _>>()?;
        let (count, mean) = (shots.len() as f64, shots.iter().sum::<f64>() / shots.len() as f64);
        let variance = shots.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / (count - 1.0);
        println!("{mean:.2} ± {:.2}  {layout}", (variance / count).sqrt());
    }
    Ok(())
}
