use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt::Debug;

use super::{Clues, Symmetry};
use crate::bitboard::{Bits, Wide};
use crate::game::View;
use crate::vocabulary::{Cell, CellSet, Report, Rules};

/// A way to choose a shot from clues, on a board of any size.
pub(crate) trait Tactic {
    /// What it keeps from shot to shot under one set of rules. That saves work, and must never
    /// change a choice.
    type Cache<B: Bits>: Clone + Debug + Send + Sync;

    fn cache<B: Bits>(clues: &Clues<B>) -> Self::Cache<B>;

    /// The index of an untried cell.
    fn choose<B: Bits>(&mut self, clues: &Clues<B>, cache: &mut Self::Cache<B>) -> Option<usize>;

    /// The indices of up to `count` untried cells to fire together, if it chooses those as a whole.
    fn choose_volley<B: Bits>(
        &mut self,
        _: &Clues<B>,
        _: &mut Self::Cache<B>,
        _count: usize,
    ) -> Option<Vec<usize>> {
        None
    }
}

/// Asks a tracker's tactic about a view, on whichever bitboard holds it.
macro_rules! ask {
    ($tracker:ident.$method:ident($view:ident $(, $argument:ident)?)) => {
        loop {
            match &mut $tracker.tracked {
                Some(AnyTracked::Narrow(it)) if it.clues.rules == *$view.rules() => {
                    it.follow($view, $tracker.symmetry);
                    break $tracker.tactic.$method(&it.clues, &mut it.cache $(, $argument)?);
                }
                Some(AnyTracked::Wide(it)) if it.clues.rules == *$view.rules() => {
                    it.follow($view, $tracker.symmetry);
                    break $tracker.tactic.$method(&it.clues, &mut it.cache $(, $argument)?);
                }
                _ => $tracker.start_again($view.rules()),
            }
        }
    };
}

/// Keeps a tactic's clues in step with whichever view it is shown. It adds only the new reports
/// when the view has gone on from the last one, and starts again after an undo or in another game.
#[derive(Clone, Debug)]
pub(crate) struct Tracker<T: Tactic> {
    pub(crate) tactic: T,
    tracked: Option<AnyTracked<T>>,
    symmetry: Symmetry,
}

#[derive(Clone, Debug)]
enum AnyTracked<T: Tactic> {
    Narrow(Box<Tracked<u128, T::Cache<u128>>>),
    Wide(Box<Tracked<Wide, T::Cache<Wide>>>),
}

#[derive(Clone, Debug)]
struct Tracked<B, C> {
    clues: Clues<B>,
    cache: C,
    /// What the clues were made from: this many reports, through this symmetry.
    shots: usize,
    symmetry: Symmetry,
    untried: CellSet,
    /// Each hit and its index among the reports. The misses' order does not affect the clues.
    hits: Vec<(usize, Report)>,
}

impl<T: Tactic> Tracker<T> {
    pub(crate) fn new(tactic: T) -> Self {
        Self { tactic, tracked: None, symmetry: Symmetry::default() }
    }

    /// A tracker that shows `tactic` the board as [`Self::turn_board`] does.
    pub(crate) fn turned(tactic: T, seed: u64) -> Self {
        Self { tactic, tracked: None, symmetry: Symmetry::random(seed) }
    }

    /// From now on, shows the tactic the board through a symmetry that `seed` picks.
    pub(crate) fn turn_board(&mut self, seed: u64) {
        self.symmetry = Symmetry::random(seed);
    }

    #[inline]
    pub(crate) fn shoot(&mut self, view: &View) -> Option<Cell> {
        if view.is_fleet_sunk() {
            return None;
        }
        let index = ask!(self.choose(view))?;
        Some(self.symmetry.undo(view.board(), view.board().cell(index)))
    }

    /// The tactic's volley, filled up with any untried cells. `None` if it has none.
    pub(crate) fn volley(&mut self, view: &View, count: usize) -> Option<Vec<Cell>> {
        if view.is_fleet_sunk() || count < 2 {
            return None;
        }
        let board = view.board();
        let indices = ask!(self.choose_volley(view, count))?;
        let mut cells: Vec<Cell> =
            indices.into_iter().map(|index| self.symmetry.undo(board, board.cell(index))).collect();
        let spare = view.untried() - cells.iter().copied().collect();
        cells.extend(spare.iter().take(count - cells.len()));
        Some(cells)
    }

    #[cold]
    fn start_again(&mut self, rules: &Rules) {
        self.tracked = Some(if rules.board().area() <= u128::CAPACITY {
            AnyTracked::Narrow(Tracked::new(rules, T::cache))
        } else {
            AnyTracked::Wide(Tracked::new(rules, T::cache))
        });
    }
}

impl<B: Bits, C> Tracked<B, C> {
    fn new(rules: &Rules, cache: fn(&Clues<B>) -> C) -> Box<Self> {
        let clues = Clues::new(rules);
        Box::new(Self {
            cache: cache(&clues),
            clues,
            shots: 0,
            symmetry: Symmetry::default(),
            untried: rules.cells(),
            hits: Vec::new(),
        })
    }

    #[inline]
    fn follow(&mut self, view: &View, symmetry: Symmetry) {
        if self.symmetry != symmetry || !self.leads_to(view) {
            self.clues.clear();
            self.hits.clear();
            self.shots = 0;
            self.symmetry = symmetry;
        }
        for (place, &report) in view.reports().iter().enumerate().skip(self.shots) {
            let cell = symmetry.apply(view.board(), report.cell());
            self.clues.add(report.moved_to(cell));
            if report.is_hit() {
                self.hits.push((place, report));
            }
        }
        self.shots = view.shots();
        self.untried = view.untried();
    }

    /// Whether `view` starts with the hits and misses that the clues were made from. It changes
    /// `self.untried`, which the caller sets afresh.
    #[inline]
    fn leads_to(&mut self, view: &View) -> bool {
        let Some((old, new)) = view.reports().split_at_checked(self.shots) else { return false };
        let mut hits = self.hits.len();
        for report in new {
            self.untried.remove(report.cell());
            hits += usize::from(report.is_hit());
        }
        hits == view.hit_count()
            && self.untried == view.untried()
            && self.hits.iter().all(|&(place, hit)| old[place] == hit)
    }
}
