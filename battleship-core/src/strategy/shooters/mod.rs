mod admiral;
mod density;
mod exact;
mod follow_up;
mod hunt;
mod learner;
mod lookahead;
mod random;
mod shot_order;

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::convert::Infallible;

pub use admiral::Admiral;
pub(crate) use admiral::AdmiralWeights;
pub use density::Density;
pub use exact::Exact;
pub use hunt::{Hunt, Novice, Parity};
pub use learner::Learner;
pub use lookahead::Lookahead;
pub use random::Random;

use crate::game::View;
use crate::strategy::{Debrief, Memory, volley_of_single_shots};
use crate::text::catalog;
use crate::vocabulary::Cell;

/// A way to choose shots, from a [`View`] and nothing else.
///
/// A shooter is told no results: they are in the next view. So it must cope with shots that were
/// taken back and with shots that it didn't choose. The built-in ones give the same cell whenever
/// the seed and the view are the same (and for [`Learner`], its [`Memory`]), which lets a record
/// restore them.
///
/// ```
/// use battleship_core::strategy::Shooter;
/// use battleship_core::{Cell, View};
///
/// /// Fires beside a hit if it can, and otherwise in reading order.
/// struct Plodder;
///
/// impl Shooter for Plodder {
///     fn shoot(&mut self, view: &View) -> Option<Cell> {
///         let board = view.rules().board();
///         let mut beside_hits = view.hits().into_iter().flat_map(|hit| board.neighbors(hit));
///         beside_hits.find(|&cell| view.is_untried(cell)).or(view.untried().first())
///     }
/// }
/// ```
pub trait Shooter: Send + Sync {
    /// An untried cell to fire at, or `None` if the fleet is sunk or no cell is left.
    fn shoot(&mut self, view: &View) -> Option<Cell>;

    /// `count` different untried cells to fire together, or all that are left if there are fewer.
    ///
    /// By default it is asked to [`shoot`](Self::shoot) for each. It is shown the earlier cells as
    /// misses, or as hits where a miss is impossible.
    fn volley(&mut self, view: &View, count: usize) -> Vec<Cell> {
        volley_one_by_one(self, view, count)
    }

    /// The cells that it would fire at next, in order, whatever they hit. A shooter with a fixed
    /// pattern may give them here, for [`Game::fire_planned`](crate::Game::fire_planned).
    fn plan(&mut self, _view: &View) -> &[Cell] {
        &[]
    }

    /// Begins a game in which all its chance comes from `seed`.
    fn new_game(&mut self, _seed: u64) {}

    /// Learns from a finished game of the current match.
    fn game_over(&mut self, _debrief: &Debrief<'_>) {}

    /// Forgets what [`game_over`](Self::game_over) taught, as a new opponent is coming. Caches that
    /// can't change a shot may stay.
    fn new_match(&mut self) {}

    /// What it knows of this opponent, if it keeps that as a [`Memory`].
    fn memory(&self) -> Option<&Memory> {
        None
    }

    /// Takes `memory` in place of what it knows of this opponent, if it keeps one.
    fn recall(&mut self, _memory: &Memory) {}
}

impl<S: Shooter + ?Sized> Shooter for Box<S> {
    fn shoot(&mut self, view: &View) -> Option<Cell> {
        (**self).shoot(view)
    }

    fn volley(&mut self, view: &View, count: usize) -> Vec<Cell> {
        (**self).volley(view, count)
    }

    fn plan(&mut self, view: &View) -> &[Cell] {
        (**self).plan(view)
    }

    fn new_game(&mut self, seed: u64) {
        (**self).new_game(seed);
    }

    fn game_over(&mut self, debrief: &Debrief<'_>) {
        (**self).game_over(debrief);
    }

    fn new_match(&mut self) {
        (**self).new_match();
    }

    fn memory(&self) -> Option<&Memory> {
        (**self).memory()
    }

    fn recall(&mut self, memory: &Memory) {
        (**self).recall(memory);
    }
}

catalog! {
    /// A built-in [`Shooter`], by name. They are listed from the weakest to the strongest.
    pub enum ShooterKind: "shooter" {
        Random = "random", "any untried cell";
        Novice as 7 = "novice", "at random, and now and then beside a hit";
        Hunt as 1 = "hunt", "at random until a hit, then along the ship until it sinks";
        Parity = "parity", "hunt, searching on a lattice spaced for the smallest ship afloat";
        Exact = "exact", "the likeliest cell, by counting every layout that is still possible";
        Density = "density", "where the most remaining ship positions cross";
        Admiral = "admiral", "looks hardest for the ship that would be found last";
        Learner = "learner", "admiral, but hard to hide from, and over a match it learns where you hide";
        Lookahead as 8 = "lookahead", "admiral, but it plays the end out in advance; up to a second a shot";
    }
}

impl ShooterKind {
    /// A new shooter of this kind, ready for a game with `seed`.
    pub fn build(self, seed: u64) -> Box<dyn Shooter> {
        self.build_within(seed, Lookahead::DEFAULT_BUDGET)
    }

    /// As [`Self::build`], with the `budget` of [`Lookahead::within`] for a shooter that searches.
    pub fn build_within(self, seed: u64, budget: u32) -> Box<dyn Shooter> {
        match self {
            Self::Random => Box::new(Random::new(seed)),
            Self::Novice => Box::new(Novice::new(seed)),
            Self::Learner => Box::new(Learner::new(seed)),
            Self::Hunt => Box::new(Hunt::new(seed)),
            Self::Parity => Box::new(Parity::new(seed)),
            Self::Exact => Box::new(Exact::new(seed)),
            Self::Admiral => Box::new(Admiral::new(seed)),
            Self::Density => Box::new(Density::new(seed)),
            Self::Lookahead => Box::new(Lookahead::within(seed, budget)),
        }
    }
}

fn volley_one_by_one(
    shooter: &mut (impl Shooter + ?Sized),
    view: &View,
    count: usize,
) -> Vec<Cell> {
    let shoot = |supposed: &View| Ok::<_, Infallible>(shooter.shoot(supposed));
    let Ok(cells) = volley_of_single_shots(view, count, shoot);
    cells
}
