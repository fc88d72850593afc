//! Estimates for positions too large to count, by sequential Monte Carlo.
//!
//! Many partial layouts, the particles, grow one ship at a time. After each round, those that stand for many
//! layouts are copied and those that stand for few are dropped, and the average of what they stood
//! for goes into the count.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::partial_layout::PartialLayout;
use super::steps::Step;
use crate::bitboard::Bits;
use crate::clues::{Clues, Unresolved};
use crate::dice::Dice;
use crate::vocabulary::ShipId;

pub(super) struct Estimate<B> {
    pub(super) layouts: f64,
    /// Whole layouts, each standing for an equal share of them all. Some may be the same.
    pub(super) partials: Vec<PartialLayout<B>>,
}

/// Keeps the largest fleets on the largest board to a few seconds, and the particles within 64 MiB.
fn particle_count<B: Bits>(clues: &Clues<B>, budget: super::Work) -> usize {
    let ships = clues.rules.ships().len();
    let hits_to_explain = clues.unresolved.loose_hits.count().min(ships);
    let work = (ships + hits_to_explain * ships / 2) * (B::CAPACITY / u128::CAPACITY);
    ((budget / 10 / work as u64) as usize).clamp(500, 100_000)
}

/// `None` if no layout was found, which doesn't prove that there is none.
pub(super) fn estimate<B: Bits>(
    clues: &Clues<B>,
    budget: super::Work,
    dice: &mut Dice,
) -> Option<Estimate<B>> {
    let guide = Guide::new(clues);
    let root = clues.root();
    let partials = vec![PartialLayout::new(root); particle_count(clues, budget)];
    let mut particles =
        Particles { clues, guide: &guide, dice, layouts: guide.rough_count(root), partials };
    for _ in 0..(root.afloat & !clues.unresolved.afloat).count_ones() {
        particles.grow(|_| true)?;
    }
    for hit in clues.hits.indices() {
        particles.grow(|node| node.loose_hits.has(hit))?;
    }
    // The tree takes the last of the longest ships first.
    let mut untouched: Vec<ShipId> = clues.unresolved.ships().collect();
    untouched.sort_by_key(|&ship| Reverse((clues.length(ship), ship)));
    for ship in untouched {
        particles.grow(|node| node.afloat & ship.bit() != 0)?;
    }
    Some(Estimate { layouts: particles.layouts, partials: particles.partials })
}

/// A rough count of the layouts below a node, so that partial layouts at different depths can be compared.
/// It cancels out of the estimate, and only affects how much that varies.
struct Guide {
    /// The places that each ship has on its own.
    room: Vec<f64>,
    /// The chance that a cell is covered.
    density: f64,
}

impl Guide {
    fn new<B: Bits>(clues: &Clues<B>) -> Self {
        let open = clues.unresolved.unknown | clues.unresolved.loose_hits;
        let room =
            clues.rules.ships().iter().map(|ship| clues.room_for(ship.id(), open).max(1) as f64);
        let cells: usize = clues.unresolved.ships().map(|ship| clues.length(ship)).sum();
        Self {
            room: room.collect(),
            density: (cells.max(1) as f64 / open.count().max(1) as f64).clamp(0.4, 1.0),
        }
    }

    fn rough_count<B: Bits>(&self, node: Unresolved<B>) -> f64 {
        node.ships().map(|ship| self.room[ship.index()]).product::<f64>()
            * self.odds_of(node.loose_hits)
    }

    /// The share of a node's rough count that goes down `step`.
    fn share<B: Bits>(&self, node: Unresolved<B>, step: Step<B>) -> f64 {
        f64::from(step.ways)
            / (self.room[step.ship.index()] * self.odds_of(step.cells & node.loose_hits))
    }

    fn odds_of<B: Bits>(&self, hits: B) -> f64 {
        hits.indices().map(|_| self.density).product()
    }
}

struct Particles<'a, B> {
    clues: &'a Clues<B>,
    guide: &'a Guide,
    dice: &'a mut Dice,
    layouts: f64,
    partials: Vec<PartialLayout<B>>,
}

impl<B: Bits> Particles<'_, B> {
    /// Adds a ship to each particle that `is_due`, and resamples. `None` if all are stuck.
    fn grow(&mut self, is_due: impl Fn(Unresolved<B>) -> bool) -> Option<()> {
        if !self.partials.iter().any(|partial| is_due(partial.node)) {
            return Some(());
        }
        let mut branches = Vec::new();
        let mut gains = Vec::with_capacity(self.partials.len());
        for index in 0..self.partials.len() {
            let node = self.partials[index].node;
            gains.push(if !is_due(node) {
                1.0
            } else if let Some((step, gain)) = self.choose(node, &mut branches) {
                self.partials[index].take(self.clues, step);
                gain
            } else {
                0.0
            });
        }
        let mean = gains.iter().sum::<f64>() / gains.len() as f64;
        self.layouts *= mean;
        (mean > 0.0).then(|| self.resample(&gains, mean))
    }

    /// A random branch, and the share of the node's rough count that all its branches hold.
    fn choose(
        &mut self,
        node: Unresolved<B>,
        branches: &mut Vec<(Step<B>, f64)>,
    ) -> Option<(Step<B>, f64)> {
        let clues = self.clues;
        if clues.is_explained(node) {
            let ship = clues.longest(node)?;
            let room = clues.room_for(ship, node.unknown);
            let cells = clues.grid.nth_ship_within(
                node.unknown,
                clues.length(ship),
                self.dice.below(room),
            )?;
            let step = Step { ship, cells, ways: 1 };
            return Some((step, room as f64 * self.guide.share(node, step)));
        }
        let mut total = 0.0;
        branches.clear();
        clues.steps(node, |step| {
            total += self.guide.share(node, step);
            branches.push((step, total));
        });
        let roll = self.dice.fraction() * total;
        let &(step, _) = branches.iter().find(|&&(_, up_to)| up_to > roll).or(branches.last())?;
        Some((step, total))
    }

    /// Systematic resampling: one particle is kept for each `mean` of gain.
    fn resample(&mut self, gains: &[f64], mean: f64) {
        let size = self.partials.len();
        let mut kept = Vec::with_capacity(size);
        let mut owed = self.dice.fraction();
        for (partial, gain) in self.partials.iter().zip(gains) {
            owed += gain / mean;
            while owed >= 1.0 && kept.len() < size {
                kept.push(*partial);
                owed -= 1.0;
            }
        }
        self.partials = kept;
    }
}
