//! What follows from a view, on bitboards: the common ground of the shooters and the analysis.
//!
//! A layout agrees with a view if it would have given the same reports in the same order. So:
//!
//! - A sunk ship lies through the cell that sank it, on hits made *before* that. Each such position
//!   is a *wreck*. Under `reveal=sinking` it may be of any length in the fleet.
//! - A ship that no report has sunk has an untried cell, unless `reveal=none`.
//! - A named hit belongs to that ship, and under `touching=no` no ship lies beside another's hit.

mod presume;
mod scorecard;
mod symmetry;
mod tracker;
mod wrecks;

use alloc::vec::Vec;

pub(crate) use symmetry::Symmetry;
pub(crate) use tracker::{Tactic, Tracker};

use crate::bitboard::{Bits, Grid};
use crate::vocabulary::{Board, Effect, Report, Reveal, Rules, Ship, ShipId};

/// Where the ships still afloat may be. Every deduction here is certain, but not every certain
/// thing is deduced: that takes the analysis.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Unresolved<B> {
    /// Untried cells that are not known to be empty.
    pub(crate) unknown: B,
    /// Hits that may belong to a ship afloat.
    pub(crate) loose_hits: B,
    /// The ships not known to have sunk, a bit for each. Where a sinking names no ship but its
    /// length is certain, the first ship of that length stands for the one that sank.
    pub(crate) afloat: u32,
}

/// One place where a sunk ship may lie.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wreck<B> {
    /// The ship that was named, or else the first of its length.
    pub(crate) ship: ShipId,
    pub(crate) cells: B,
    /// The index of the cell that sank it.
    pub(crate) sinking: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Clues<B> {
    pub(crate) rules: Rules,
    pub(crate) grid: Grid<B>,
    pub(crate) untried: B,
    pub(crate) hits: B,
    /// The hits that were told as sinkings.
    pub(crate) sinkings: B,
    pub(crate) unresolved: Unresolved<B>,
    /// Every place where each sunk ship may lie, grouped by sinking.
    pub(crate) wrecks: Vec<Wreck<B>>,
    /// For each ship, the hits whose reports named it.
    named: Vec<B>,
    /// For each ship, those that a hit would not tell apart from it.
    twins: Vec<u32>,
    /// The lattices of each phase, for each length of ship.
    lattices: Vec<Vec<B>>,
}

impl<B: Bits> Clues<B> {
    pub(crate) fn new(rules: &Rules) -> Self {
        let grid = Grid::new(rules.board());
        let mut lattices = alloc::vec![Vec::new(); Board::MAX_SIDE + 1];
        for length in rules.ships().iter().map(Ship::length) {
            lattices[length] = grid.lattices(length);
        }
        let twins = |ship: &Ship| {
            let is_twin = |other: &&Ship| match rules.reveal() {
                Reveal::Hit => other.id() == ship.id(),
                Reveal::Sunk | Reveal::Sinking | Reveal::None => other.length() == ship.length(),
            };
            rules.ships().iter().filter(is_twin).map(|twin| twin.id().bit()).sum()
        };
        Self {
            twins: rules.ships().iter().map(twins).collect(),
            rules: rules.clone(),
            untried: grid.all,
            hits: B::EMPTY,
            sinkings: B::EMPTY,
            unresolved: Unresolved::open(&grid, rules),
            wrecks: Vec::new(),
            named: alloc::vec![B::EMPTY; rules.ships().len()],
            lattices,
            grid,
        }
    }

    /// What follows from the first reports of a view with these rules.
    pub(crate) fn of(rules: &Rules, reports: &[Report]) -> Self {
        let mut clues = Self::new(rules);
        for &report in reports {
            clues.add(report);
        }
        clues
    }

    /// Goes back to before the first report.
    pub(crate) fn clear(&mut self) {
        self.untried = self.grid.all;
        self.hits = B::EMPTY;
        self.sinkings = B::EMPTY;
        self.unresolved = Unresolved::open(&self.grid, &self.rules);
        self.wrecks.clear();
        self.named.fill(B::EMPTY);
    }

    /// Becomes `other`, which has the same rules, without the cost of a clone.
    #[inline]
    pub(crate) fn copy_from(&mut self, other: &Self) {
        self.untried = other.untried;
        self.hits = other.hits;
        self.sinkings = other.sinkings;
        self.unresolved = other.unresolved;
        self.wrecks.clone_from(&other.wrecks);
        self.named.clone_from(&other.named);
    }

    /// Takes in the next report of a view with these rules.
    #[inline]
    pub(crate) fn add(&mut self, report: Report) {
        let cell = B::bit(self.grid.board.index(report.cell()));
        self.untried = self.untried & !cell;
        self.unresolved.unknown = self.unresolved.unknown & !cell;
        if report.is_hit() {
            self.add_hit(cell, report.effect());
        }
        if self.rules.reveal() == Reveal::Sinking {
            self.settle_unnamed_wrecks();
        }
    }

