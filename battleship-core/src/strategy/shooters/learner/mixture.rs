//! The forecasts of all the guesses, mixed by how well each explains this game so far.
//!
//! It is [`Forecast`](crate::analysis::Forecast)'s walk over the explanations of the hits, made once
//! with a weight for every habit.

use alloc::vec::Vec;
use core::array::from_fn;

use libm::exp;

use super::open_water::{ByHabit, OpenWater};
use super::prior::Prior;
use super::repeats::Repeats;
use crate::analysis::{even_clash, extent_products};
use crate::bitboard::Bits;
use crate::clues::{Clues, Unresolved};
use crate::strategy::opinion::{FIXED_HABITS, Fleets, HABITS, Opinion, Trust};
use crate::strategy::shooters::admiral::Chances;
use crate::vocabulary::Board;

/// The layouts that cost most hide the smallest ship in a pocket between others, so the guesses
/// about a wary opponent favour pockets by this much.
const POCKETS: ByHabit<f32> = [1.0, 1.5, 1.5, 1.0, 1.0];

type Weights = ByHabit<f64>;

#[derive(Clone, Debug)]
pub(super) struct Mixture<B> {
    trust: Trust,
    /// The habits in order. Those that are learnt are left out while they have no trust.
    priors: Vec<Prior>,
    repeats: Repeats<B>,
    /// For each length in the fleet, from the shortest.
    waters: Vec<OpenWater<B>>,
    /// For each length, its index in `waters`.
    ranks: [u8; Board::MAX_SIDE + 1],
    /// What the walk found: the positions of wounded ships, and the untouched ships of each length.
    wounded: Vec<(B, Weights)>,
    untouched: Vec<Weights>,
    nodes_left: usize,
    /// The last argument and result of [`Self::clash_factors`], as neighbouring nodes share them.
    last_clash: Option<((usize, u32), Weights)>,
}

impl<B: Bits> Mixture<B> {
    /// One with only the fixed habits of `opinion`, which has yet to [`adopt`](Self::adopt) the rest.
    pub(super) fn new(clues: &Clues<B>, opinion: &Opinion) -> Self {
        let mut ranks = [0; _];
        let mut waters = Vec::new();
        for (rank, length) in clues.rules.distinct_lengths().enumerate() {
            ranks[length] = rank as u8;
            waters.push(OpenWater::new(clues, rank, length));
        }
        Self {
            trust: opinion.trust(),
            priors: (0..FIXED_HABITS).map(|guess| prior(clues, opinion, guess)).collect(),
            repeats: Repeats::new(clues.grid.board, &Fleets::default()),
            untouched: alloc::vec![[0.0; _]; waters.len()],
            waters,
            ranks,
            wounded: Vec::new(),
            nodes_left: 0,
            last_clash: None,
        }
    }

    /// Takes from `opinion` all that depends on games.
    pub(super) fn adopt(&mut self, clues: &Clues<B>, opinion: &Opinion) {
        self.trust = opinion.trust();
        self.priors.truncate(FIXED_HABITS);
        if self.trust[FIXED_HABITS] > 0.0 {
            self.priors.extend((FIXED_HABITS..HABITS).map(|guess| prior(clues, opinion, guess)));
        }
        self.repeats = Repeats::new(clues.grid.board, opinion.fleets());
        self.waters.iter_mut().for_each(OpenWater::forget);
        self.last_clash = None;
    }

    /// Sets `chances`. `None` if the hits have no explanation, or more than `nodes`.
    pub(super) fn foresee(
        &mut self,
        clues: &Clues<B>,
        chances: &mut Chances<B>,
        nodes: usize,
    ) -> Option<()> {
        let open = clues.open_water();
        for water in &mut self.waters {
            if clues.unresolved.ships().any(|ship| clues.length(ship) == water.length) {
                water.follow(clues, open, &self.priors);
            }
        }
        self.wounded.clear();
        self.untouched.fill([0.0; _]);
        self.nodes_left = nodes;
        // Each habit starts with its trust, spread over all its layouts.
        let share =
            |habit| self.priors.get(habit).map_or(0.0, |it: &Prior| self.trust[habit] / it.whole);
        let shares = self.walk(clues, clues.root(), B::EMPTY, from_fn(share))?;
        let repeat = self.trust[HABITS] * self.repeats.likelihood(clues);
        let total = repeat + shares.iter().sum::<f64>();
        if !total.is_normal() {
            return None;
        }

        let chance = |&(cells, weights): &(B, Weights)| (cells, (sum(weights) / total) as f32);
        chances.wounded.clear();
        chances.wounded.extend(self.wounded.iter().map(chance));
        for (group, water) in chances.untouched.iter_mut().zip(&self.waters) {
            water.spread(self.untouched[water.rank].map(|it| it / total), &mut group.starts);
        }
        if repeat > 0.0 {
            self.repeats.add_to(clues, chances, self.trust[HABITS] / total);
        }
        for (group, &weights) in chances.untouched.iter_mut().zip(&self.untouched) {
            group.ships = 0.0;
            if repeat > 0.0 || sum(weights) > 0.0 {
                group.measure(clues);
            }
        }
        Some(())
    }

