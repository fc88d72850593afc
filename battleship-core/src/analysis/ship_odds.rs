//! Where each ship lies, from the same count or the same runs as the whole fleet's odds.

use alloc::vec::Vec;

use super::estimate::Estimator;
use super::exact_count::count_with;
use super::weights::Weights;
use super::{AnalysisError, Budget, CellOdds, contradiction, failure};
use crate::bitboard::Bits;
use crate::clues::Clues;
use crate::game::View;
use crate::vocabulary::ShipId;

/// Each ship's own odds in a position, from [`Analysis::ship_odds`](super::Analysis::ship_odds).
#[derive(Clone, Debug, PartialEq)]
pub struct ShipOdds {
    /// In fleet order.
    ships: Vec<CellOdds>,
    /// `None` if they were counted.
    margin: Option<f64>,
}

impl ShipOdds {
    pub(super) fn of<B: Bits>(view: &View, budget: Budget) -> Result<Self, AnalysisError> {
        let clues = &Clues::<B>::of(view.rules(), view.reports());
        let fleet = || clues.root().ships();
        let named = fleet().filter(|&ship| !clues.named(ship).is_empty());
        let weights = Weights::with_apart(view.rules(), named);
        // Ships that are alike have equal shares of what they cover together.
        let share = |ship, together: &[f64], whole: f64| {
            let whole = whole * f64::from(alike(clues, ship).count_ones());
            CellOdds::new(view.board(), together.iter().map(|it| (it / whole).min(1.0)).collect())
        };
        match count_with(clues, budget.count, weights) {
            Some((0, _)) => Err(contradiction::<B>(view, budget)),
            Some((count, weights)) => {
                let odds = |ship| {
                    let mut covering = weights.of_ship(&clues.grid, ship, clues.length(ship));
                    // Sums beyond 2^53 are rounded, and a named hit must stay certain.
                    clues.named(ship).indices().for_each(|cell| covering[cell] = count as f64);
                    share(ship, &covering, count as f64)
                };
                Ok(Self { ships: fleet().map(odds).collect(), margin: None })
            }
            None => {
                let groups: Vec<u32> = fleet().map(|ship| alike(clues, ship)).collect();
                let estimate = Estimator::new(clues, budget.estimate)
                    .and_then(|estimator| estimator.estimate(&groups))
                    .map_err(|cause| failure::<B>(view, budget, cause))?;
                let ships = fleet().zip(&estimate.groups);
                let ships = ships.map(|(ship, group)| share(ship, &group.odds, 1.0)).collect();
                let margins = estimate.groups.iter().map(|group| group.margin);
                Ok(Self { ships, margin: Some(margins.fold(0.0, f64::max)) })
            }
        }
    }

    /// For each cell, the chance that `ship` covers it. `None` if the fleet has no such ship.
    pub fn get(&self, ship: ShipId) -> Option<&CellOdds> {
        self.ships.get(ship.index())
    }

    /// Each ship's odds, in fleet order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &CellOdds> {
        self.ships.iter()
    }

    /// Whether the layouts were counted, and not estimated from a sample.
    pub fn is_exact(&self) -> bool {
        self.margin.is_none()
    }

    /// A bound, at 95% for each ship, on the largest error of its odds. It is 0 if they are exact.
    pub fn margin(&self) -> f64 {
        self.margin.unwrap_or(0.0)
    }
}

/// `ship` and the others of its length that no report has told apart from it, a bit for each.
fn alike<B: Bits>(clues: &Clues<B>, ship: ShipId) -> u32 {
    let traits = |ship| (clues.length(ship), clues.named(ship));
    clues.root().ships().filter(|&other| traits(other) == traits(ship)).map(ShipId::bit).sum()
}
