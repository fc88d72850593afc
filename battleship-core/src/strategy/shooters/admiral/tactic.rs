//! What `admiral` and `learner` share: they differ only in the chances that they score.

use alloc::vec::Vec;
use core::fmt::Debug;

use super::chances::Chances;
use super::scoring::Scoring;
use crate::bitboard::Bits;
use crate::clues::{Clues, Tactic};
use crate::strategy::shooters::density::Crossings;

/// A way to work out each position's chance. Scoring those chances makes it a [`Tactic`].
pub(crate) trait Forecaster {
    /// What it keeps from shot to shot.
    type Kept<B: Bits>: Clone + Debug + Default + Send + Sync;

    /// Sets the chances for choosing so many `shots`. `None` if the hits have too many explanations.
    fn prepare<B: Bits>(
        &self,
        clues: &Clues<B>,
        workspace: &mut Workspace<B, Self::Kept<B>>,
        shots: usize,
    ) -> Option<()>;
}

/// Room to work in, so that a shot need not allocate.
#[derive(Clone, Debug)]
pub(crate) struct Workspace<B, K> {
    pub(in crate::strategy::shooters) kept: K,
    pub(in crate::strategy::shooters) chances: Chances<B>,
    pub(in crate::strategy::shooters) scoring: Scoring,
}

impl<F: Forecaster> Tactic for F {
    type Cache<B: Bits> = Workspace<B, F::Kept<B>>;

    fn cache<B: Bits>(clues: &Clues<B>) -> Self::Cache<B> {
        Workspace {
            kept: Default::default(),
            chances: Chances::new(clues),
            scoring: Scoring::new(clues),
        }
    }

    fn choose<B: Bits>(
        &mut self,
        clues: &Clues<B>,
        workspace: &mut Self::Cache<B>,
    ) -> Option<usize> {
        if self.prepare(clues, workspace, 1).is_some()
            && let Some(cell) = workspace.scoring.best_shot(clues, &workspace.chances)
        {
            return Some(cell);
        }
        Crossings.choose(clues, &mut ())
    }

    fn choose_volley<B: Bits>(
        &mut self,
        clues: &Clues<B>,
        workspace: &mut Self::Cache<B>,
        count: usize,
    ) -> Option<Vec<usize>> {
        self.prepare(clues, workspace, count)?;
        Some(workspace.scoring.best_volley(clues, &mut workspace.chances, count))
    }
}
