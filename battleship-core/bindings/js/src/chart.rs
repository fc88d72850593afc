use battleship_core::session::{Chart, Mark};
use battleship_core::{NamedReport, Player, Position, ShipStatus, View};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::json::{Result, read, write};

#[derive(Serialize)]
pub struct ChartForm {
    owner: Player,
    covered: bool,
    marks: Vec<Vec<&'static str>>,
    ships: Vec<ShipForm>,
    reports: Vec<NamedReport>,
    sinkings: usize,
}

#[derive(Serialize)]
struct ShipForm {
    name: String,
    length: usize,
    position: Option<Position>,
    sunk: Option<bool>,
    remaining: Option<usize>,
}

impl ChartForm {
    /// `shots` is the view of the player who fires at this board.
    pub fn new(chart: &Chart<'_>, shots: &View) -> Self {
        let board = chart.board();
        let marks: Vec<_> = board.cells().iter().map(|cell| word(chart.mark(cell))).collect();
        let ships = chart.fleet().map(|(ship, status)| ShipForm {
            name: ship.name().into(),
            length: ship.length(),
            position: chart.position(ship.id()),
            sunk: (status != ShipStatus::Unknown).then_some(status == ShipStatus::Sunk),
            remaining: match status {
                ShipStatus::Remaining(cells) => Some(cells),
                ShipStatus::Sunk => Some(0),
                ShipStatus::Afloat | ShipStatus::Unknown => None,
            },
        });
        Self {
            owner: chart.owner(),
            covered: chart.is_covered(),
            marks: marks.chunks(board.width()).map(Vec::from).collect(),
            ships: ships.collect(),
            reports: shots.reports().iter().map(|it| it.named(shots.rules())).collect(),
            sinkings: shots.sinkings(),
        }
    }
}

fn word(mark: Mark) -> &'static str {
    match mark {
        Mark::ProvenWater => "proven-water",
        Mark::Miss => "miss",
        Mark::Hit => "hit",
        Mark::Ship(_) => "ship",
        Mark::Damaged(_) => "damaged",
        Mark::Sunk => "sunk",
        _ => "water",
    }
}

#[wasm_bindgen]
pub fn chart_of_view(view: &str) -> Result<String> {
    let view: View = read(view)?;
    write(&ChartForm::new(&Chart::of_view(&view), &view))
}

#[wasm_bindgen]
pub fn chart_of_perspective(seen: &str, owner: &str) -> Result<String> {
    let (seen, owner): (battleship_core::Perspective, Player) = (read(seen)?, read(owner)?);
    let shots = if owner == seen.player() { seen.incoming() } else { seen.view() };
    write(&ChartForm::new(&Chart::of_perspective(&seen, owner), shots))
}

#[wasm_bindgen]
pub fn chart_of_spectator(seen: &str, owner: &str) -> Result<String> {
    let (seen, owner): (battleship_core::Spectator, Player) = (read(seen)?, read(owner)?);
    write(&ChartForm::new(&Chart::of_spectator(&seen, owner), seen.view(owner.opponent())))
}
