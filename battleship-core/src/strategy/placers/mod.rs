mod adaptive;
mod balanced;
mod edges;
mod evasive;
mod quadrants;
mod ship_by_ship;
mod spaced;

use alloc::boxed::Box;

pub use adaptive::Adaptive;
pub use balanced::Balanced;
pub(crate) use balanced::place_weighted;
pub use edges::Edges;
pub use evasive::Evasive;
pub use quadrants::Quadrants;
pub use spaced::Spaced;

use crate::dice::Dice;
use crate::placement::FillError;
use crate::strategy::{Debrief, Memory};
use crate::text::catalog;
use crate::vocabulary::{Layout, Rules};

/// A way to hide a fleet.
///
/// ```
/// use battleship_core::strategy::Placer;
/// use battleship_core::{Cell, Dice, FillError, Layout, Rules};
///
/// /// Keeps the top left corner clear, if it can.
/// struct Shy;
///
/// impl Placer for Shy {
///     fn place(&mut self, rules: &Rules, dice: &mut Dice) -> Result<Layout, FillError> {
///         let first_try = Layout::random(rules, dice)?;
///         match first_try.ship_at(Cell::A1) {
///             Some(_) => Layout::random(rules, dice),
///             None => Ok(first_try),
///         }
///     }
/// }
/// ```
pub trait Placer: Send + Sync {
    /// A layout that is legal under `rules`, with all its chance taken from `dice`.
    ///
    /// # Errors
    /// If the fleet can't be placed, at all or in this placer's way.
    fn place(&mut self, rules: &Rules, dice: &mut Dice) -> Result<Layout, FillError>;

    /// Learns from a finished game of the current match.
    fn game_over(&mut self, _debrief: &Debrief<'_>) {}

    /// Forgets what [`game_over`](Self::game_over) taught, as a new opponent is coming.
    fn new_match(&mut self) {}

    /// Is told that its next layout is for this game of a [bench](crate::arena::Bench), which goes
    /// back over the same games for each contender. A placer that follows a list needs to know.
    fn go_to_game(&mut self, _game: u64) {}

    /// What it knows of this opponent, if it keeps that as a [`Memory`].
    fn memory(&self) -> Option<&Memory> {
        None
    }

    /// Takes `memory` in place of what it knows of this opponent, if it keeps one.
    fn recall(&mut self, _memory: &Memory) {}
}

impl<P: Placer + ?Sized> Placer for Box<P> {
    fn place(&mut self, rules: &Rules, dice: &mut Dice) -> Result<Layout, FillError> {
        (**self).place(rules, dice)
    }

    fn game_over(&mut self, debrief: &Debrief<'_>) {
        (**self).game_over(debrief);
    }

    fn new_match(&mut self) {
        (**self).new_match();
    }

    fn go_to_game(&mut self, game: u64) {
        (**self).go_to_game(game);
    }

    fn memory(&self) -> Option<&Memory> {
        (**self).memory()
    }

    fn recall(&mut self, memory: &Memory) {
        (**self).recall(memory);
    }
}

/// The placer that makes every legal layout equally likely, by [`Layout::random`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Uniform;

impl Placer for Uniform {
    #[inline]
    fn place(&mut self, rules: &Rules, dice: &mut Dice) -> Result<Layout, FillError> {
        Layout::random(rules, dice)
    }
}

catalog! {
    /// A built-in [`Placer`], by name.
    pub enum PlacerKind: "placer" {
        Uniform = "uniform", "every legal layout is equally likely";
        Quadrants = "quadrants", "each ship inside a different quarter of the board; four ships at most";
        Edges = "edges", "along the edges of the board, or as near as there is room";
        Spaced = "spaced", "at random, with no two ships touching";
        Evasive = "evasive", "over a match, hides where this opponent fires late";
        Balanced = "balanced", "favours the edges just enough that no shooter can exploit it much";
        Adaptive = "adaptive", "starts as balanced, and over a match leans away from this opponent's search";
    }
}

impl PlacerKind {
    /// A new placer of this kind.
    pub fn build(self) -> Box<dyn Placer> {
        match self {
            Self::Uniform => Box::new(Uniform),
            Self::Quadrants => Box::new(Quadrants),
            Self::Edges => Box::new(Edges),
            Self::Spaced => Box::new(Spaced::new()),
            Self::Evasive => Box::new(Evasive::new()),
            Self::Balanced => Box::new(Balanced),
            Self::Adaptive => Box::new(Adaptive::new()),
        }
    }
}
