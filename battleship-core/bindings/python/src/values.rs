//! Makes the plain values of `_values.py`, and calls `_drawing.py`.

use battleship_core::{Board, Cell, Report, Rules, Ship, ShipStatus, Shot};
use pyo3::call::PyCallArgs;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyDict;

pub type Object<'py> = Bound<'py, PyAny>;

pub fn make<'py>(
    py: Python<'py>,
    class: &str,
    fields: impl PyCallArgs<'py>,
) -> PyResult<Object<'py>> {
    static VALUES: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
    let values =
        VALUES.get_or_try_init(py, || py.import("battleship_core._values").map(Into::into));
    values?.bind(py).getattr(class)?.call1(fields)
}

pub fn draw<'py>(py: Python<'py>, function: &str, what: impl PyCallArgs<'py>) -> PyResult<String> {
    py.import("battleship_core._drawing")?.getattr(function)?.call1(what)?.extract()
}

/// Each is made once, as a strategy asks for lists of them at every shot.
pub fn cell(py: Python<'_>, cell: Cell) -> PyResult<Object<'_>> {
    const SIDE: usize = Board::MAX_SIDE;
    static CELLS: PyOnceLock<Vec<Py<PyAny>>> = PyOnceLock::new();
    let cells = CELLS.get_or_try_init(py, || {
        (0..SIDE * SIDE)
            .map(|at| Ok::<_, PyErr>(make(py, "Cell", (at / SIDE, at % SIDE))?.unbind()))
            .collect()
    })?;
    Ok(cells[cell.row() * SIDE + cell.column()].bind(py).clone())
}

pub fn cells(py: Python<'_>, cells: impl IntoIterator<Item = Cell>) -> PyResult<Vec<Object<'_>>> {
    cells.into_iter().map(|it| cell(py, it)).collect()
}

pub fn report<'py>(py: Python<'py>, rules: &Rules, report: Report) -> PyResult<Object<'py>> {
    let named = report.named(rules);
    make(py, "Report", (cell(py, named.cell())?, named.word(), named.ship()))
}

pub fn reports<'py>(py: Python<'py>, rules: &Rules, all: &[Report]) -> PyResult<Vec<Object<'py>>> {
    all.iter().map(|&it| report(py, rules, it)).collect()
}

pub fn shot<'py>(py: Python<'py>, rules: &Rules, shot: Shot) -> PyResult<Object<'py>> {
    make(py, "Shot", (shot.player().number(), report(py, rules, shot.report())?))
}

pub fn status<'a, 'py>(
    py: Python<'py>,
    ships: impl Iterator<Item = (&'a Ship, ShipStatus)>,
) -> PyResult<Bound<'py, PyDict>> {
    let by_name = PyDict::new(py);
    for (ship, status) in ships {
        let (sunk, remaining) = match status {
            ShipStatus::Remaining(cells) => (Some(false), Some(cells)),
            ShipStatus::Afloat => (Some(false), None),
            ShipStatus::Sunk => (Some(true), Some(0)),
            ShipStatus::Unknown => (None, None),
        };
        by_name.set_item(ship.name(), make(py, "ShipStatus", (ship.length(), sunk, remaining))?)?;
    }
    Ok(by_name)
}
