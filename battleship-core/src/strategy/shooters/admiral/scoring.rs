//! From the chances of positions to a shot or a volley.

use alloc::vec::Vec;

use libm::sqrtf;

use super::chances::Chances;
use super::search::{Search, grown};
use super::weights::Weights;
use crate::bitboard::{Bits, Plane};
use crate::clues::Clues;

#[derive(Clone, Debug)]
pub(crate) struct Scoring {
    pub(super) weights: Weights,
    /// A factor for what each cell is worth to search, to make the search hard to foresee.
    pub(crate) noise: Option<Plane>,
    /// Of lattices that are equally good, the search keeps to one through this cell.
    pub(crate) favorite: usize,
    search: Search,
    /// The chance of hitting a wounded ship.
    follow_ups: Plane,
}

impl Scoring {
    pub(crate) fn new<B: Bits>(clues: &Clues<B>) -> Self {
        Self {
            weights: Weights::of(&clues.rules),
            noise: None,
            favorite: 0,
            search: Search::new(clues),
            follow_ups: Plane::new(&clues.rules),
        }
    }

    #[inline]
    pub(crate) fn best_shot<B: Bits>(
        &mut self,
        clues: &Clues<B>,
        chances: &Chances<B>,
    ) -> Option<usize> {
        if chances.wounded.is_empty() {
            let best = self.run_search(clues, chances);
            return self.first_worth(best, clues.untried);
        }
        let targets = self.add_up_follow_ups(clues, chances);
        let follow_ups = self.follow_ups.cells();
        let (likeliest, chance) = first_best(targets, |cell| follow_ups[cell])?;
        // Every ship cell must be hit in the end, so only a miss is a wasted shot. It is partly
        // refunded on a cell where the search would have gone anyway.
        let Weights { miss_refund, refund_growth, worth_following, .. } = self.weights;
        let refund = grown(miss_refund, refund_growth, chances.ships_at_large()).min(0.95);
        let score = |chance: f32, worth: f32| chance + (1.0 - chance) * refund * worth;
        let mut rivals = (targets & !B::bit(likeliest)).indices();
        let is_clear = chance > 0.999 || rivals.all(|cell| score(follow_ups[cell], 1.0) < chance);
        if is_clear && chance >= worth_following {
            return Some(likeliest);
        }
        let best = self.run_search(clues, chances);
        if best == 0.0 {
            return Some(likeliest);
        }
        if chance < worth_following {
            return self.first_worth(best, clues.untried);
        }
        let follow_ups = self.follow_ups.cells();
        let values = self.search.values.cells();
        let (cell, _) = first_best(targets, |cell| {
            // The cell's share of the best value, to the power 3/4.
            let root = sqrtf(values[cell].max(0.0) / best);
            score(follow_ups[cell], root * sqrtf(root))
        })?;
        Some(cell)
    }

    /// Takes the best cell again and again. A second hit on a ship that an earlier cell would have
    /// found is worth less than finding another, so the positions already met are discounted.
    pub(crate) fn best_volley<B: Bits>(
        &mut self,
        clues: &Clues<B>,
        chances: &mut Chances<B>,
        count: usize,
    ) -> Vec<usize> {
        let Weights { volley_search, volley_search_growth, met_wounded, met_untouched, .. } =
            self.weights;
        let worth = grown(volley_search, volley_search_growth, chances.ships_at_large());
        let mut volley = Vec::new();
        let mut left = clues.untried;
        while volley.len() < count {
            self.add_up_follow_ups(clues, chances);
            self.run_search(clues, chances);
            let follow_ups = self.follow_ups.cells();
            let values = self.search.values.cells();
            let best = first_best(left, |cell| follow_ups[cell] + worth * values[cell]);
            let Some((cell, _)) = best else { break };
            chances.discount(clues, cell, met_wounded, met_untouched.max(0.01));
            left = left & !B::bit(cell);
            volley.push(cell);
        }
        volley
    }

    /// Fills `follow_ups`, and returns the cells that have one.
    #[inline]
    fn add_up_follow_ups<B: Bits>(&mut self, clues: &Clues<B>, chances: &Chances<B>) -> B {
        let follow_ups = self.follow_ups.cells_mut();
        follow_ups.fill(0.0);
        let mut targets = B::EMPTY;
        for &(cells, chance) in &chances.wounded {
            (cells & clues.untried).indices().for_each(|cell| follow_ups[cell] += chance);
            targets = targets | cells;
        }
        targets & clues.untried
    }

    /// Works out what each cell is worth to search, and returns the most.
    #[inline]
    fn run_search<B: Bits>(&mut self, clues: &Clues<B>, chances: &Chances<B>) -> f32 {
        self.search.run(clues, chances, &self.weights, self.favorite);
        let values = &mut self.search.values;
        if let Some(noise) = &self.noise {
            values.blocks().for_each(|at| values.set(at, values.get(at) * noise.get(at)));
        }
        values.highest()
    }

    /// The first cell that is worth `best` to search.
    #[inline]
    fn first_worth<B: Bits>(&self, best: f32, untried: B) -> Option<usize> {
        let first = self.search.values.cells().iter().position(|&value| value * TIE > best);
        first.filter(|&cell| cell < B::CAPACITY && untried.has(cell))
    }
}

/// Scores within this factor are a tie. Mirror images differ only by rounding, and a fixed order of
/// ties plays better than that noise.
const TIE: f32 = 1.000_01;

/// The first of `cells` with the greatest score, and that score, unless it is zero.
#[inline]
fn first_best<B: Bits>(cells: B, score: impl Fn(usize) -> f32) -> Option<(usize, f32)> {
    cells.indices().fold(None, |best, cell| {
        let score = score(cell);
        if score > best.map_or(0.0, |(_, most)| most * TIE) { Some((cell, score)) } else { best }
    })
}
