//! A view as arrays. `Mark` in `_values.py` names the same numbers.

use std::hint::select_unpredictable;

use battleship_core::analysis::CellOdds;
use battleship_core::{Board, Cell, Report, Rules, Ship, View};
use numpy::ndarray::{ArrayView, IntoDimension};
use numpy::{Element, PyArray, PyArray2, ToPyArray};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};

use crate::arguments::action_of;

pub const UNTRIED: i8 = 0;
const MISS: i8 = 1;
const HIT: i8 = 2;
const SUNK: i8 = 3;
pub const CALLED: i8 = 4;
const MARKS: usize = 5;

/// Without a branch, which the processor would often mispredict.
#[inline]
pub fn mark(report: Report) -> i8 {
    let hit = select_unpredictable(report.effect().is_sinking(), SUNK, HIT);
    select_unpredictable(report.is_hit(), hit, MISS)
}

pub fn grid(view: &View) -> Vec<i8> {
    let board = view.rules().board();
    let mut grid = vec![UNTRIED; board.area()];
    for &report in view.reports() {
        grid[action_of(board, report.cell())] = mark(report);
    }
    grid
}

/// A plane for each mark, then one for each ship.
pub fn planes_shape(rules: &Rules) -> [usize; 3] {
    [MARKS + rules.ships().len(), rules.board().height(), rules.board().width()]
}

/// Adds the planes of `view`, whose grid is `grid`, to `planes`.
pub fn push_planes(planes: &mut Vec<f32>, view: &View, grid: &[i8]) {
    for mark in 0..MARKS as i8 {
        planes.extend(grid.iter().map(|&it| f32::from(it == mark)));
    }
    let (board, first) = (view.rules().board(), planes.len());
    planes.resize(first + view.rules().ships().len() * grid.len(), 0.0);
    for report in view.reports() {
        if let Some(ship) = report.effect().ship() {
            planes[first + ship.index() * grid.len() + action_of(board, report.cell())] = 1.0;
        }
    }
}

/// A new array with a copy of `items`.
#[inline]
pub fn array<'py, T: Element, S: IntoDimension>(
    py: Python<'py>,
    shape: S,
    items: &[T],
) -> Bound<'py, PyArray<T, S::Dim>> {
    ArrayView::from_shape(shape, items).expect("the items fill the shape").to_pyarray(py)
}

/// A new array with a value for each cell of `board`.
pub fn by_cell<T: Element>(
    py: Python<'_>,
    board: Board,
    value: impl FnMut(Cell) -> T,
) -> Bound<'_, PyArray2<T>> {
    let values: Vec<T> = board.cells().into_iter().map(value).collect();
    array(py, [board.height(), board.width()], &values)
}

/// A new array for each ship by its name, from their `odds` in fleet order.
pub fn by_ship<'a, 'py>(
    py: Python<'py>,
    rules: &Rules,
    odds: impl Iterator<Item = &'a CellOdds>,
) -> PyResult<Bound<'py, PyDict>> {
    let arrays = odds.map(|odds| by_cell(py, rules.board(), |cell| odds.at(cell)));
    rules.ships().iter().map(Ship::name).zip(arrays).into_py_dict(py)
}
