//! The odds in a position: how many layouts agree with what a player has been told, and where
//! their ships lie. Every layout that agrees is taken as equally likely.
//!
//! # Find the odds and the best shot
//!
//! [`Analysis::of`] takes a [`View`]: one from [`Game::view`](crate::Game::view), or your own.
//!
//! ```
//! use battleship_core::analysis::Analysis;
//! use battleship_core::{Report, View};
//!
//! let mut view = View::new("classic board=4x1 fleet=2".parse()?);
//! view.push(Report::parse(view.rules(), "A1 miss")?)?;
//!
//! // The ship lies at A2-A3 or at A3-A4.
//! let analysis = Analysis::of(&view)?;
//! assert_eq!(analysis.layouts().exact(), Some(2));
//! assert_eq!(analysis.odds("A2".parse()?), 0.5);
//! assert_eq!(analysis.best(), Some("A3".parse()?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Limit the work
//!
//! [`Analysis::within`] takes a budget in milliseconds. If the layouts can't be counted in that
//! much work, it estimates the odds and states a [margin](Analysis::margin) of error.
//!
//! ```
//! use battleship_core::View;
//! use battleship_core::analysis::Analysis;
//!
//! let analysis = Analysis::within(&View::new("russian".parse()?), 5)?;
//! assert!(!analysis.is_exact());
//! println!("{:.2} ± {:.2}", analysis.odds("E5".parse()?), analysis.margin());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Read a position that a person typed
//!
//! A [`ReportList`] reads reports as people say them. Its errors name the line, also for a report
//! that no layout explains.
//!
//! ```
//! use battleship_core::Rules;
//! use battleship_core::analysis::ReportList;
//!
//! let list = ReportList::parse(&Rules::classic(), "A1 hit\nA2: sank it!")?;
//! let (view, _analysis) = list.analyze()?;
//! assert_eq!(view.reports()[1].named(view.rules()).to_string(), "A2 sunk destroyer");
//!
//! let list = ReportList::parse(&Rules::classic(), "A2 miss\nB1 miss\nA1 hit")?;
//! assert_eq!(list.analyze().unwrap_err().line(), Some(3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Ask anything else
//!
//! [`Layouts`] lists every layout that agrees, to be narrowed by any test.
//!
//! # Play on from a guess at the fleet
//!
//! A [`LayoutSampler`] draws layouts that agree with a view, and
//! [`Game::from_view`](crate::Game::from_view) makes a game of each, as a tree search needs.
//!
//! ```
//! use battleship_core::analysis::LayoutSampler;
//! use battleship_core::{Dice, Game, Player, Report, Rules, View};
//!
//! let mut view = View::new(Rules::classic());
//! view.push(Report::parse(view.rules(), "E5 hit")?)?;
//!
//! let mut sampler = LayoutSampler::new(&view)?;
//! let mut dice = Dice::new(7);
//! for _ in 0..10 {
//!     let mut game = Game::from_view(&view, &sampler.sample(&mut dice))?;
//!     game.fire(Player::One, "E6".parse()?)?;
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cell_odds;
mod closed_form;
mod cost;
mod error;
mod estimate;
mod exact_count;
mod forecast;
mod guide;
mod layout_count;
mod layouts;
mod partial_layout;
mod particles;
mod places;
mod planes;
mod rejection;
mod report_list;
mod resampling;
mod rings;
mod sampler;
mod ship_meant;
mod ship_odds;
mod steps;
#[cfg(test)]
mod tests;
mod weights;

use alloc::vec::Vec;

pub use cell_odds::CellOdds;
pub(crate) use cost::Work;
pub use error::AnalysisError;
use estimate::{Estimate, Estimator, NoLayout};
use exact_count::count_layouts;
pub(crate) use forecast::{Forecast, cell_weights, even_clash, extent_products};
pub use layout_count::LayoutCount;
pub use layouts::{Layouts, LayoutsError};
use places::Places;
pub use report_list::{ReportList, ReportListError};
pub use sampler::LayoutSampler;
pub use ship_odds::ShipOdds;

use crate::bitboard::{Bits, Wide};
use crate::clues::Clues;
use crate::game::{ReportError, View};
use crate::vocabulary::{Board, Cell, Report, Rules};

