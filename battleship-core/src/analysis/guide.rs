//! Heuristics that guide the particles: about how many layouts a partial one leads to. A poor
//! guess adds variance to an estimate, but no bias.

use alloc::vec;
use alloc::vec::Vec;

use super::cost::Work;
use super::places::{Place, Places};
use crate::bitboard::{Axis, Bits};
use crate::clues::{Clues, Unresolved};
use crate::vocabulary::{Ship, ShipId};

/// One step of a run, in which every particle gets a ship through one hit.
pub(super) struct Round<B> {
    pub(super) hit: usize,
    /// The places through it that miss the hits of earlier rounds, each with its chance.
    pub(super) places: Vec<(Place<B>, f64)>,
    /// For each ship, the chance that its place is left to a later round.
    pub(super) later: [f64; Ship::MAX_IN_FLEET],
}

/// A round for each hit. The one with the fewest places left comes next, so that a partial layout
/// which leads nowhere is found out soon.
pub(super) fn rounds<B: Bits>(clues: &Clues<B>, places: &Places<B>, budget: Work) -> Vec<Round<B>> {
    let chances = chances(clues, &places.all, budget);
    let mut left: Vec<_> = places.all.iter().copied().zip(chances).collect();
    let mut places_through = vec![0; clues.grid.board.area()];
    for cell in places.all.iter().flat_map(|place| place.cells.indices()) {
        places_through[cell] += 1;
    }
    let mut hits = clues.hits;
    let mut rounds = Vec::new();
    while let Some(hit) = hits.indices().min_by_key(|&hit| places_through[hit]) {
        hits = hits & !B::bit(hit);
        let places: Vec<_> = left.extract_if(.., |(place, _)| place.cells.has(hit)).collect();
        for cell in places.iter().flat_map(|(place, _)| place.cells.indices()) {
            places_through[cell] -= 1;
        }
        // Never zero, so that it can be divided by.
        let mut later = [1e-9; Ship::MAX_IN_FLEET];
        for (place, chance) in &left {
            later[place.first_ship().index()] += chance;
        }
        for ship in clues.root().ships() {
            later[ship.index()] = later[ShipId::first_of(clues.stand_ins(ship)).index()];
        }
        rounds.push(Round { hit, places, later });
    }
    rounds
}

/// The chance of each place, if ships lay independently and yet covered each hit once on average,
/// and no other cell more. Each cell has a factor, found by iterative proportional fitting.
fn chances<B: Bits>(clues: &Clues<B>, places: &[Place<B>], budget: Work) -> Vec<f64> {
    const MOST_PASSES: Work = 300;
    let cells: Vec<Vec<usize>> = places.iter().map(|it| it.cells.indices().collect()).collect();
    let cost = cells.iter().map(Vec::len).sum::<usize>() as Work / 2 + 1;
    let longest = cells.iter().map(Vec::len).max().unwrap_or(1) as f64;
    let mut factors = vec![1.0; clues.grid.board.area()];
    let mut chances = vec![0.0; places.len()];
    for _ in 0..(budget / cost).clamp(1, MOST_PASSES) {
        let mut totals = [0.0; Ship::MAX_IN_FLEET];
        for ((place, cells), chance) in places.iter().zip(&cells).zip(&mut chances) {
            *chance = cells.iter().map(|&cell| factors[cell]).product();
            totals[place.first_ship().index()] += *chance;
        }
        let mut covering = vec![1e-9; factors.len()];
        for ((place, cells), chance) in places.iter().zip(&cells).zip(&mut chances) {
            *chance /= totals[place.first_ship().index()];
            let ships = *chance * f64::from(place.ships.count_ones());
            for &cell in cells {
                covering[cell] += ships;
            }
        }
        let mut is_settled = true;
        for (cell, (factor, covering)) in factors.iter_mut().zip(covering).enumerate() {
            // A place's chance is the product of several factors, so the step is damped.
            let fitted = *factor * libm::pow(covering, -1.0 / longest);
            let fitted = fitted.clamp(1e-3, if clues.hits.has(cell) { 1e4 } else { 1.0 });
            is_settled &= (fitted / *factor - 1.0).abs() < 0.01 / longest;
            *factor = fitted;
        }
        if is_settled {
            break;
        }
    }
    chances
}

/// About how many ways there are to place the ships of `node`, which has no loose hit. It is zero
/// only if there is none.
pub(super) fn ways_to_finish<B: Bits>(clues: &Clues<B>, node: Unresolved<B>) -> f64 {
    let grid = &clues.grid;
    let gap = clues.rules.gap();
    let lengths = node.ships().map(|ship| clues.length(ship));
    let rooms = grid.rooms(node.unknown, lengths.clone().fold(0, |set, length| set | 1 << length));
    // The ways if ships could overlap, the cells that they need, and the cells that they could use.
    let ways: f64 = lengths.clone().map(|length| f64::from(rooms[length])).product();
    let ship_cells: usize = lengths.sum();
    let shortest = clues.shortest(node);
    let reach = |axis| grid.covered(grid.starts(node.unknown, shortest, axis), shortest, axis);
    let usable = reach(Axis::Across) | reach(Axis::Down);
    let ships = f64::from(node.afloat.count_ones());
    let mut area = usable.count();
    if ship_cells > area {
        return 0.0;
    }
    if ships < 2.0 {
        return ways;
    }
    if gap > 0 {
        // Each ship takes in the water to its right and below it, and so does each run of cells.
        let joined = |axis| (usable & usable.back(grid.step(axis))).count();
        area += 2 * area + 1 - joined(Axis::Across) - joined(Axis::Down);
    }
    // The chance that none clash, as if each were dropped on what the earlier ones left.
    let long = ship_cells as f64 / ships + gap as f64;
    let short = 1.0 + gap as f64;
    let side_by_side = (2.0 * long - 1.0) * (2.0 * short - 1.0);
    let crosswise = (long + short - 1.0) * (long + short - 1.0);
    let clashing = f64::midpoint(side_by_side, crosswise);
    let filled = (ships * long * short / area as f64).min(0.999);
    let crowding = 1.0 + (1.0 - filled) * libm::log(1.0 - filled) / filled;
    ways * libm::exp(-(ships - 1.0) * clashing / (long * short) * crowding)
}
