mod admiral;
mod density;
mod exact;
mod follow_up;
mod hunt;
mod random;
mod shot_order;

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::convert::Infallible;

pub use admiral::Admiral;
pub use density::Density;
pub use exact::Exact;
pub use hunt::{Hunt, Parity};
pub use random::Random;

use crate::game::View;
use crate::strategy::Debrief;
use crate::strategy::volley_of_single_shots;
use crate::text::catalog;
use crate::vocabulary::Cell;

/// A way to choose shots, from a [`View`] and nothing else.
///
/// A shooter is told no results: they are in the next view. So it must cope with shots that were
/// taken back and with shots that it didn't choose. The built-in ones give the same cell whenever
/// the seed and the view are the same, which lets a record restore them.
///
/// ```
/// use battleship_core::{Cell, Shooter, View};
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
    /// By default it is asked to [`shoot`](Self::shoot) for each. It is shown results for the earlier
    /// cells that could be true, and are misses if they can be.
    fn volley(&mut self, view: &View, count: usize) -> Vec<Cell> {
        let Ok(cells) =
            volley_of_single_shots(view, count, |it| Ok::<_, Infallible>(self.shoot(it)));
        cells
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
}

catalog! {
    /// A built-in [`Shooter`], by name. They are listed from the weakest to the strongest.
    pub enum ShooterKind: "shooter" {
        Random = "random", "any untried cell";
        Hunt = "hunt", "at random until a hit, then along the ship until it sinks";
        Parity = "parity", "hunt, searching on a lattice spaced for the smallest ship afloat";
        Exact = "exact", "the likeliest cell, by counting every layout that is still possible";
        Density = "density", "where the most remaining ship positions cross";
        Admiral = "admiral", "the strongest: looks hardest for the ship that would be found last";
    }
}

impl ShooterKind {
    /// A new shooter of this kind, ready for a game with `seed`.
    pub fn build(self, seed: u64) -> Box<dyn Shooter> {
        match self {
            Self::Random => Box::new(Random::new(seed)),
            Self::Hunt => Box::new(Hunt::new(seed)),
            Self::Parity => Box::new(Parity::new(seed)),
            Self::Exact => Box::new(Exact::new(seed)),
            Self::Admiral => Box::new(Admiral::new(seed)),
            Self::Density => Box::new(Density::new(seed)),
        }
    }
}

/// The first cell with the greatest score, unless that is zero.
fn first_best(scores: &[f64]) -> Option<usize> {
    let best = highest(scores);
    // Mirror images differ by rounding, and a fixed order plays better than that noise.
    scores.iter().position(|&score| score > best * (1.0 - 1e-12))
}

/// The greatest score, and at least zero.
fn highest(scores: &[f64]) -> f64 {
    scores.iter().copied().fold(0.0, f64::max)
}
