use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::density::Crossings;
use super::{Shooter, volley_one_by_one};
use crate::analysis::{Work, cell_weights, is_in_exact_range};
use crate::bitboard::Bits;
use crate::clues::{Clues, Tactic, Tracker};
use crate::game::View;
use crate::vocabulary::Cell;

/// The shooter that fires at the likeliest cell: the yardstick for the others.
///
/// It counts every layout for up to five ships on boards up to 11x11. On larger rules it does so
/// once that takes about ten milliseconds, and goes by rough odds until then. Keep one for many
/// games, as it remembers the slow positions at the start.
#[derive(Clone, Debug)]
pub struct Exact(Tracker<Likeliest>);

impl Exact {
    /// A shooter ready for a game with `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Tracker::turned(Likeliest::default(), seed))
    }
}

impl Shooter for Exact {
    fn shoot(&mut self, view: &View) -> Option<Cell> {
        self.0.shoot(view)
    }

    fn volley(&mut self, view: &View, count: usize) -> Vec<Cell> {
        self.0.volley(view, count).unwrap_or_else(|| volley_one_by_one(self, view, count))
    }

    fn new_game(&mut self, seed: u64) {
        self.0.turn_board(seed);
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Likeliest {
    /// How much more a single shot's odds are worth on the smallest ship's sparsest lattice. It
    /// must not change while the rules stay the same.
    pub(super) lattice_bonus: f64,
}

impl Likeliest {
    fn best_cell<B: Bits>(&self, clues: &Clues<B>) -> Option<usize> {
        let mut weights = weights(clues)?;
        let lattices = clues.lattices(clues.shortest(clues.unresolved)).iter();
        let sparsest = lattices.map(|&cells| cells & clues.untried).min_by_key(|it| it.count());
        for cell in sparsest.unwrap_or(B::EMPTY).indices() {
            weights[cell] *= 1.0 + self.lattice_bonus;
        }
        first_best(&weights)
    }
}

impl Tactic for Likeliest {
    type Cache<B: Bits> = Openings<B>;

    fn cache<B: Bits>(_: &Clues<B>) -> Openings<B> {
        Openings(BTreeMap::new())
    }

    fn choose<B: Bits>(&mut self, clues: &Clues<B>, openings: &mut Openings<B>) -> Option<usize> {
        openings
            .choose(clues, || self.best_cell(clues).or_else(|| Crossings.choose(clues, &mut ())))
    }

    fn choose_volley<B: Bits>(
        &mut self,
        clues: &Clues<B>,
        _: &mut Openings<B>,
        count: usize,
    ) -> Option<Vec<usize>> {
        let mut weights = weights(clues)?;
        let mut volley = Vec::new();
        while volley.len() < count {
            let Some(cell) = first_best(&weights) else { break };
            weights[cell] = 0.0;
            volley.push(cell);
        }
        Some(volley)
    }
}

/// How likely each untried cell is to hold a ship: exactly, or roughly if counting is too much work.
fn weights<B: Bits>(clues: &Clues<B>) -> Option<Vec<f64>> {
    let budget = if is_in_exact_range(&clues.rules) { Work::MAX } else { 1_000_000 };
    cell_weights(clues, budget)
}

/// The first cell with the greatest weight, unless that is zero.
fn first_best(weights: &[f64]) -> Option<usize> {
    let best = weights.iter().copied().fold(0.0, f64::max);
    // Mirror images differ by rounding, and a fixed order plays better than that noise.
    weights.iter().position(|&weight| weight > best * (1.0 - 1e-12))
}

/// The shots chosen before the first sinking, when counting is slowest and games repeat most.
#[derive(Clone, Debug)]
pub(super) struct Openings<B>(BTreeMap<Vec<B>, usize>);

impl<B: Bits> Openings<B> {
    /// The most that its keys may take, which keeps the whole map to about 16 MiB.
    const MOST_BYTES: usize = 12 << 20;

    fn choose(&mut self, clues: &Clues<B>, think: impl FnOnce() -> Option<usize>) -> Option<usize> {
        if !clues.sinkings.is_empty() || clues.hits.count() > 8 {
            return think();
        }
        // With nothing sunk, these are all that the clues hold.
        let named = clues.unresolved.ships().map(|ship| clues.named(ship));
        let position: Vec<B> = [clues.untried, clues.hits].into_iter().chain(named).collect();
        if let Some(&cell) = self.0.get(&position) {
            return Some(cell);
        }
        let cell = think()?;
        if self.0.len() * size_of_val(&position[..]) < Self::MOST_BYTES {
            self.0.insert(position, cell);
        }
        Some(cell)
    }
}
