//! Estimates for positions too large to count: many independent runs, whose spread gives the margin.
//!
//! 1. [`places`](super::places) lists where each ship could lie alone, less the places that clash with
//!    every explanation of some hit. Only cells that this proves get odds of 0 or 1.
//! 2. [`guide`] fits a rough chance to each place, so that each hit is covered once on average.
//! 3. [`particles`](super::particles) grows many partial layouts a ship at a time: through the hit
//!    with the fewest places first, and in open water last.
//! 4. [`resampling`](super::resampling) keeps the likelier ones, weighted so that the counts stay
//!    unbiased.
//!
//! Runs are added [`RUNS`] at a time, until the margin is [`GOAL`] or the budget is spent. The seed is
//! fixed, so a position and a budget always give the same estimate.
//!
//! The margin is the largest standard error of any cell, widened for the number of cells and for runs
//! of unequal weight. If one run outweighs the rest, the margin is 1.

use alloc::vec::Vec;

use super::cost::Work;
use super::guide::{self, Round};
use super::partial_layout::PartialLayout;
use super::particles::Particles;
use super::places::Places;
use crate::bitboard::Bits;
use crate::clues::{Clues, Unresolved};
use crate::dice::Dice;

const RUNS: usize = 32;

/// How many particles a run has. The upper limit keeps a run within 64 MiB.
const FEWEST_PARTICLES: usize = 16;
const FIRST_PARTICLES: usize = 512;
const MOST_PARTICLES: usize = 50_000;

/// No more work is spent once the margin is this small.
const GOAL: f64 = 0.015;

/// How far the odds that are not proven are drawn towards their mean, which keeps them from 0 and 1.
const SHRINKAGE: f64 = 0.001;

pub(super) struct Estimate {
    pub(super) layouts: f64,
    pub(super) fleet: Odds,
    /// For each group of ships that was asked about.
    pub(super) groups: Vec<Odds>,
}

/// The chance that one of some ships covers each cell.
pub(super) struct Odds {
    /// In reading order.
    pub(super) odds: Vec<f64>,
    pub(super) margin: f64,
}

#[derive(Clone, Copy)]
pub(super) enum NoLayout {
    Proven,
    /// There may still be one.
    NoneFound,
}

pub(super) struct Estimator<'a, B> {
    clues: &'a Clues<B>,
    places: Places<B>,
    rounds: Vec<Round<B>>,
    budget: Work,
    dice: Dice,
}

/// What one run found of some ships.
struct Run {
    layouts: f64,
    /// For each cell in reading order, how many of the layouts cover it.
    covering: Vec<f64>,
}

impl<'a, B: Bits> Estimator<'a, B> {
    pub(super) fn new(clues: &'a Clues<B>, budget: Work) -> Result<Self, NoLayout> {
        let places = Places::of(clues).ok_or(NoLayout::Proven)?;
        let rounds = guide::rounds(clues, &places, budget / 8);
        Ok(Self { clues, places, rounds, budget, dice: Dice::new(0) })
    }

    /// Adds runs while the margin is too wide and the budget lasts. If it is far too wide, it starts
    /// again with larger runs, as small ones may all miss what matters.
    ///
    /// `groups` are sets of ships, a bit for each. They have no say in how many runs there are.
    pub(super) fn estimate(mut self, groups: &[u32]) -> Result<Estimate, NoLayout> {
        let mut particles = self.affordable(RUNS).min(FIRST_PARTICLES);
        let groups = [&[self.clues.rules.all_ships()], groups].concat();
        // The same runs for each group.
        let mut runs: Vec<Vec<Run>> = groups.iter().map(|_| Vec::new()).collect();
        // The estimate from smaller runs, in case the larger ones find no layout.
        let mut earlier = None;
        loop {
            let before = self.budget;
            for _ in 0..RUNS {
                let run = self.run(particles)?;
                for (runs, &ships) in runs.iter_mut().zip(&groups) {
                    runs.push(Run { layouts: run.layouts(), covering: run.covering(ships) });
                }
                if self.budget == 0 && runs[0].len() >= RUNS / 2 {
                    break;
                }
            }
            let estimate = self.combine(&runs, &groups, particles);
            let margin = estimate.as_ref().map_or(1.0, |estimate| estimate.fleet.margin);
            if margin <= GOAL || self.budget == 0 {
                return estimate.or(earlier).ok_or(NoLayout::NoneFound);
            }
            let affordable = self.budget as f64 / (before - self.budget) as f64;
            // Grow eightfold, or use all the budget if too little would be left to grow again.
            let growth = if affordable < 32.0 { affordable } else { 8.0 };
            let larger = ((particles as f64 * growth) as usize).min(MOST_PARTICLES);
            if margin > 3.0 * GOAL && larger >= 2 * particles {
                particles = larger;
                earlier = estimate.or(earlier);
                runs.iter_mut().for_each(Vec::clear);
            }
        }
    }

