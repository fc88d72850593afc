//! A list of layouts that agree with a view, to narrow and to ask questions of.

mod column;
mod error;
mod listing;

use alloc::vec;
use alloc::vec::Vec;
use core::borrow::Borrow;
use core::fmt;

use column::{Column, empty_columns};
pub use error::LayoutsError;

use super::CellOdds;
use crate::bitboard::{Bits, Wide};
use crate::game::{Game, ReportError, View};
use crate::vocabulary::{
    CellSet, EMPTY_SLOTS, Effect, Layout, Position, Report, Reveal, Rules, ShipId,
};

/// Layouts that agree with a view: all of them, or those that you give or keep. Any fact about the
/// fleet can be asked of them or told to them, whether or not a report could say it.
///
/// A layout takes a byte for each ship, or two on a board of over 128 cells. Ships of one length
/// are told apart by name. The order is the same on every platform, and narrowing keeps it.
///
/// ```
/// use battleship_core::analysis::Layouts;
/// use battleship_core::{CellSet, View};
///
/// let all = Layouts::of(&View::new("classic board=4x1 fleet=2".parse()?))?;
/// assert_eq!(all.len(), 3);
///
/// // There is a ship in A1 or A2.
/// let cells = CellSet::from_iter(["A1".parse()?, "A2".parse()?]);
/// let mask: Vec<bool> = all.covered(&cells).iter().map(|&count| count > 0).collect();
/// let left = all.select(&mask)?;
/// assert_eq!(left.len(), 2);
/// assert_eq!(left.odds().at("A2".parse()?), 1.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Layouts {
    view: View,
    /// In fleet order.
    columns: Vec<Column>,
}

impl Layouts {
    /// The most layouts that a list can have under `rules`: 200 million over the number of ships.
    pub fn limit(rules: &Rules) -> usize {
        200_000_000 / rules.ships().len()
    }

    /// Every layout that agrees with `view`.
    ///
    /// # Errors
    /// If there is none, or there are more than the [limit](Self::limit), which is found before any
    /// is listed. With over five ships, or beyond 11x11, the search gives up after about two
    /// seconds' work.
    pub fn of(view: &View) -> Result<Self, LayoutsError> {
        Self::up_to(view, usize::MAX)
    }

    /// As [`Self::of`], with a lower limit. It refuses, or gives up, that much sooner.
    ///
    /// # Errors
    /// Those of [`Self::of`].
    pub fn up_to(view: &View, limit: usize) -> Result<Self, LayoutsError> {
        let limit = limit.min(Self::limit(view.rules()));
        let columns = if view.board().area() <= u128::CAPACITY {
            listing::list::<u128>(view, limit)?
        } else {
            listing::list::<Wide>(view, limit)?
        };
        Ok(Self { view: view.clone(), columns })
    }

    /// The given layouts, in their order and with their repeats: a
    /// [sampler's](super::LayoutSampler), for instance, where there are too many to list.
    ///
    /// # Errors
    /// If one does not agree with `view`, or there are more than the [limit](Self::limit).
    pub fn from_layouts(
        view: &View,
        layouts: impl IntoIterator<Item = impl Borrow<Layout>>,
    ) -> Result<Self, LayoutsError> {
        let limit = Self::limit(view.rules());
        let layouts = layouts.into_iter();
        if layouts.size_hint().0 > limit {
            return Err(LayoutsError::TooMany { limit });
        }
        let mut columns = empty_columns(view.rules(), layouts.size_hint().0);
        for (index, layout) in layouts.enumerate() {
            if index == limit {
                return Err(LayoutsError::TooMany { limit });
            }
            let layout = layout.borrow();
            Game::from_view(view, layout)
                .map_err(|cause| LayoutsError::Disagrees { index, cause })?;
            for (column, &position) in columns.iter_mut().zip(layout.positions()) {
                column.push(position);
            }
        }
        Ok(Self { view: view.clone(), columns })
    }

    /// The view that they agree with, which has the reports given to [`Self::after`].
    pub fn view(&self) -> &View {
        &self.view
    }

    /// How many there are.
    pub fn len(&self) -> usize {
        self.columns[0].len()
    }

    /// Whether there is none, as narrowing may leave.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The layout at `index`, counted from zero.
    pub fn get(&self, index: usize) -> Option<Layout> {
        (index < self.len()).then(|| self.layout(index))
    }

