//! Where an untouched ship of one length may still lie, and the weight of each place under each habit.

use alloc::vec::Vec;
use core::array::from_fn;

use super::prior::Prior;
use crate::bitboard::{Axis, Bits, Block, Plane};
use crate::clues::Clues;
use crate::strategy::opinion::HABITS;

/// A number for each habit.
pub(super) type ByHabit<T> = [T; HABITS];

#[derive(Clone, Debug)]
pub(super) struct OpenWater<B> {
    pub(super) length: usize,
    /// The place of its length among the fleet's, from the shortest.
    pub(super) rank: usize,
    /// The hits that the weights allow for, unless they must be made afresh.
    hits: Option<B>,
    /// Across, and down.
    starts: [B; 2],
    /// For each habit, the weight of each start, with the factors for touching the hits.
    weights: Vec<[Plane; 2]>,
    /// The sums of those.
    room: ByHabit<f32>,
}

impl<B: Bits> OpenWater<B> {
    pub(super) fn new(clues: &Clues<B>, rank: usize, length: usize) -> Self {
        let planes = |_| Axis::BOTH.map(|_| Plane::new(&clues.rules));
        let weights = (0..HABITS).map(planes).collect();
        Self { length, rank, hits: None, starts: [B::EMPTY; 2], weights, room: [0.0; _] }
    }

    /// Is told that the priors have changed.
    pub(super) fn forget(&mut self) {
        self.hits = None;
        self.room = [0.0; _];
    }

    /// Works out the weights for these clues. The result doesn't depend on the clues before them.
    pub(super) fn follow(&mut self, clues: &Clues<B>, open: B, priors: &[Prior]) {
        let starts = clues.grid.all_starts(open, self.length);
        let has_only_lost_starts = self.hits == Some(clues.hits)
            && starts.iter().zip(self.starts).all(|(now, before)| now.is_within(before));
        for axis in Axis::BOTH {
            let way = axis as usize;
            if has_only_lost_starts {
                for start in (self.starts[way] & !starts[way]).indices() {
                    for planes in &mut self.weights[..priors.len()] {
                        planes[way].cells_mut()[start] = 0.0;
                    }
                }
            } else {
                self.weigh(clues, starts[way], axis, priors);
            }
        }
        self.hits = Some(clues.hits);
        self.starts = starts;
        for (room, [across, down]) in self.room.iter_mut().zip(&self.weights[..priors.len()]) {
            let by_lane = |sum, at| sum + across.get(at) + down.get(at);
            *room = across.blocks().fold(Block::ZERO, by_lane).sum();
        }
    }

    fn weigh(&mut self, clues: &Clues<B>, starts: B, axis: Axis, priors: &[Prior]) {
        let grid = &clues.grid;
        let hits = clues.hits;
        let step = grid.step(axis);
        let through =
            |cells: B| (1..self.length).fold(cells, |it, _| cells | it.back(step)) & starts;
        // Each of these sets holds the starts of the positions that touch a hit in that way.
        let ends = through(grid.beside(hits, axis));
        let beside = grid.beside(hits, axis.other());
        let one_side = through(beside & hits.forward(grid.step(axis.other())));
        let other_side = through(beside & hits.back(grid.step(axis.other())));
        let any_side = one_side | other_side | ends;
        let mut pockets = (one_side & other_side) | ((one_side | other_side) & ends);
        let mut sides = any_side & !pockets;
        let mut corners = through(grid.corners(hits)) & !any_side;
        let mut clear = starts & !(any_side | corners);
        for at in self.weights[0][0].blocks() {
            let pockets = Block::take(&mut pockets);
            let sides = Block::take(&mut sides);
            let corners = Block::take(&mut corners);
            let clear = Block::take(&mut clear);
            for (planes, prior) in self.weights.iter_mut().zip(priors) {
                let factors =
                    clear + pockets * prior.pocket + sides * prior.side + corners * prior.corner;
                let alone = &prior.alone[self.rank][axis as usize];
                planes[axis as usize].set(at, alone.get(at) * factors);
            }
        }
    }

    /// The weights of the positions in `open`, added up for each of the first `habits`.
    pub(super) fn room_in(&self, clues: &Clues<B>, open: B, habits: usize) -> ByHabit<f32> {
        let left = clues.grid.all_starts(open, self.length);
        if left[0].is_empty() && left[1].is_empty() {
            return [0.0; _];
        }
        // Few starts are lost, so it is quicker to take those away than to add up the rest.
        let mut lost = [0.0; HABITS];
        for (way, left) in left.into_iter().enumerate() {
            let weights: ByHabit<&[f32]> = from_fn(|habit| self.weights[habit][way].cells());
            for start in (self.starts[way] & !left).indices() {
                for (lost, weights) in lost.iter_mut().zip(weights).take(habits) {
                    *lost += weights[start];
                }
            }
        }
        from_fn(|habit| (self.room[habit] - lost[habit]).max(self.room[habit] * 1e-6))
    }

    /// Sets the chance of each start, given how many of these ships each habit accounts for.
    pub(super) fn spread(&self, ships: ByHabit<f64>, chances: &mut [Plane; 2]) {
        let scales: ByHabit<f32> = from_fn(|habit| ships[habit] as f32 / self.room[habit]);
        for (way, plane) in chances.iter_mut().enumerate() {
            for at in plane.blocks() {
                let parts = self.weights.iter().zip(scales).filter(|(_, scale)| scale.is_normal());
                let add =
                    |sum, (planes, scale): (&[Plane; 2], f32)| sum + planes[way].get(at) * scale;
                plane.set(at, parts.fold(Block::ZERO, add));
            }
        }
    }
}