/// The odds in one position, taking every layout that agrees with the reports as equally likely.
///
/// It is exact for up to five ships on boards up to 11x11, and for anything else that a fixed
/// budget of work can count. Beyond that it is an estimate with a [margin](Self::margin), the same
/// on every run. Odds of 0 and 1 are always proven.
///
/// ```
/// use battleship_core::{Analysis, Report, Rules, View};
///
/// let mut view = View::new(Rules::classic());
/// assert_eq!(Analysis::of(&view)?.layouts().exact(), Some(30_093_975_536));
///
/// view.push(Report::parse(view.rules(), "A1 hit")?)?;
/// let analysis = Analysis::of(&view)?;
/// assert_eq!(analysis.best(), Some("A2".parse()?));
/// assert!(analysis.odds("A2".parse()?) > 0.5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Analysis {
    pub(crate) board: Board,
    pub(crate) best: Option<Cell>,
    pub(crate) layouts: LayoutCount,
    pub(crate) margin: f64,
    /// In reading order.
    pub(crate) odds: Vec<f64>,
    /// What it was allowed, unless it was read from a stored form.
    pub(crate) budget: Option<Budget>,
}

/// Equal figures make equal analyses, whatever their budgets.
impl PartialEq for Analysis {
    fn eq(&self, other: &Self) -> bool {
        let figures = |it: &Self| (it.board, it.best, it.layouts, it.margin);
        figures(self) == figures(other) && self.odds == other.odds
    }
}

impl Analysis {
    /// Analyses what `view` has been told, in the order told.
    ///
    /// # Errors
    /// If no layout explains the reports, or the position is too large to count and no layout
    /// turned up in sampling.
    pub fn of(view: &View) -> Result<Self, AnalysisError> {
        Self::with_budget(view, Budget::usual(view.rules()))
    }

    /// As [`Analysis::of`], for about `budget` milliseconds of a desktop core's work. The work is
    /// counted and not timed, so the answer is the same everywhere. It is exact if that is enough
    /// to count the layouts.
    ///
    /// ```
    /// use battleship_core::{Analysis, Rules, View};
    ///
    /// let view = View::new(Rules::classic());
    /// assert!(!Analysis::within(&view, 1)?.is_exact());
    /// assert!(Analysis::within(&view, 5)?.is_exact());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`Analysis::of`].
    pub fn within(view: &View, budget: u32) -> Result<Self, AnalysisError> {
        Self::with_budget(view, Budget::of(budget))
    }

    /// Analyses a list of reports in the order fired.
    ///
    /// # Errors
    /// Those of [`Analysis::of`], and for the first report that [`View::push`] refuses.
    pub fn of_reports(rules: &Rules, reports: &[Report]) -> Result<Self, AnalysisError> {
        let mut view = View::new(rules.clone());
        for &report in reports {
            view.push(report).map_err(|cause| refusal(&view, cause))?;
        }
        Self::of(&view)
    }

    fn with_budget(view: &View, budget: Budget) -> Result<Self, AnalysisError> {
        if view.board().area() <= u128::CAPACITY {
            Self::on_bitboard::<u128>(view, budget)
        } else {
            Self::on_bitboard::<Wide>(view, budget)
        }
    }

    fn on_bitboard<B: Bits>(view: &View, budget: Budget) -> Result<Self, AnalysisError> {
        let clues = Clues::<B>::of(view.rules(), view.reports());
        match count_layouts(&clues, budget.count) {
            Some((0, _)) => Err(contradiction::<B>(view, budget)),
            Some((count, weights)) => {
                let mut odds = weights.by_cell(&clues.grid);
                for (cell, odds) in odds.iter_mut().enumerate() {
                    // Sums beyond 2^53 are rounded, which must not make a hit look less than certain.
                    *odds =
                        if clues.hits.has(cell) { 1.0 } else { (*odds / count as f64).min(1.0) };
                }
                Ok(Self::new(view, budget, LayoutCount::counted(count), odds, 0.0))
            }
            None => {
                let Estimate { layouts, fleet, .. } = Estimator::new(&clues, budget.estimate)
                    .and_then(|estimator| estimator.estimate(&[]))
                    .map_err(|cause| failure::<B>(view, budget, cause))?;
                let layouts = LayoutCount::estimated(layouts);
                Ok(Self::new(view, budget, layouts, fleet.odds, fleet.margin))
            }
        }
    }

    fn new(view: &View, budget: Budget, layouts: LayoutCount, odds: Vec<f64>, margin: f64) -> Self {
        let board = view.board();
        let mut best = None;
        let mut best_odds = 0.0;
        for cell in view.untried() {
            if odds[board.index(cell)] > best_odds {
                best = Some(cell);
                best_odds = odds[board.index(cell)];
            }
        }
        Self { board, best, layouts, margin, odds, budget: Some(budget) }
    }

    /// Whether the layouts were counted, and not estimated from a sample.
    pub fn is_exact(&self) -> bool {
        self.layouts.exact().is_some()
    }

