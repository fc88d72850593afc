//! The chance of each ship position, as closely as a shooter has time to work it out.

use alloc::vec;
use alloc::vec::Vec;

use super::exact_count::{ExactCount, Work};
use crate::bitboard::Bits;
use crate::clues::{Clues, Unresolved};

/// A position that a ship afloat may have.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WeightedPosition<B> {
    pub(crate) cells: B,
    pub(crate) length: usize,
    /// The layouts that have a ship there, or a guess at them, out of [`Forecast::whole`].
    pub(crate) weight: f64,
}

#[derive(Clone, Debug)]
pub(crate) struct Forecast<B> {
    pub(crate) positions: Vec<WeightedPosition<B>>,
    pub(crate) whole: f64,
}

impl<B: Bits> Forecast<B> {
    /// The most nodes that a rough forecast visits.
    const MOST_NODES: usize = 5_000;

    /// The true chances, if they take no more than `budget` and some layout agrees with `clues`.
    pub(crate) fn exact(clues: &Clues<B>, budget: Work) -> Option<Self> {
        let mut counter = ExactCount::within(clues, budget)?;
        let whole = counter.count(clues.root()).filter(|&layouts| layouts > 0)? as f64;
        let places = counter.weights.places(&clues.grid);
        let afloat = places.filter(|&(_, cells, _)| cells.meets(clues.untried));
        let positions =
            afloat.map(|(length, cells, weight)| WeightedPosition { cells, length, weight });
        Some(Self { positions: positions.collect(), whole })
    }

    /// The chances if each untouched ship lay with no regard to the others. `None` if the hits have no
    /// explanation, or too many.
    pub(crate) fn rough(clues: &Clues<B>) -> Option<Self> {
        let open = clues.unresolved.unknown & !clues.exclusion(clues.hits);
        let ships = clues.rules.ships();
        let mut rough = RoughCount {
            clues,
            untouched: vec![0.0; ships.len()],
            positions: Vec::new(),
            nodes_left: Self::MOST_NODES,
        };
        let whole = rough.walk(clues.root(), 1.0).filter(|&whole| whole > 0.0)?;
        let RoughCount { untouched, mut positions, .. } = rough;
        for (ship, _) in clues.kinds(clues.unresolved) {
            let twins = Unresolved { afloat: clues.twins(ship), ..clues.unresolved };
            let layouts: f64 = twins.ships().map(|twin| untouched[twin.index()]).sum();
            if layouts > 0.0 {
                let (length, weight) =
                    (clues.length(ship), layouts / clues.room_for(ship, open) as f64);
                let places = clues.grid.ships_within(open, length);
                positions.extend(places.map(|cells| WeightedPosition { cells, length, weight }));
            }
        }
        Some(Self { positions, whole })
    }

    /// The weight of `positions` on each untried cell.
    pub(crate) fn by_cell<'a>(
        clues: &Clues<B>,
        positions: impl Iterator<Item = &'a WeightedPosition<B>>,
    ) -> Vec<f64> {
        let mut weights = vec![0.0; clues.grid.board.area()];
        for position in positions {
            (position.cells & clues.untried)
                .indices()
                .for_each(|cell| weights[cell] += position.weight);
        }
        weights
    }
}

struct RoughCount<'a, B> {
    clues: &'a Clues<B>,
    /// For each ship, the layouts in which no shot has touched it.
    untouched: Vec<f64>,
    positions: Vec<WeightedPosition<B>>,
    nodes_left: usize,
}

impl<B: Bits> RoughCount<'_, B> {
    /// The layouts below `node`, which there are `scale` ways to reach.
    fn walk(&mut self, node: Unresolved<B>, scale: f64) -> Option<f64> {
        let clues = self.clues;
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        if clues.is_explained(node) {
            let room = node.ships().map(|ship| clues.room_for(ship, node.unknown) as f64);
            let layouts = room.product::<f64>() * self.share_without_clash(node);
            node.ships().for_each(|ship| self.untouched[ship.index()] += scale * layouts);
            return Some(layouts);
        }
        let mut total = Some(0.0);
        clues.steps(node, |step| {
            total = total.and_then(|total| {
                let ways = f64::from(step.ways);
                let below = ways * self.walk(clues.after(node, step), scale * ways)?;
                if below > 0.0 && step.cells.meets(clues.untried) {
                    let (cells, length) = (step.cells, clues.length(step.ship));
                    self.positions.push(WeightedPosition { cells, length, weight: scale * below });
                }
                Some(total + below)
            });
        });
        total
    }

    /// Two ships in open water clash with a chance that is about the product of their extents over
    /// its area. Allowing for that favours the explanations that leave the smaller ships untouched.
    fn share_without_clash(&self, node: Unresolved<B>) -> f64 {
        let extents = node.ships().map(|ship| self.clues.length(ship) + 2 * self.clues.rules.gap());
        let (products, _) =
            extents.fold((0, 0), |(products, sum), extent| (products + sum * extent, sum + extent));
        libm::exp(-0.8 * products as f64 / node.unknown.count().max(1) as f64)
    }
}
