use alloc::vec::Vec;

use crate::analysis::Analysis;
use crate::game::View;
use crate::strategy::{Admiral, Shooter};
use crate::vocabulary::Cell;

/// Advice for one turn: the odds of every cell, and the cells to call.
///
/// ```
/// use battleship_core::analysis::Analysis;
/// use battleship_core::session::Hint;
/// use battleship_core::{Rules, View};
///
/// let view = View::new(Rules::classic());
/// let hint = Hint::new(&view, 5, Analysis::of(&view)?);
/// assert_eq!(hint.cells().len(), 5);
/// # Ok::<(), battleship_core::analysis::AnalysisError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    analysis: Analysis,
    cells: Vec<Cell>,
}

impl Hint {
    /// The hint for calling `volley_size` cells at once, given the `analysis` of `view`.
    pub fn new(view: &View, volley_size: usize, analysis: Analysis) -> Self {
        // The likeliest cells are often rival guesses at one ship, so they make a poor volley.
        let cells = if volley_size > 1 {
            Admiral::new(0).volley(view, volley_size)
        } else {
            Vec::from_iter(analysis.best())
        };
        Self { analysis, cells }
    }

    /// The odds.
    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    /// The cells to call: the likeliest one, or the volley that `admiral` would call. There is none
    /// once the fleet is sunk.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}