    /// A bound, at 95%, on the largest error of any cell's odds. It is 0 if they are exact, and 1 if
    /// they are no more than a guess.
    pub fn margin(&self) -> f64 {
        self.margin
    }

    /// How many layouts agree with the reports. Ships of one length are told apart by name.
    pub fn layouts(&self) -> LayoutCount {
        self.layouts
    }

    /// The chance that `cell` holds a ship: 1 for a hit, and 0 for a miss or off the board.
    pub fn odds(&self, cell: Cell) -> f64 {
        if self.board.contains(cell) { self.odds[self.board.index(cell)] } else { 0.0 }
    }

    /// The odds of each row's cells, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[f64]> {
        self.odds.chunks(self.board.width())
    }

    /// The likeliest untried cell, the first in reading order on a tie; `None` once all are sunk.
    pub fn best(&self) -> Option<Cell> {
        self.best
    }

    /// Works out each ship's own odds in `view`, which is the one that was analysed. That is the
    /// analysis's work again, on the same budget, so they are exact if it is. An analysis that was
    /// deserialized has the budget of [`Analysis::of`].
    ///
    /// ```
    /// use battleship_core::{Analysis, Report, Rules, View};
    ///
    /// let mut view = View::new(Rules::classic());
    /// view.push(Report::parse(view.rules(), "E5 hit")?)?;
    /// let ships = Analysis::of(&view)?.ship_odds(&view)?;
    /// let carrier = ships.get(view.rules().ship_named("carrier")?.id()).unwrap();
    /// assert!(carrier.at("E5".parse()?) > 0.3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`Analysis::of`], if the view or the budget is not the analysis's own.
    pub fn ship_odds(&self, view: &View) -> Result<ShipOdds, AnalysisError> {
        // Only rules in the exact range may be counted with no limit.
        let limited = self.budget.filter(|budget| budget.count != Work::MAX);
        let budget = limited.unwrap_or_else(|| Budget::usual(view.rules()));
        if view.board().area() <= u128::CAPACITY {
            ShipOdds::of::<u128>(view, budget)
        } else {
            ShipOdds::of::<Wide>(view, budget)
        }
    }
}

/// Whether every position under `rules` is counted, however much work that takes.
pub(crate) fn is_in_exact_range(rules: &Rules) -> bool {
    rules.ships().len() <= 5 && rules.board().width().max(rules.board().height()) <= 11
}

/// The work that a count may take, and that an estimate may take if that is too little.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    count: Work,
    estimate: Work,
}

impl Budget {
    const MILLISECOND: Work = 100_000;

    fn of(milliseconds: u32) -> Self {
        let work = Work::from(milliseconds) * Self::MILLISECOND;
        Self { count: work, estimate: work }
    }

    fn usual(rules: &Rules) -> Self {
        let count = if is_in_exact_range(rules) { Work::MAX } else { 1_000 * Self::MILLISECOND };
        Self { count, estimate: 5_000 * Self::MILLISECOND }
    }
}

/// Why the report after those of `view` was refused. An earlier one may be the one at fault.
fn refusal(view: &View, cause: ReportError) -> AnalysisError {
    let budget = Budget { estimate: 0, ..Budget::usual(view.rules()) };
    match Analysis::with_budget(view, budget) {
        Ok(_) | Err(AnalysisError::GaveUp) => {
            AnalysisError::Refused { index: view.reports().len(), cause }
        }
        Err(earlier) => earlier,
    }
}

fn failure<B: Bits>(view: &View, budget: Budget, cause: NoLayout) -> AnalysisError {
    match cause {
        NoLayout::Proven => contradiction::<B>(view, budget),
        NoLayout::NoneFound => AnalysisError::GaveUp,
    }
}

/// The error for a `view` that has no layout. A binary search finds the first report after which
/// that can be proven.
fn contradiction<B: Bits>(view: &View, budget: Budget) -> AnalysisError {
    let reports = view.reports();
    // Up to ten counts follow, so each has a part of the budget.
    let budget = if budget.count == Work::MAX { Work::MAX } else { budget.count / 5 };
    let may_be_possible = |&told: &usize| {
        let clues = Clues::<B>::of(view.rules(), &reports[..told]);
        match count_layouts(&clues, budget) {
            Some((count, _)) => count > 0,
            None => Places::of(&clues).is_some(),
        }
    };
    let lengths: Vec<usize> = (0..reports.len()).collect();
    let first_impossible = lengths.partition_point(may_be_possible);
    match first_impossible.checked_sub(1) {
        Some(index) => {
            AnalysisError::Impossible { index, report: reports[index].named(view.rules()) }
        }
        None => AnalysisError::FleetDoesNotFit,
    }
}
