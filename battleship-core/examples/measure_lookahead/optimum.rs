//! The best play there is, by trying every shot in every position. Only tiny boards allow it.

use std::collections::HashMap;

use battleship_core::{Cell, Layout, Position, Reveal, Rules};

use crate::Result;

const MOST_SHIPS: usize = 4;

/// The most positions to keep, before giving up.
const MOST_POSITIONS: usize = 5_000_000;

/// The cells of each ship that have not been hit, a bit for each.
type Fleet = [u32; MOST_SHIPS];

/// The fewest shots that any shooter can need, on average over `layouts`.
pub fn mean_shots(rules: &Rules, layouts: &[Layout]) -> Result<f64> {
    let board = rules.board();
    if board.area() > 32 || rules.ships().len() > MOST_SHIPS {
        return Err("the optimum is for up to 32 cells and 4 ships".into());
    }
    let bit = |cell: Cell| 1_u32 << (cell.row() * board.width() + cell.column());
    let bits = |position: &Position| position.cells().map(bit).sum();
    let fleet = |layout: &Layout| -> Fleet {
        std::array::from_fn(|ship| layout.positions().get(ship).map_or(0, bits))
    };
    let mut solver = Solver { reveal: rules.reveal(), floors: HashMap::new() };
    let misses = solver.misses(layouts.iter().map(fleet).collect(), usize::MAX)?;
    Ok((misses + rules.fleet_cells() * layouts.len()) as f64 / layouts.len() as f64)
}

struct Solver {
    reveal: Reveal,
    /// For some fleets, a number that their misses can't be below, and whether it is reached.
    floors: HashMap<Vec<Fleet>, (usize, bool)>,
}

impl Solver {
    /// The fewest misses against all `fleets` together. If that is `enough` or more, it may be any
    /// number from `enough` up to it.
    fn misses(&mut self, mut fleets: Vec<Fleet>, enough: usize) -> Result<usize> {
        if fleets.len() < 2 {
            return Ok(0);
        }
        fleets.sort_unstable();
        match self.floors.get(&fleets) {
            Some(&(floor, is_reached)) if is_reached || floor >= enough => return Ok(floor),
            _ if self.floors.len() > MOST_POSITIONS => return Err("too many positions".into()),
            _ => {}
        }
        let shots = shots_to_try(&fleets);
        let floor = least_misses(fleets.len(), &shots);
        if floor >= enough {
            return Ok(floor);
        }
        let mut best = if shots.is_empty() { 0 } else { enough };
        for (mut misses, target) in shots {
            for group in self.outcomes(&fleets, target) {
                if misses < best {
                    misses += self.misses(group, best - misses)?;
                }
            }
            best = best.min(misses);
        }
        self.floors.insert(fleets, (best, best < enough));
        Ok(best)
    }

    /// The fleets after a shot at `target`, grouped by what is told.
    fn outcomes(&self, fleets: &[Fleet], target: u32) -> Vec<Vec<Fleet>> {
        let mut groups = vec![Vec::new(); 1 + 2 * MOST_SHIPS];
        for fleet in fleets {
            let told = fleet.iter().position(|ship| ship & target != 0).map_or(0, |ship| {
                match (self.reveal, fleet[ship] == target) {
                    (Reveal::Hit | Reveal::Sunk, true) => 2 + 2 * ship,
                    (Reveal::Hit, false) => 1 + 2 * ship,
                    (Reveal::Sinking, true) => 2,
                    _ => 1,
                }
            });
            groups[told].push(fleet.map(|ship| ship & !target));
        }
        groups
    }
}

/// The misses before a first hit, if the likeliest `shots` never hit the same of so many fleets.
fn least_misses(fleets: usize, shots: &[(usize, u32)]) -> usize {
    let mut unhit = fleets;
    let mut misses = 0;
    for (missed, _) in shots {
        unhit = unhit.saturating_sub(fleets - missed);
        misses += unhit;
    }
    misses
}

/// The fleets that each shot would miss, and its cell, from the likeliest.
fn shots_to_try(fleets: &[Fleet]) -> Vec<(usize, u32)> {
    let missed = |target: u32| {
        fleets.iter().filter(|fleet| fleet.iter().all(|ship| ship & target == 0)).count()
    };
    let mut shots: Vec<_> = (0..32).map(|cell| (missed(1 << cell), 1 << cell)).collect();
    shots.retain(|&(missed, _)| missed < fleets.len());
    shots.sort_unstable();
    // A sure hit must be made some time, and nothing is lost by making it now.
    if let Some((0, _)) = shots.first() {
        shots.truncate(1);
    }
    shots
}
