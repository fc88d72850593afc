//! Density shots, for ships that are likelier in some positions than in others.

use battleship_core::{Cell, CellSet, Position, Ship, ShipStatus, View};

/// How many times likelier a position is for each hit that it would explain.
const PER_HIT: f64 = 50.0;

/// The bonus for the checkerboard, while a ship of two cells is sought.
const CHECKERBOARD: f64 = 1.3;

/// Each position of one ship, with its weight.
pub type Weights = Vec<(Position, f64)>;

/// The untried cell where the most weight crosses. `fleet` has the weights of each ship.
pub fn heaviest_cell(view: &View, fleet: &[Weights]) -> Option<Cell> {
    let board = view.rules().board();
    let index = |cell: Cell| cell.row() * board.width() + cell.column();
    let open = view.untried() - view.proven_water();
    let loose_hits = view.hits() - view.wreckage();
    let mut heat = vec![0.0; board.area()];
    let mut shortest = usize::MAX;
    for ((ship, status), weights) in view.status().zip(fleet) {
        if status == ShipStatus::Sunk {
            continue;
        }
        shortest = shortest.min(ship.length());
        let own_hits = hits_open_to(view, ship, loose_hits);
        let room = open | own_hits;
        let fitting = weights.iter().filter(|(it, _)| it.cells().all(|cell| room.contains(cell)));
        let mut own_heat = vec![0.0; board.area()];
        let mut total = 0.0;
        for (position, weight) in fitting {
            let hits = position.cells().filter(|&cell| own_hits.contains(cell)).count();
            if hits == 0 {
                total += weight;
            }
            let weight = weight * PER_HIT.powi(hits as i32);
            position.cells().for_each(|cell| own_heat[index(cell)] += weight);
        }
        for (heat, own) in heat.iter_mut().zip(own_heat) {
            *heat += own / total.max(1e-9);
        }
    }
    if shortest == 2 && loose_hits.is_empty() {
        for cell in sparser_colour(open) {
            heat[index(cell)] *= CHECKERBOARD;
        }
    }
    view.untried().iter().max_by(|&a, &b| heat[index(a)].total_cmp(&heat[index(b)]))
}

/// Those of `hits` that no report gave to another ship.
fn hits_open_to(view: &View, ship: &Ship, hits: CellSet) -> CellSet {
    let named = |cell| view.effect_at(cell)?.ship();
    hits.iter().filter(|&cell| named(cell).is_none_or(|id| id == ship.id())).collect()
}

fn sparser_colour(cells: CellSet) -> CellSet {
    let black: CellSet =
        cells.iter().filter(|cell| (cell.row() + cell.column()) % 2 == 0).collect();
    if 2 * black.len() <= cells.len() { black } else { cells - black }
}
