//! The tree of layouts that agree with some clues, which counting and sampling both walk.
//!
//! A node is an [`Unresolved`] in which `afloat` is the ships yet to be placed, `loose_hits` the
//! hits yet to be covered and `unknown` the untried cells still free. Wrecks are placed first, then
//! a ship through each uncovered hit, then the untouched ships from the longest down.
//!
//! Interchangeable ships have equal subtrees, so one is walked and its count multiplied.

use crate::bitboard::Bits;
use crate::clues::{Clues, Unresolved};
use crate::vocabulary::{Reveal, ShipId};

/// One branch: a ship put on some cells.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Step<B> {
    pub(crate) ship: ShipId,
    pub(crate) cells: B,
    /// How many ships of this length could take the place. Their subtrees differ only in the
    /// ships' names, so only the first is walked.
    pub(crate) ways: u32,
}

impl<B: Bits> Clues<B> {
    /// The node at which nothing is placed.
    pub(crate) fn root(&self) -> Unresolved<B> {
        Unresolved { loose_hits: self.hits, afloat: self.rules.all_ships(), ..self.unresolved }
    }

    /// Whether only untouched ships are left to place.
    #[inline]
    pub(crate) fn is_explained(&self, node: Unresolved<B>) -> bool {
        node.loose_hits.is_empty() && self.next_wreck(node).is_none()
    }

    #[inline]
    fn next_wreck(&self, node: Unresolved<B>) -> Option<ShipId> {
        Unresolved { afloat: node.afloat & !self.unresolved.afloat, ..node }.ships().next()
    }

    #[inline]
    fn next_unnamed_sinking(&self, node: Unresolved<B>) -> Option<usize> {
        if self.rules.reveal() == Reveal::Sinking {
            (self.sinkings & node.loose_hits).first()
        } else {
            None
        }
    }

    pub(crate) fn longest(&self, node: Unresolved<B>) -> Option<ShipId> {
        node.ships().max_by_key(|&ship| self.length(ship))
    }

    #[inline]
    pub(crate) fn after(&self, node: Unresolved<B>, step: Step<B>) -> Unresolved<B> {
        node.without(step.ship, step.cells, self.exclusion(step.cells))
    }

    /// Shows `visit` every branch from `node`.
    #[inline]
    pub(crate) fn steps(&self, node: Unresolved<B>, mut visit: impl FnMut(Step<B>)) {
        let fits =
            |cells: B| cells.is_within(node.loose_hits) && self.keeps_clear_of_other_hits(cells);
        if let Some(sinking) = self.next_unnamed_sinking(node) {
            for wreck in self.wrecks.iter().filter(|wreck| wreck.sinking == sinking) {
                let ships = self.stand_ins(wreck.ship) & node.afloat;
                if ships != 0 && fits(wreck.cells) {
                    let ship = ShipId::first_of(ships);
                    visit(Step { ship, cells: wreck.cells, ways: ships.count_ones() });
                }
            }
        } else if let Some(ship) = self.next_wreck(node) {
            for wreck in self.wrecks.iter().filter(|wreck| wreck.ship == ship && fits(wreck.cells))
            {
                visit(Step { ship, cells: wreck.cells, ways: 1 });
            }
        } else if let Some(hit) = node.loose_hits.first() {
            self.steps_through(B::bit(hit), node, visit);
        } else if let Some(ship) = self.longest(node) {
            for cells in self.grid.ships_within(node.unknown, self.length(ship)) {
                visit(Step { ship, cells, ways: 1 });
            }
        }
    }

    #[inline]
    fn steps_through(&self, hit: B, node: Unresolved<B>, mut visit: impl FnMut(Step<B>)) {
        if node.loose_hits.count() > node.ships().map(|ship| self.length(ship)).sum() {
            return;
        }
        for (ship, ways) in self.kinds(node) {
            for cells in self.places_through(hit, ship, node) {
                visit(Step { ship, cells, ways });
            }
        }
    }

    /// How many places an untouched ship of `length` has in `open`, if it is alone there.
    #[inline]
    pub(crate) fn room(&self, length: usize, open: B) -> usize {
        let [across, down] = self.grid.all_starts(open, length);
        across.count() + down.count()
    }
}
