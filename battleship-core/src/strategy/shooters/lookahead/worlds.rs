//! The layouts that a search plays against, in a form that is quick to split by a shot.

use alloc::vec::Vec;

use crate::analysis::Layouts;
use crate::bitboard::{Axis, Bits};
use crate::clues::Clues;
use crate::vocabulary::{Effect, Position, Reveal, ShipId};

/// The largest fleet that a [`World`] holds.
pub(super) const MOST_SHIPS: usize = 16;

/// One layout.
#[derive(Clone, Copy)]
pub(super) struct World {
    pub(super) cells: u128,
    /// For each ship, twice the index of its start, and one more if it lies down.
    places: [u8; MOST_SHIPS],
}

impl World {
    pub(super) fn new(clues: &Clues<u128>, positions: &[Position]) -> Self {
        let mut world = Self { cells: 0, places: [0; _] };
        for (ship, position) in positions.iter().enumerate() {
            let start = clues.grid.board.index(position.start());
            world.places[ship] = 2 * start as u8 + u8::from(!position.is_across());
            world.cells |= world.hull(clues, ShipId::at(ship));
        }
        world
    }

    /// Of layouts that differ only in the names of twins, this keeps one.
    pub(super) fn all(clues: &Clues<u128>, layouts: &Layouts) -> Vec<Self> {
        let mut twins = Vec::new();
        for ship in clues.root().ships() {
            let earlier = clues.stand_ins(ship) & (ship.bit() - 1);
            twins.extend(earlier.checked_ilog2().map(|twin| (twin as usize, ship.index())));
        }
        let is_in_order =
            |world: &Self| twins.iter().all(|&(a, b)| world.places[a] < world.places[b]);
        let worlds = layouts.iter().map(|layout| Self::new(clues, layout.positions()));
        worlds.filter(is_in_order).collect()
    }

    #[inline]
    fn hull(&self, clues: &Clues<u128>, ship: ShipId) -> u128 {
        let place = usize::from(self.places[ship.index()]);
        clues.grid.ship(place / 2, clues.length(ship), Axis::BOTH[place % 2])
    }

    /// What is told of a shot at `target`, which is one of its cells. Twins sink in fleet order.
    #[inline]
    pub(super) fn hit(&self, clues: &Clues<u128>, target: u128) -> Effect {
        for ship in clues.root().ships() {
            let hull = self.hull(clues, ship);
            if hull.meets(target) {
                let sinks = hull & clues.untried == target;
                return match clues.rules.reveal() {
                    Reveal::Hit | Reveal::Sunk if sinks => {
                        Effect::Sunk(ShipId::first_of(clues.twins(ship)))
                    }
                    Reveal::Sinking if sinks => Effect::SunkUnnamed,
                    Reveal::Hit => Effect::Hit(Some(ship)),
                    Reveal::Sunk | Reveal::Sinking | Reveal::None => Effect::Hit(None),
                };
            }
        }
        Effect::Miss
    }
}

/// What some worlds have on the untried cells.
pub(super) struct Outline {
    /// The cells that hold a ship in any of them.
    pub(super) possible: u128,
    /// The cells that hold a ship in all of them.
    pub(super) certain: u128,
    /// The same for the same ship cells, in any order and whichever shots led to them.
    pub(super) hash: u64,
}

impl Outline {
    pub(super) fn of(worlds: &[World], untried: u128) -> Self {
        let mut outline = Self { possible: 0, certain: untried, hash: 0 };
        for world in worlds {
            let cells = world.cells & untried;
            outline.possible |= cells;
            outline.certain &= cells;
            let hash = scramble(scramble(cells as u64) ^ (cells >> 64) as u64);
            outline.hash = outline.hash.wrapping_add(scramble(hash));
        }
        outline
    }
}

#[inline]
fn scramble(word: u64) -> u64 {
    let product = word.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    product ^ product >> 32
}

/// For each of `cells`, how many worlds have a ship there.
pub(super) fn coverage(worlds: &[World], cells: u128) -> [u32; u128::CAPACITY] {
    let mut counts = [0; _];
    for world in worlds {
        (world.cells & cells).indices().for_each(|cell| counts[cell] += 1);
    }
    counts
}

/// Parts the worlds that pass `test` from the rest.
#[inline]
pub(super) fn split(
    worlds: &mut [World],
    test: impl Fn(&World) -> bool,
) -> (&mut [World], &mut [World]) {
    let mut passed = 0;
    for index in 0..worlds.len() {
        if test(&worlds[index]) {
            worlds.swap(passed, index);
            passed += 1;
        }
    }
    worlds.split_at_mut(passed)
}
