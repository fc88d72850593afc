//! Spies, placers and the arena.

mod bench;
mod contests;
mod coverage;
mod duel;
mod learning;
mod placers;
mod plans;
mod players;
mod spies;
mod tallies;
mod tuning;

use battleship_core::Rules;
use battleship_core::arena::Schedule;
use battleship_core::strategy::Bot;

const TINY: &str = "board=3x3 fleet=2";

fn bots<const N: usize>(names: [&str; N]) -> [Bot; N] {
    names.map(|name| name.parse().unwrap())
}

fn schedule(games: u64, match_length: u64) -> Schedule {
    Schedule::new(games).unwrap().with_match_length(match_length).unwrap()
}

fn rules(text: &str) -> Rules {
    Rules::classic().with(text).unwrap()
}

/// Every preset, and boards of awkward shapes.
fn varied_rules() -> impl Iterator<Item = Rules> {
    let shapes = [
        "board=7x4 fleet=3,2,2",
        "board=4x7 fleet=3,2,2 touching=no reveal=none",
        "board=1x26 fleet=4,2",
        "board=26x26",
        "board=1x1 fleet=1",
        "board=3x3 fleet=3,3,3",
    ];
    let presets = battleship_core::Preset::ALL.iter().map(|preset| preset.rules());
    presets.chain(shapes.map(rules))
}
