//! One guess at how the opponent places, and the forecast that follows from it.

use alloc::vec::Vec;

use libm::{expf, log};

use super::features::{CORNERS, SIDES, Vector};
use super::regression::softmax;
use crate::analysis::{Forecast, Prior, even_clash, extent_products, untouched_layouts};
use crate::bitboard::{Axis, Bits, Block, Plane};
use crate::clues::{Clues, Unresolved};
use crate::dice::Dice;
use crate::strategy::alternatives::Contacts;
use crate::strategy::shooters::admiral::Chances;
use crate::vocabulary::{Board, Position, Rules};

/// Weights are bounded so that no position is ever ruled out, as the opponent may change.
const LEAST_WEIGHT: f32 = 1e-4;
const MOST_CONTACT: f32 = 10.0;

#[derive(Clone, Debug)]
pub(super) struct Habit<B> {
    weights: Weights<B>,
    forecast: Forecast<B>,
    /// The weight of all layouts.
    whole: f64,
}

#[derive(Clone, Debug)]
struct Weights<B> {
    by_length: Vec<OfLength<B>>,
    /// For each length, its index in `by_length`.
    indices: [u8; Board::MAX_SIDE + 1],
    /// The factors for touching another ship.
    side: f32,
    corner: f32,
    /// The factor for an untouched ship with hits on more than one side of it.
    pocket: f32,
    crowding: f64,
}

#[derive(Clone, Debug)]
struct OfLength<B> {
    length: usize,
    /// The weight of each position that touches no ship, by its start: across, and down. Their mean
    /// is 1.
    alone: [Plane; 2],
    /// The same for an untouched ship in this game, with the factors for touching the hits.
    now: [Plane; 2],
    starts: [B; 2],
    room: f32,
}

impl<B: Bits> Habit<B> {
    /// `features` are those of each position of each length. A ship in a pocket between others is
    /// taken to be `pocket` times as likely as its contacts make it.
    pub(super) fn new(
        clues: &Clues<B>,
        features: &[Vec<Vector>],
        coefficients: &Vector,
        pocket: f32,
    ) -> Self {
        let rules = &clues.rules;
        let board = clues.grid.board;
        let factor = |feature: usize| expf(coefficients[feature]).clamp(0.01, MOST_CONTACT);
        let side = factor(SIDES);
        let mut weights = Weights {
            by_length: Vec::new(),
            indices: [0; _],
            side,
            corner: factor(CORNERS),
            pocket: pocket * side * side,
            crowding: 0.0,
        };
        // For each length, every position with its weight.
        let mut lists = Vec::new();
        for (length, features) in rules.distinct_lengths().zip(features) {
            let fitted = softmax(features, coefficients).weights;
            let floored = fitted.into_iter().map(|weight| weight.max(LEAST_WEIGHT));
            let list: Vec<_> = board.positions(length).zip(floored).collect();
            let mut alone = Axis::BOTH.map(|_| Plane::new(rules));
            for &(position, weight) in &list {
                let plane = &mut alone[usize::from(!position.is_across())];
                plane.cells_mut()[board.index(position.start())] = weight;
            }
            weights.indices[length] = lists.len() as u8;
            let now = alone.clone();
            weights.by_length.push(OfLength {
                length,
                alone,
                now,
                starts: [B::EMPTY; 2],
                room: 0.0,
            });
            lists.push(list);
        }
        let all = clues.grid.all;
        let ships = rules.ships().len();
        let empty = Unresolved { unknown: all, loose_hits: B::EMPTY, afloat: rules.all_ships() };
        let is_uniform = coefficients.iter().all(|&coefficient| coefficient == 0.0);
        if ships > 1 && !is_uniform {
            let pairs = ships * (ships - 1) / 2;
            let clash = -log(weights.mean_pair_factor(rules, &lists)) * pairs as f64;
            weights.crowding = clash / extent_products(clues, empty) - even_clash(all);
        }
        weights.follow(clues, all, B::EMPTY);
        let whole = untouched_layouts(clues, &weights, empty);
        Self { weights, forecast: Forecast::default(), whole }
    }

    /// Makes its forecast, and returns the chance, under this guess, of the results so far.
    pub(super) fn foresee(&mut self, clues: &Clues<B>, nodes: usize) -> Option<f64> {
        self.weights.follow(clues, clues.open_water(), clues.hits);
        self.forecast.make(clues, &self.weights, nodes)?;
        Some(self.forecast.whole / self.whole)
    }

    /// Adds its forecast, which is right with chance `share`.
    pub(super) fn add_to(&self, chances: &mut Chances<B>, share: f64) {
        chances.add_wounded(&self.forecast, share);
        for (group, own) in chances.untouched.iter_mut().zip(&self.weights.by_length) {
            let ships = share * self.forecast.untouched[own.length] / self.forecast.whole;
            if ships > 0.0 && own.room > 0.0 {
                for (to, from) in group.starts.iter_mut().zip(&own.now) {
                    to.blocks().for_each(|at| to.add(at, from.get(at) * (ships as f32 / own.room)));
                }
            }
        }
    }
}

