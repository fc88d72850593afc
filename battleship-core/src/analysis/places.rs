//! Every place that a ship could have if it were alone, and what is proven by that.

use alloc::vec::Vec;

use crate::bitboard::Bits;
use crate::clues::Clues;
use crate::vocabulary::ShipId;

#[derive(Clone, Copy)]
pub(super) struct Place<B> {
    /// The ships that could lie there, a bit for each. Nothing tells them apart.
    pub(super) ships: u32,
    pub(super) cells: B,
    /// The cells that it denies to other ships.
    pub(super) exclusion: B,
}

impl<B> Place<B> {
    pub(super) fn first_ship(&self) -> ShipId {
        ShipId::first_of(self.ships)
    }
}

pub(super) struct Places<B> {
    pub(super) all: Vec<Place<B>>,
    /// The cells that every layout covers.
    pub(super) certain: B,
    /// The cells that some layout may cover. The others are proven to be water.
    pub(super) possible: B,
}

impl<B: Bits> Places<B> {
    /// `None` if it is proven that no layout agrees with `clues`.
    pub(super) fn of(clues: &Clues<B>) -> Option<Self> {
        let unresolved = clues.unresolved;
        let place = |ship, cells| Place {
            ships: clues.stand_ins(ship),
            cells,
            exclusion: clues.exclusion(cells),
        };
        let mut all: Vec<_> = clues.wrecks.iter().map(|it| place(it.ship, it.cells)).collect();
        let open = clues.open_water();
        for (ship, _) in clues.kinds(unresolved) {
            let open = if clues.named(ship).is_empty() { open } else { B::EMPTY };
            let damaged = clues.places_through(unresolved.loose_hits, ship, unresolved);
            let untouched = clues.grid.ships_within(open, clues.length(ship));
            all.extend(damaged.chain(untouched).map(|cells| place(ship, cells)));
        }
        let mut places = Self { all, certain: clues.hits, possible: B::EMPTY };
        // Every hit needs a ship, and every ship a place. Repeat until that drops no more places.
        loop {
            let before = places.all.len();
            for hit in clues.hits.indices() {
                places.need_one(|place| place.cells.has(hit))?;
            }
            for ship in clues.root().ships().filter(|&ship| clues.stand_ins(ship) == ship.bit()) {
                places.need_one(|place| place.ships == ship.bit())?;
            }
            if places.all.len() == before {
                break;
            }
        }
        places.possible = places.all.iter().fold(B::EMPTY, |cells, place| cells | place.cells);
        // If either set is as large as the fleet, it is the fleet.
        if places.certain.count() == clues.rules.fleet_cells() {
            places.possible = places.certain;
        } else if places.possible.count() == clues.rules.fleet_cells() {
            places.certain = places.possible;
        }
        let with_room = places.all.iter().fold(0, |ships, place| ships | place.ships);
        (with_room == clues.rules.all_ships()).then_some(places)
    }

    /// The cells that some of `ships` certainly cover, and those that they may.
    pub(super) fn reach(&self, clues: &Clues<B>, ships: u32) -> (B, B) {
        if ships == clues.rules.all_ships() {
            return (self.certain, self.possible);
        }
        let places = self.all.iter().filter(|place| place.ships & ships != 0);
        places.fold((self.possible, B::EMPTY), |(certain, possible), place| {
            (certain & place.cells, possible | place.cells & self.possible)
        })
    }

    /// Uses the fact that every layout has exactly one of the needed places. The cells that they all
    /// share are certain, and any other place that clashes with those is dropped. `None` if no
    /// needed place is left.
    fn need_one(&mut self, is_needed: impl Fn(&Place<B>) -> bool) -> Option<()> {
        let mut needed = self.all.iter().filter(|place| is_needed(place));
        let &Place { mut cells, mut exclusion, .. } = needed.next()?;
        for place in needed {
            cells = cells & place.cells;
            exclusion = exclusion & place.exclusion;
        }
        self.certain = self.certain | cells;
        self.all.retain(|place| is_needed(place) || !place.cells.meets(exclusion));
        Some(())
    }
}
