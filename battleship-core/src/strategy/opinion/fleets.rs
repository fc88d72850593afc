//! The opponent's earlier layouts, for the guess that they use one again, perhaps turned or mirrored.

use alloc::vec::Vec;

use crate::clues::Symmetry;
use crate::vocabulary::{Board, CellSet, Layout};

/// What is left of a layout's weight after each later game.
const FADE: f64 = 0.9;

/// The weight of a layout as it was, and of its seven turned or mirrored images.
const IMAGES: [f64; 8] = [1.0, 0.05, 0.05, 0.05, 0.05, 0.05, 0.05, 0.05];

#[derive(Clone, Debug, Default)]
pub(crate) struct Fleets {
    layouts: Vec<(Layout, CellSet)>,
}

impl Fleets {
    pub(super) fn add(&mut self, fleet: &Layout) {
        self.layouts.push((fleet.clone(), fleet.cells()));
    }

    pub(super) fn len(&self) -> usize {
        self.layouts.len()
    }

    /// Each layout in each of its images, with the chance under this guess that it comes next.
    pub(crate) fn images(&self) -> impl Iterator<Item = (&Layout, Symmetry, f64)> {
        self.chances().flat_map(|((layout, _), chance)| {
            symmetries().map(move |(symmetry, weight)| (layout, symmetry, chance * weight))
        })
    }

    /// The chance, under this guess, of a fleet on just the cells of `fleet`.
    pub(super) fn chance_of(&self, board: Board, fleet: &Layout) -> f64 {
        let mut total = 0.0;
        // Each symmetry is undone by one of the same weight, so it is enough to turn this fleet.
        for (symmetry, weight) in symmetries() {
            let image: CellSet = fleet.cells().iter().map(|it| symmetry.apply(board, it)).collect();
            let same = self.chances().filter(|((_, cells), _)| *cells == image);
            total += same.map(|(_, chance)| chance * weight).sum::<f64>();
        }
        total
    }

    /// Each layout from the latest, with the chance of it just as it was.
    fn chances(&self) -> impl Iterator<Item = (&(Layout, CellSet), f64)> {
        let weights = core::iter::successors(Some(1.0), |weight| Some(weight * FADE));
        let total = weights.clone().take(self.len()).sum::<f64>() * IMAGES.iter().sum::<f64>();
        self.layouts.iter().rev().zip(weights.map(move |weight| weight / total))
    }
}

fn symmetries() -> impl Iterator<Item = (Symmetry, f64)> {
    (0..).map(Symmetry::numbered).zip(IMAGES)
}