    fn add_hit(&mut self, cell: B, effect: Effect) {
        self.hits = self.hits | cell;
        self.unresolved.loose_hits = self.unresolved.loose_hits | cell;
        if !self.rules.touching() {
            self.unresolved.unknown = self.unresolved.unknown & !self.grid.corners(cell);
        }
        if let Some(ship) = effect.ship() {
            self.named[ship.index()] = self.named[ship.index()] | cell;
        }
        match effect {
            Effect::Sunk(ship) => self.add_wreck(ship, cell),
            Effect::SunkUnnamed => self.add_unnamed_wreck(cell),
            Effect::Miss | Effect::Hit(_) => {}
        }
    }

    #[inline]
    pub(crate) fn length(&self, ship: ShipId) -> usize {
        self.rules.ships()[ship.index()].length()
    }

    /// The hits whose reports named `ship`.
    #[inline]
    pub(crate) fn named(&self, ship: ShipId) -> B {
        self.named[ship.index()]
    }

    /// The cells that a ship on `cells` denies to the others.
    #[inline]
    pub(crate) fn exclusion(&self, cells: B) -> B {
        if self.rules.touching() { cells } else { self.grid.halo(cells) }
    }

    /// The cells where a ship that no shot has touched may lie.
    #[inline]
    pub(crate) fn open_water(&self) -> B {
        self.unresolved.unknown & !self.exclusion(self.hits)
    }

    #[inline]
    pub(crate) fn keeps_clear_of_other_hits(&self, cells: B) -> bool {
        !self.exclusion(cells).meets(self.hits & !cells)
    }

    /// The loose hits that may be `ship`'s.
    #[inline]
    fn hits_open_to(&self, ship: ShipId, unresolved: Unresolved<B>) -> B {
        match self.rules.reveal() {
            Reveal::Hit => self.named[ship.index()] & unresolved.loose_hits,
            Reveal::Sunk | Reveal::Sinking | Reveal::None => unresolved.loose_hits,
        }
    }

    /// Every place for `ship`, which is afloat, that covers one of the hits in `wanted`.
    #[inline]
    pub(crate) fn places_through(
        &self,
        wanted: B,
        ship: ShipId,
        unresolved: Unresolved<B>,
    ) -> impl Iterator<Item = B> {
        let own_hits = self.hits_open_to(ship, unresolved);
        let named = self.named[ship.index()];
        let may_have_sunk_untold = self.rules.reveal() == Reveal::None;
        self.grid
            .ships_through(wanted & own_hits, unresolved.unknown | own_hits, self.length(ship))
            .filter(move |&cells| {
                named.is_within(cells)
                    && (may_have_sunk_untold || cells.meets(unresolved.unknown))
                    && self.keeps_clear_of_other_hits(cells)
            })
    }

    /// `ship`, which is afloat, and the others that no report tells apart from it.
    #[inline]
    pub(crate) fn twins(&self, ship: ShipId) -> u32 {
        self.twins[ship.index()] & self.unresolved.afloat
    }

    /// `ship` and the others that could take its place in a layout, be it sunk or afloat.
    #[inline]
    pub(crate) fn stand_ins(&self, ship: ShipId) -> u32 {
        match self.rules.reveal() {
            Reveal::Sinking => self.twins[ship.index()],
            _ if self.unresolved.afloat & ship.bit() == 0 => ship.bit(),
            _ => self.twins(ship),
        }
    }

    /// The first of each set of twins afloat in `unresolved`, and how many there are.
    #[inline]
    pub(crate) fn kinds(&self, unresolved: Unresolved<B>) -> impl Iterator<Item = (ShipId, u32)> {
        unresolved.ships().filter_map(move |ship| {
            let twins = self.twins(ship) & unresolved.afloat;
            let is_first = twins & (ship.bit() - 1) == 0;
            is_first.then(|| (ship, twins.count_ones()))
        })
    }

    /// The length of the smallest ship afloat, or 1 if none is.
    #[inline]
    pub(crate) fn shortest(&self, unresolved: Unresolved<B>) -> usize {
        unresolved.ships().map(|ship| self.length(ship)).min().unwrap_or(1)
    }

    /// The lattices for a length of ship in the fleet. Any one of them meets every such ship.
    #[inline]
    pub(crate) fn lattices(&self, length: usize) -> &[B] {
        &self.lattices[length]
    }
}

impl<B: Bits> Unresolved<B> {
    fn open(grid: &Grid<B>, rules: &Rules) -> Self {
        Self { unknown: grid.all, loose_hits: B::EMPTY, afloat: rules.all_ships() }
    }

    /// What is left once `ship` is known to lie on `cells`, and to deny `exclusion` to the others.
    #[inline]
    pub(crate) fn without(self, ship: ShipId, cells: B, exclusion: B) -> Self {
        Self {
            unknown: self.unknown & !exclusion,
            loose_hits: self.loose_hits & !cells,
            afloat: self.afloat & !ship.bit(),
        }
    }

    /// The ships afloat, in fleet order.
    #[inline]
    pub(crate) fn ships(self) -> impl Iterator<Item = ShipId> + Clone {
        let mut afloat = self.afloat;
        core::iter::from_fn(move || {
            if afloat == 0 {
                return None;
            }
            let ship = ShipId::first_of(afloat);
            afloat &= afloat - 1;
            Some(ship)
        })
    }
}
