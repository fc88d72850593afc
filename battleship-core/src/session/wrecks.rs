//! Where the reports prove that sunk ships lie.

use alloc::vec::Vec;

use crate::bitboard::{Bits, Wide};
use crate::clues::{Clues, Unresolved};
use crate::game::View;
use crate::vocabulary::{Position, ShipId};

/// The most nodes that are searched to rule out one place. Past that, the place stays possible.
const MOST_NODES: usize = 500;

/// A sunk ship whose place is certain, so that its hull can be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Wreck {
    pub(super) position: Position,
    pub(super) ship: Option<ShipId>,
}

impl Wreck {
    /// Where it lies.
    pub const fn position(self) -> Position {
        self.position
    }

    /// Which ship it is, unless the fleet is hidden and its sinking named none.
    pub const fn ship(self) -> Option<ShipId> {
        self.ship
    }
}

/// The sinkings of `view` that only one place can explain, in the order told.
pub(super) fn proven(view: &View) -> Vec<Wreck> {
    if view.sinkings() == 0 {
        return Vec::new();
    }
    let clues = Clues::<Wide>::of(view.rules(), view.reports());
    let mut wrecks = Vec::new();
    for report in view.reports().iter().filter(|report| report.effect().is_sinking()) {
        let sinking = view.board().index(report.cell());
        let mut places = clues.wrecks.clone();
        places.retain(|place| place.sinking == sinking);
        if places.len() > 1 {
            places.retain(|place| {
                let mut nodes_left = MOST_NODES;
                may_have_ship_on(&clues, place.cells, clues.root(), &mut nodes_left)
            });
        }
        if let [place] = places[..] {
            let position = clues.grid.position(place.cells, clues.length(place.ship));
            wrecks.push(Wreck { position, ship: report.effect().ship() });
        }
    }
    wrecks
}

/// False only if no layout below `node` has one ship on just `cells`, which are all hits.
fn may_have_ship_on(
    clues: &Clues<Wide>,
    cells: Wide,
    node: Unresolved<Wide>,
    nodes_left: &mut usize,
) -> bool {
    if *nodes_left == 0 {
        return true;
    }
    *nodes_left -= 1;
    let mut is_possible = node.afloat == 0 && clues.is_explained(node);
    clues.steps(node, |step| {
        let is_allowed = step.cells == cells || !step.cells.meets(cells);
        if is_allowed && !is_possible {
            is_possible = may_have_ship_on(clues, cells, clues.after(node, step), nodes_left);
        }
    });
    is_possible
}
