//! Where the sunk ships may lie, and which they are where no report names them.

use super::{Clues, Unresolved, Wreck};
use crate::bitboard::Bits;
use crate::vocabulary::ShipId;

impl<B: Bits> Clues<B> {
    pub(super) fn add_wreck(&mut self, ship: ShipId, last_cell: B) {
        self.list_wrecks(ship, last_cell);
        self.unresolved.afloat &= !ship.bit();
        self.settle_wrecks();
    }

    pub(super) fn add_unnamed_wreck(&mut self, last_cell: B) {
        for ship in self.unresolved.ships() {
            if self.twins(ship) & (ship.bit() - 1) == 0 {
                let first = self.stand_ins(ship).trailing_zeros() as usize;
                self.list_wrecks(ShipId::at(first), last_cell);
            }
        }
        self.settle_wrecks();
    }

    fn list_wrecks(&mut self, ship: ShipId, last_cell: B) {
        // Order is evidence: its other cells are among the hits so far, not any that come later.
        let own_hits = self.hits_open_to(ship, self.unresolved);
        for cells in self.grid.ships_through(last_cell, own_hits, self.length(ship)) {
            if self.keeps_clear_of_other_hits(cells) {
                self.wrecks.push(Wreck { ship, cells, sinking: last_cell.lowest() });
            }
        }
        self.sinkings = self.sinkings | last_cell;
    }

    /// The places of each sinking in turn.
    fn wrecks_by_sinking(&self) -> impl Iterator<Item = &[Wreck<B>]> {
        self.wrecks.chunk_by(|a, b| a.sinking == b.sinking)
    }

    /// Rules out places that cross the certain cells of another wreck, until none is left to.
    fn settle_wrecks(&mut self) {
        let mut index = 0;
        let mut settled = self.sinkings;
        while let Some(places) = self.wrecks[index..].chunk_by(|a, b| a.sinking == b.sinking).next()
        {
            let sinking = places[0].sinking;
            let certain = places.iter().fold(self.hits, |certain, place| certain & place.cells);
            settled = settled | certain;
            index += places.len();
            let before = self.wrecks.len();
            self.wrecks.retain(|other| other.sinking == sinking || !other.cells.meets(certain));
            if self.wrecks.len() < before {
                index = 0;
            }
        }
        self.unresolved.loose_hits = self.unresolved.loose_hits & !settled;
        self.unresolved.unknown = self.unresolved.unknown & !self.exclusion(settled);
    }

    /// Works out the lengths of the wrecks, which any later report may settle, even a miss.
    pub(super) fn settle_unnamed_wrecks(&mut self) {
        loop {
            let before = self.wrecks.len();
            self.strike_off_certain_lengths();
            self.claim_stranded_hits();
            if self.wrecks.len() == before {
                return;
            }
            self.settle_wrecks();
        }
    }

    /// Takes a ship from those afloat for each sinking of a certain length. Once a length has
    /// none left, no other sinking can have it.
    fn strike_off_certain_lengths(&mut self) {
        let mut afloat = self.rules.all_ships();
        let mut certain = B::EMPTY;
        for places in self.wrecks_by_sinking() {
            let Wreck { ship, sinking, .. } = places[0];
            let left = self.stand_ins(ship) & afloat;
            if left != 0 && places.iter().all(|place| place.ship == ship) {
                afloat &= !(1 << left.trailing_zeros());
                certain = certain | B::bit(sinking);
            }
        }
        self.unresolved.afloat = afloat;
        let twins = &self.twins;
        self.wrecks
            .retain(|wreck| certain.has(wreck.sinking) || twins[wreck.ship.index()] & afloat != 0);
    }

    /// A hit that no ship afloat can cover belongs to a wreck. If only one can reach it, that one
    /// lies there.
    fn claim_stranded_hits(&mut self) {
        let unresolved @ Unresolved { loose_hits, .. } = self.unresolved;
        let mut reached = B::EMPTY;
        let mut contested = B::EMPTY;
        for places in self.wrecks_by_sinking() {
            let reach = places.iter().fold(B::EMPTY, |reach, place| reach | place.cells);
            contested = contested | (reached & reach);
            reached = reached | reach;
        }
        let doubtful = loose_hits & reached & !contested;
        if doubtful.is_empty() {
            return;
        }
        let stranded = self
            .kinds(unresolved)
            .flat_map(|(ship, _)| self.places_through(doubtful, ship, unresolved))
            .fold(doubtful, |stranded, cells| stranded & !cells);
        for hit in stranded.indices() {
            let owner = self.wrecks.iter().find(|wreck| wreck.cells.has(hit));
            let owner = owner.map(|wreck| wreck.sinking);
            self.wrecks.retain(|wreck| Some(wreck.sinking) != owner || wreck.cells.has(hit));
        }
    }
}
