use crate::bitboard::{Axis, Bits, Counter};
use crate::clues::{Clues, Symmetry, Tactic, Tracker, Waters};
use crate::{Cell, Shooter, View};

/// The shooter that fires where the most remaining ship positions cross, favouring a lattice while
/// it hunts. It counts each ship's positions as if the others were not there, which is fast.
#[derive(Clone, Debug)]
pub struct Density {
    tracker: Tracker,
    crossings: Crossings,
}

impl Density {
    /// A shooter ready for a game with `seed`.
    pub fn new(seed: u64) -> Self {
        let mut density = Self { tracker: Tracker::default(), crossings: Crossings::default() };
        density.new_game(seed);
        density
    }
}

impl Shooter for Density {
    fn shoot(&mut self, view: &View) -> Option<Cell> {
        self.tracker.shoot(view, &mut self.crossings)
    }

    fn new_game(&mut self, seed: u64) {
        self.tracker.turn_board(Symmetry::random(seed));
    }
}

/// The tactic of [`Density`], on which stronger shooters fall back.
#[derive(Clone, Debug, Default)]
pub(super) struct Crossings {
    /// A weight for each cell, all zero between shots.
    weights: alloc::vec::Vec<u32>,
}

impl Tactic for Crossings {
    #[inline]
    fn choose<B: Bits>(&mut self, clues: &Clues<B>) -> Option<usize> {
        clues.choose_with(|waters| {
            let target =
                if waters.loose_hits.is_empty() { None } else { self.target(clues, waters) };
            match target {
                None if waters.is_dead_end(clues) => None,
                // A cell is crossed at most twice for each cell of the fleet, and then weighted.
                None if 3 * clues.rules.fleet_cells() < 1 << 6 => search::<B, 6>(clues, waters),
                None => search::<B, 11>(clues, waters),
                target => target,
            }
        })
    }
}

impl Crossings {
    /// Each further hit that a position explains makes it this many doublings likelier.
    const DOUBLINGS_PER_HIT: usize = 4;

    /// Beyond this many hits the weights stop growing, which keeps their sums within 32 bits.
    const MOST_HITS_WEIGHED: usize = 5;

    /// The cell crossed by the most positions through the loose hits.
    #[inline]
    fn target<B: Bits>(&mut self, clues: &Clues<B>, waters: Waters<B>) -> Option<usize> {
        self.weights.resize(clues.grid.board.area(), 0);
        let mut crossed = B::EMPTY;
        for ship in waters.ships() {
            for place in clues.places_through(waters.loose_hits, ship, waters) {
                let hits = (place & waters.loose_hits).count().min(Self::MOST_HITS_WEIGHED);
                let untried = place & waters.unknown;
                crossed = crossed | untried;
                untried
                    .indices()
                    .for_each(|cell| self.weights[cell] += 1 << (Self::DOUBLINGS_PER_HIT * hits));
            }
        }
        let weighed =
            crossed.indices().map(|cell| (core::mem::take(&mut self.weights[cell]), cell));
        weighed.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, cell)| cell)
    }
}

/// The cell crossed by the most positions in open water.
#[inline]
fn search<B: Bits, const DIGITS: usize>(clues: &Clues<B>, waters: Waters<B>) -> Option<usize> {
    let grid = &clues.grid;
    let mut crossings = Counter::<B, DIGITS>::ZERO;
    for length in waters.ships().map(|ship| clues.length(ship)) {
        let [mut across, mut down] =
            Axis::BOTH.map(|axis| grid.starts(waters.unknown, length, axis));
        for _ in 0..length {
            crossings.add_both(across, down);
            across = across.forward(grid.step(Axis::Across));
            down = down.forward(grid.step(Axis::Down));
        }
    }
    let lattices = clues.lattices(waters).iter().map(|&lattice| lattice & waters.unknown);
    crossings.add_half(lattices.min_by_key(|cells| cells.count())?);
    crossings.greatest().first()
}