impl<B: Bits> Weights<B> {
    /// Works out the weights of untouched ships, which lie in `open`.
    fn follow(&mut self, clues: &Clues<B>, open: B, hits: B) {
        let grid = &clues.grid;
        let corners = grid.corners(hits);
        for group in &mut self.by_length {
            group.starts = grid.all_starts(open, group.length);
            for axis in Axis::BOTH {
                let now = &mut group.now[axis as usize];
                let alone = &group.alone[axis as usize];
                let through = |cells| grid.starts_through(cells, open, group.length, axis);
                // Each of these sets holds the starts of the positions that touch a hit in that way.
                let ends = through(grid.beside(hits, axis));
                let beside = grid.beside(hits, axis.other());
                let one_side = through(beside & hits.forward(grid.step(axis.other())));
                let other_side = through(beside & hits.back(grid.step(axis.other())));
                let any_side = one_side | other_side | ends;
                let mut pockets = (one_side & other_side) | ((one_side | other_side) & ends);
                let mut sides = any_side & !pockets;
                let mut corners = through(corners) & !any_side;
                let mut clear = group.starts[axis as usize] & !(any_side | corners);
                for at in now.blocks() {
                    let touching = Block::take(&mut pockets) * self.pocket
                        + Block::take(&mut sides) * self.side
                        + Block::take(&mut corners) * self.corner;
                    now.set(at, alone.get(at) * (Block::take(&mut clear) + touching));
                }
            }
            group.room = group.now[0].sum(|weight| weight) + group.now[1].sum(|weight| weight);
        }
    }

    /// What two ships placed with no regard to each other keep of their weight, on average.
    fn mean_pair_factor(&self, rules: &Rules, lists: &[Vec<(Position, f32)>]) -> f64 {
        const PAIRS: usize = 1_000;
        let totals: Vec<Vec<f32>> = lists.iter().map(|list| running_totals(list)).collect();
        let ships = rules.ships();
        let pairs = ships.len() * (ships.len() - 1) / 2;
        let fleets = PAIRS.div_ceil(pairs);
        let mut dice = Dice::new(0);
        let mut kept = 0.0;
        for _ in 0..fleets {
            let draw = |index: usize| {
                let list = &lists[index];
                let roll = dice.fraction() as f32 * list.len() as f32;
                let drawn = totals[index].partition_point(|&total| total < roll);
                list[drawn.min(list.len() - 1)].0
            };
            let indices = ships.iter().map(|ship| self.indices[ship.length()].into());
            let fleet: Vec<Position> = indices.map(draw).collect();
            for (later, &one) in fleet.iter().enumerate() {
                for &other in &fleet[..later] {
                    kept += match Contacts::of(&[one, other], 0, one) {
                        Some(Contacts { sides: 0, corners: 0 }) => 1.0,
                        Some(Contacts { sides: 0, .. }) if rules.touching() => self.corner,
                        Some(_) if rules.touching() => self.side,
                        _ => 0.0,
                    };
                }
            }
        }
        f64::from(kept + 1.0) / (fleets * pairs + 1) as f64
    }

    fn of_length(&self, length: usize) -> &OfLength<B> {
        &self.by_length[usize::from(self.indices[length])]
    }
}

fn running_totals(list: &[(Position, f32)]) -> Vec<f32> {
    let mut total = 0.0;
    let mut totals = Vec::with_capacity(list.len());
    for (_, weight) in list {
        total += weight;
        totals.push(total);
    }
    totals
}

impl<B: Bits> Prior<B> for Weights<B> {
    fn weight(&self, clues: &Clues<B>, cells: B, length: usize, others: B) -> f64 {
        let grid = &clues.grid;
        let alone = self.of_length(length).alone[grid.axis(cells) as usize].cells()[cells.lowest()];
        let weight = if grid.neighbors(cells).meets(others) {
            alone * self.side
        } else if grid.corners(cells).meets(others) {
            alone * self.corner
        } else {
            alone
        };
        weight.into()
    }

    fn room(&self, clues: &Clues<B>, length: usize, open: B) -> f64 {
        let group = self.of_length(length);
        let left = clues.grid.all_starts(open, length);
        if left[0].is_empty() && left[1].is_empty() {
            return 0.0;
        }
        // Few starts are lost, so it is quicker to take those away than to add up the rest.
        let lost = |axis: usize| -> f32 {
            let weights = group.now[axis].cells();
            (group.starts[axis] & !left[axis]).indices().map(|start| weights[start]).sum()
        };
        (group.room - lost(0) - lost(1)).max(group.room * 1e-6).into()
    }

    fn crowding(&self) -> f64 {
        self.crowding
    }
}