    /// Each layout in turn.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Layout> + ExactSizeIterator + Clone {
        (0..self.len()).map(|index| self.layout(index))
    }

    #[inline]
    fn layout(&self, index: usize) -> Layout {
        let mut slots = EMPTY_SLOTS;
        for (slot, column) in slots.iter_mut().zip(&self.columns) {
            *slot = column.position(index);
        }
        Layout::from_slots(slots, self.columns.len())
    }

    /// Where `ship` lies in each layout. `None` if the fleet has no such ship.
    pub fn positions(&self, ship: ShipId) -> Option<impl ExactSizeIterator<Item = Position>> {
        let column = self.columns.get(ship.index())?;
        Some((0..column.len()).map(|index| column.position(index)))
    }

    /// For each layout, how many of `cells` hold a ship.
    pub fn covered(&self, cells: &CellSet) -> Vec<u16> {
        self.sum_over_ships(|_, position| overlap(position, cells))
    }

    /// For each layout, how many of `cells` hold `ship`: none if the fleet has no such ship.
    pub fn covered_by(&self, ship: ShipId, cells: &CellSet) -> Vec<u16> {
        let mut sums = vec![0; self.len()];
        if let Some(column) = self.columns.get(ship.index()) {
            column.add_values(&mut sums, |position| overlap(position, cells));
        }
        sums
    }

    fn sum_over_ships(&self, value: impl Fn(ShipId, Position) -> u16) -> Vec<u16> {
        let mut sums = vec![0; self.len()];
        for (ship, column) in self.columns.iter().enumerate() {
            column.add_values(&mut sums, |position| value(ShipId::at(ship), position));
        }
        sums
    }

    /// For each cell, the share of the layouts that have a ship there; 0 if the list is empty.
    pub fn odds(&self) -> CellOdds {
        self.odds_of(&self.columns)
    }

    /// As [`Self::odds`] for each ship alone, in fleet order.
    pub fn ship_odds(&self) -> Vec<CellOdds> {
        self.columns.chunks(1).map(|column| self.odds_of(column)).collect()
    }

    fn odds_of(&self, columns: &[Column]) -> CellOdds {
        let board = self.view.board();
        let mut covering = vec![0; board.area()];
        for (cell, layouts) in columns.iter().flat_map(Column::uses) {
            covering[board.index(cell)] += layouts;
        }
        let share = |layouts: u32| f64::from(layouts) / self.len().max(1) as f64;
        CellOdds::new(board, covering.into_iter().map(share).collect())
    }

    /// Those that pass `test`.
    #[must_use]
    pub fn filter(&self, mut test: impl FnMut(&Layout) -> bool) -> Self {
        let mask: Vec<bool> = self.iter().map(|layout| test(&layout)).collect();
        self.keep(self.view.clone(), &mask)
    }

    /// Those for which `mask` is true.
    ///
    /// # Errors
    /// Unless the mask is as long as the list.
    pub fn select(&self, mask: &[bool]) -> Result<Self, LayoutsError> {
        if mask.len() != self.len() {
            return Err(LayoutsError::MaskLength { expected: self.len(), found: mask.len() });
        }
        Ok(self.keep(self.view.clone(), mask))
    }

    /// Those at `indices`, in that order and with their repeats. `None` if one is past the end.
    pub fn take(&self, indices: &[usize]) -> Option<Self> {
        let columns = self.columns.iter().map(|column| column.take(indices));
        Some(Self { view: self.view.clone(), columns: columns.collect::<Option<_>>()? })
    }

    /// Those that would give `report` next, which may be none.
    ///
    /// # Errors
    /// If [`View::push`] refuses the report.
    pub fn after(&self, report: Report) -> Result<Self, ReportError> {
        let mut view = self.view.clone();
        view.push(report)?;
        // A hit needs one ship that would answer so, and a miss needs no ship in the way.
        let ships = self.sum_over_ships(|ship, position| {
            let answers_so =
                || !report.is_hit() || hit_on(&view, ship, position) == report.effect();
            u16::from(position.contains(report.cell()) && answers_so())
        });
        let mask: Vec<bool> = ships.into_iter().map(|it| (it > 0) == report.is_hit()).collect();
        Ok(self.keep(view, &mask))
    }

    fn keep(&self, view: View, mask: &[bool]) -> Self {
        let kept = mask.iter().filter(|&&is_kept| is_kept).count();
        let columns = self.columns.iter().map(|column| column.select(mask, kept)).collect();
        Self { view, columns }
    }
}

impl fmt::Debug for Layouts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Layouts({} for {:?})", self.len(), self.view)
    }
}

fn overlap(position: Position, cells: &CellSet) -> u16 {
    position.cells().filter(|&cell| cells.contains(cell)).count() as u16
}

/// What is told of the last shot of `view`, if it hit `ship` at `position`.
fn hit_on(view: &View, ship: ShipId, position: Position) -> Effect {
    let sinks = !position.cells().any(|cell| view.is_untried(cell));
    match view.rules().reveal() {
        Reveal::Hit | Reveal::Sunk if sinks => Effect::Sunk(ship),
        Reveal::Sinking if sinks => Effect::SunkUnnamed,
        Reveal::Hit => Effect::Hit(Some(ship)),
        Reveal::Sunk | Reveal::Sinking | Reveal::None => Effect::Hit(None),
    }
}
