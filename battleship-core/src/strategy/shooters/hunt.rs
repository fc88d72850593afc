use super::Shooter;
use super::shot_order::ShotOrder;
use crate::bitboard::{Axis, Bits};
use crate::clues::{Clues, Tactic, Tracker, Unresolved};
use crate::game::View;
use crate::vocabulary::Cell;

/// The shooter that fires at random until a hit, then finds the ship's line, sinks it, and returns
/// to any hits still unexplained.
#[derive(Clone, Debug)]
pub struct Hunt(Tracker<Hunter>);

/// [`Hunt`], but searching only a lattice that the smallest ship afloat can't slip through.
#[derive(Clone, Debug)]
pub struct Parity(Hunt);

impl Hunt {
    /// A shooter ready for a game with `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Tracker::new(Hunter { order: ShotOrder::new(seed), on_lattice: false }))
    }
}

impl Parity {
    /// A shooter ready for a game with `seed`.
    pub fn new(seed: u64) -> Self {
        let mut hunt = Hunt::new(seed);
        hunt.0.tactic.on_lattice = true;
        Self(hunt)
    }
}

impl Shooter for Hunt {
    fn shoot(&mut self, view: &View) -> Option<Cell> {
        self.0.shoot(view)
    }

    fn new_game(&mut self, seed: u64) {
        self.0.tactic.order.reseed(seed);
    }
}

impl Shooter for Parity {
    fn shoot(&mut self, view: &View) -> Option<Cell> {
        self.0.shoot(view)
    }

    fn new_game(&mut self, seed: u64) {
        self.0.new_game(seed);
    }
}

#[derive(Clone, Debug)]
struct Hunter {
    order: ShotOrder,
    on_lattice: bool,
}

impl Tactic for Hunter {
    type Cache<B: Bits> = ();

    fn cache<B: Bits>(_: &Clues<B>) {}

    fn choose<B: Bits>(&mut self, clues: &Clues<B>, (): &mut ()) -> Option<usize> {
        let board = clues.grid.board;
        let order = self.order.on(board).iter().map(|&cell| board.index(cell));
        clues.choose_with(|unresolved| {
            let targets = along_longest_line(clues, unresolved);
            let cells = match (targets.is_empty(), self.on_lattice) {
                (false, _) => targets,
                (true, _) if unresolved.is_dead_end(clues) => B::EMPTY,
                (true, false) => unresolved.unknown,
                (true, true) => sparsest_lattice(clues, unresolved, order.clone()),
            };
            order.clone().find(|&index| cells.has(index))
        })
    }
}

/// The untried cells next to a hit, on the ship positions that would explain the most hits.
fn along_longest_line<B: Bits>(clues: &Clues<B>, unresolved: Unresolved<B>) -> B {
    if unresolved.loose_hits.is_empty() {
        return B::EMPTY;
    }
    let (mut most_hits, mut targets) = (0, B::EMPTY);
    let places = unresolved
        .ships()
        .flat_map(|ship| clues.places_through(unresolved.loose_hits, ship, unresolved));
    for place in places.filter(|place| place.meets(unresolved.unknown)) {
        let hits = place & unresolved.loose_hits;
        let next = clues.grid.neighbors(hits) & place & unresolved.unknown;
        if hits.count() > most_hits {
            (most_hits, targets) = (hits.count(), next);
        } else if hits.count() == most_hits {
            targets = targets | next;
        }
    }
    targets
}

/// Of the lattices that would find every ship, the one with the fewest useful cells left.
fn sparsest_lattice<B: Bits>(
    clues: &Clues<B>,
    unresolved: Unresolved<B>,
    mut order: impl Iterator<Item = usize>,
) -> B {
    let (grid, length) = (&clues.grid, clues.shortest(unresolved));
    let [across, down] = Axis::BOTH
        .map(|axis| grid.covered(grid.starts(unresolved.unknown, length, axis), length, axis));
    // Ties go to the seed, or a fleet could count on which lattice comes first.
    let favorite = order.next().map_or(B::EMPTY, B::bit);
    let lattices = clues.lattices(length).iter().map(|&lattice| lattice & (across | down));
    lattices.min_by_key(|cells| (cells.count(), !cells.meets(favorite))).unwrap_or(B::EMPTY)
}
