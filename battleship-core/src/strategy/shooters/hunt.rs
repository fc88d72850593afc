use alloc::vec;
use alloc::vec::Vec;

use super::Shooter;
use super::follow_up::along_longest_line;
use super::shot_order::ShotOrder;
use crate::bitboard::{Axis, Bits};
use crate::clues::{Clues, Tactic, Tracker, Unresolved};
use crate::game::View;
use crate::vocabulary::Cell;

macro_rules! hunters {
    ($($(#[$doc:meta])* $name:ident),+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        enum Style {
            $($name),+
        }

        $(
            $(#[$doc])*
            #[derive(Clone, Debug)]
            pub struct $name(Tracker<Hunter>);

            impl $name {
                /// A shooter ready for a game with `seed`.
                pub fn new(seed: u64) -> Self {
                    Self(Tracker::new(Hunter { order: ShotOrder::new(seed), style: Style::$name }))
                }
            }

            impl Shooter for $name {
                fn shoot(&mut self, view: &View) -> Option<Cell> {
                    self.0.shoot(view)
                }

                fn new_game(&mut self, seed: u64) {
                    self.0.tactic.order.reseed(seed);
                }
            }
        )+
    };
}

hunters! {
    /// The shooter for a child to beat. It fires at random, and one time in three beside a hit if
    /// it has one, without looking for the ship's line.
    Novice,
    /// The shooter that fires at random until a hit, then finds the ship's line, sinks it, and
    /// returns to any hits still unexplained.
    Hunt,
    /// [`Hunt`], but searching only a lattice that the smallest ship afloat can't slip through.
    Parity
}

#[derive(Clone, Debug)]
struct Hunter {
    order: ShotOrder,
    style: Style,
}

impl Tactic for Hunter {
    type Cache<B: Bits> = Ranks<B>;

    fn cache<B: Bits>(clues: &Clues<B>) -> Ranks<B> {
        Ranks { seed: None, by_cell: vec![0; clues.grid.board.area()], next: 0, passed: B::EMPTY }
    }

    #[inline]
    fn choose<B: Bits>(&mut self, clues: &Clues<B>, ranks: &mut Ranks<B>) -> Option<usize> {
        let board = clues.grid.board;
        let seed = self.order.seed();
        let order = self.order.on(board);
        if ranks.seed != Some(seed) {
            ranks.seed = Some(seed);
            for (rank, &cell) in (0..).zip(order) {
                ranks.by_cell[board.index(cell)] = rank;
            }
            ranks.rewind();
        }
        clues.choose_with(|unresolved| {
            let targets = match self.style {
                Style::Novice if !clues.untried.count().is_multiple_of(3) => B::EMPTY,
                Style::Novice => clues.grid.neighbors(unresolved.loose_hits) & unresolved.unknown,
                Style::Hunt | Style::Parity => along_longest_line(clues, unresolved),
            };
            if !targets.is_empty() {
                return targets.indices().min_by_key(|&cell| ranks.by_cell[cell]);
            }
            if unresolved.is_dead_end(clues) {
                return None;
            }
            let cells = match self.style {
                Style::Novice | Style::Hunt => unresolved.unknown,
                Style::Parity => sparsest_lattice(clues, unresolved, board.index(order[0])),
            };
            if ranks.passed.meets(cells) {
                ranks.rewind();
            }
            loop {
                let cell = board.index(*order.get(ranks.next)?);
                if cells.has(cell) {
                    return Some(cell);
                }
                ranks.next += 1;
                ranks.passed = ranks.passed | B::bit(cell);
            }
        })
    }
}

/// An index into the shot order, so that a shot need not walk along all of it.
#[derive(Clone, Debug)]
struct Ranks<B> {
    /// The seed of the order that is indexed.
    seed: Option<u64>,
    /// Each cell's place in the order.
    by_cell: Vec<u16>,
    /// The place at which the last search stopped.
    next: usize,
    /// The cells before that place.
    passed: B,
}

impl<B: Bits> Ranks<B> {
    #[inline]
    fn rewind(&mut self) {
        self.next = 0;
        self.passed = B::EMPTY;
    }
}

/// Of the lattices that would find every ship, the one with the fewest useful cells left. Ties go
/// to the seed's `favorite` cell, or a fleet could count on which lattice comes first.
#[inline]
fn sparsest_lattice<B: Bits>(clues: &Clues<B>, unresolved: Unresolved<B>, favorite: usize) -> B {
    let grid = &clues.grid;
    let length = clues.shortest(unresolved);
    let covered = |axis| grid.covered(grid.starts(unresolved.unknown, length, axis), length, axis);
    let useful = covered(Axis::Across) | covered(Axis::Down);
    let lattices = clues.lattices(length).iter().map(|&lattice| lattice & useful);
    lattices
        .min_by_key(|cells| 2 * cells.count() + usize::from(!cells.has(favorite)))
        .unwrap_or(B::EMPTY)
}
