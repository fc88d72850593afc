//! Defines a strategy, and measures it against two of the built-in ones.
//!
//! ```text
//! cargo run --release -p battleship-core --example own_strategy
//! ```

use battleship_core::arena::{Contest, Entrant, Schedule, Tally};
use battleship_core::strategy::{Bot, PlacerKind, Shooter, Uniform};
use battleship_core::{Cell, Rules, View};

/// Fires beside a hit if it can, and otherwise at a checkerboard, from the middle outwards.
struct Ripple;

impl Shooter for Ripple {
    fn shoot(&mut self, view: &View) -> Option<Cell> {
        let board = view.rules().board();
        let hits = view.hits();
        view.untried().into_iter().min_by_key(|&cell| {
            let is_lonely = !board.neighbors(cell).any(|neighbor| hits.contains(neighbor));
            let color = (cell.row() + cell.column()) % 2;
            let from_middle =
                cell.row().abs_diff(board.height() / 2) + cell.column().abs_diff(board.width() / 2);
            (is_lonely, color, from_middle)
        })
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let names = ["ripple", "hunt", "density"];
    let mut bots = [Bot::new(Ripple, Uniform), names[1].parse()?, names[2].parse()?];

    let entrants = names.iter().map(|name| Entrant::new(name, false)).collect();
    let fleets = PlacerKind::Uniform.into();
    let contest = Contest::bench(Rules::classic(), 1, Schedule::new(2_000)?, entrants, fleets)?;
    let results = contest.run(&mut bots)?;
    let Tally::Bench(tally) = results.tally() else { unreachable!("the contest is a bench") };

    for (name, shots) in names.iter().zip(tally.contenders()) {
        println!("{name:<8} needs {} shots", shots.mean().ok_or("no games")?);
    }
    for (rival, name) in names.iter().enumerate().skip(1) {
        println!("ripple less {name}: {}", tally.difference(0, rival).ok_or("no games")?);
    }
    Ok(())
}