    /// Layouts that are close to a uniform sample.
    pub(super) fn pool(mut self) -> Result<Vec<PartialLayout<B>>, NoLayout> {
        let particles = self.affordable(RUNS / 2);
        while self.budget > 0 {
            let run = self.run(particles)?;
            if run.layouts() > 0.0 {
                return Ok(run.pool());
            }
        }
        Err(NoLayout::NoneFound)
    }

    fn run(&mut self, particles: usize) -> Result<Particles<'a, B>, NoLayout> {
        let run = Particles::run(self.clues, &self.rounds, particles, &mut self.dice);
        self.budget = self.budget.saturating_sub(run.work + self.clues.grid.board.area() as Work);
        if run.is_complete && run.layouts() == 0.0 { Err(NoLayout::Proven) } else { Ok(run) }
    }

    /// The particles that each of so many runs can have.
    fn affordable(&mut self, runs: usize) -> usize {
        let trial = Particles::run(self.clues, &self.rounds, FEWEST_PARTICLES, &mut self.dice);
        let trials = self.budget / (runs as Work * trial.work.max(1));
        trials.clamp(1, (MOST_PARTICLES / FEWEST_PARTICLES) as Work) as usize * FEWEST_PARTICLES
    }

    /// The first of `groups` is the whole fleet.
    fn combine(&self, runs: &[Vec<Run>], groups: &[u32], particles: usize) -> Option<Estimate> {
        let total: f64 = runs[0].iter().map(|run| run.layouts).sum();
        if total <= 0.0 {
            return None;
        }
        let odds = |(runs, &ships): (&Vec<Run>, _)| self.odds(runs, ships, total, particles);
        let mut odds = runs.iter().zip(groups).map(odds);
        let fleet = odds.next()?;
        Some(Estimate { layouts: total / runs[0].len() as f64, fleet, groups: odds.collect() })
    }

    fn odds(&self, runs: &[Run], ships: u32, total: f64, particles: usize) -> Odds {
        let clues = self.clues;
        let share = |cell: usize| runs.iter().map(|run| run.covering[cell]).sum::<f64>() / total;
        let mut odds: Vec<f64> = (0..clues.grid.board.area()).map(share).collect();
        let (certain, possible) = self.places.reach(clues, ships);
        let unproven = possible & !certain;
        // The rule of three: a bound, at 95%, on the chance of what no particle found.
        let unseen = 3.0 / (runs.len() * particles) as f64;
        let margin = margin(runs, total, &odds, unproven) + unseen + SHRINKAGE;
        let ships = Unresolved { afloat: ships, ..clues.unresolved }.ships();
        let ship_cells = ships.map(|ship| clues.length(ship)).sum::<usize>() - certain.count();
        let mean = ship_cells as f64 / unproven.count().max(1) as f64;
        for cell in unproven.indices() {
            odds[cell] += SHRINKAGE * (mean - odds[cell]);
        }
        for cell in certain.indices() {
            odds[cell] = 1.0;
        }
        Odds { odds, margin: margin.min(1.0) }
    }
}

/// A bound, at 95%, on the largest error in the `odds` of `cells`. It is the largest standard error,
/// by the jackknife, times a factor that allows for the number of cells and of runs that matter.
/// `total` is the sum of the runs' layouts.
fn margin<B: Bits>(runs: &[Run], total: f64, odds: &[f64], cells: B) -> f64 {
    if cells.is_empty() {
        return 0.0;
    }
    let square = |x: f64| x * x;
    // Kish's effective sample size.
    let effective_runs = 1.0 / runs.iter().map(|run| square(run.layouts / total)).sum::<f64>();
    if effective_runs < 2.0 {
        return 1.0;
    }
    let variance = |cell: usize| -> f64 {
        // How far the cell's odds move if one run is left out.
        let influence =
            |run: &Run| (run.covering[cell] - odds[cell] * run.layouts) / (total - run.layouts);
        runs.iter().map(influence).map(square).sum()
    };
    let largest = cells.indices().map(variance).fold(0.0, f64::max);
    // The normal quantile for 2.5% over the number of cells, to within a twentieth.
    let normal = libm::sqrt(2.0 * libm::log(cells.count() as f64 / 0.05)) - 0.45;
    normal * (1.0 + 2.0 / (effective_runs - 1.0)) * libm::sqrt(largest)
}