    /// The weight of the layouts below `node`, which has ships on `placed` that weigh `weights`.
    fn walk(
        &mut self,
        clues: &Clues<B>,
        node: Unresolved<B>,
        placed: B,
        weights: Weights,
    ) -> Option<Weights> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        if clues.is_explained(node) {
            return Some(self.add_untouched(clues, node, weights));
        }
        let mut total = Some([0.0; HABITS]);
        clues.steps(node, |step| {
            total = total.and_then(|total| {
                let own = self.weights_of(clues, step.cells, clues.length(step.ship), placed);
                let weights = from_fn(|at| weights[at] * f64::from(step.ways) * own[at]);
                let below =
                    self.walk(clues, clues.after(node, step), placed | step.cells, weights)?;
                if step.cells.meets(clues.untried) && sum(below) > 0.0 {
                    self.wounded.push((step.cells, below));
                }
                Some(from_fn(|at| total[at] + below[at]))
            });
        });
        total
    }

    /// The weights of a ship on `cells`, when others lie on `others`.
    fn weights_of(&self, clues: &Clues<B>, cells: B, length: usize, others: B) -> Weights {
        let grid = &clues.grid;
        let rank = usize::from(self.ranks[length]);
        let way = grid.axis(cells) as usize;
        let start = cells.lowest();
        let meets_side = grid.neighbors(cells).meets(others);
        let meets_corner = grid.corners(cells).meets(others);
        let mut weights = [0.0; HABITS];
        for (weight, prior) in weights.iter_mut().zip(&self.priors) {
            let contact = match (meets_side, meets_corner) {
                (true, _) => prior.side,
                (false, true) => prior.corner,
                (false, false) => 1.0,
            };
            *weight = f64::from(prior.alone[rank][way].cells()[start] * contact);
        }
        weights
    }

    /// Counts the ships of `node` as untouched, and returns about the weight of all the ways to
    /// place them, times `weights`.
    fn add_untouched(
        &mut self,
        clues: &Clues<B>,
        node: Unresolved<B>,
        weights: Weights,
    ) -> Weights {
        let clash = self.clash_factors(clues, node);
        let mut layouts: Weights = from_fn(|at| weights[at] * clash[at]);
        let ranks = node.ships().map(|ship| usize::from(self.ranks[clues.length(ship)]));
        let mut last_rank = None;
        let mut room = [0.0; HABITS];
        for rank in ranks.clone() {
            if last_rank.replace(rank) != Some(rank) {
                room = self.waters[rank].room_in(clues, node.unknown, self.priors.len());
            }
            layouts = from_fn(|at| layouts[at] * f64::from(room[at]));
        }
        for rank in ranks {
            self.untouched[rank] = from_fn(|at| self.untouched[rank][at] + layouts[at]);
        }
        layouts
    }

    /// About the chance that no two of the ships of `node` clash, if each is placed on its own.
    fn clash_factors(&mut self, clues: &Clues<B>, node: Unresolved<B>) -> Weights {
        let key = (node.unknown.count(), node.afloat);
        if let Some((_, factors)) = self.last_clash.filter(|&(last, _)| last == key) {
            return factors;
        }
        let products = extent_products(clues, node);
        let even = even_clash(node.unknown);
        let mut factors = [0.0; HABITS];
        for (factor, prior) in factors.iter_mut().zip(&self.priors) {
            *factor = exp(-(even + prior.crowding) * products);
        }
        self.last_clash = Some((key, factors));
        factors
    }
}

fn prior<B: Bits>(clues: &Clues<B>, opinion: &Opinion, guess: usize) -> Prior {
    Prior::new(clues, &opinion.habit(guess), POCKETS[guess])
}

fn sum(weights: Weights) -> f64 {
    weights.iter().sum()
}
