//! The core's `Layouts`, for `_layouts.py`. Each pass over a list lets go of the GIL.

use std::sync::Arc;

use battleship_core::analysis::{Layouts, LayoutsError};
use battleship_core::{Cell, CellSet, Dice, Direction, Layout, Position, Rules, Ship};
use numpy::ndarray::Array;
use numpy::{IntoPyArray, PyArray1, PyArray2, PyArray3, PyReadonlyArray1};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::slice::PySliceIndices;
use pyo3::types::{PyBytes, PyDict, PySlice};

use crate::arguments::{self, action_of};
use crate::errors::{Kind, OrRaise, refusal};
use crate::layout::{PyLayout, read_layout};
use crate::observation::{by_cell, by_ship};
use crate::task;
use crate::values::Object;
use crate::view::PyView;

/// These keep a result within a few gigabytes.
pub const MOST_SAMPLES: u64 = 10_000_000;
const MOST_CELLS_OF_GRIDS: usize = 2_000_000_000;

/// In layouts that are looked at one by one.
const LONG_JOB: usize = 100_000;

/// Cells may be named twice, so this is more than a board has.
const MOST_CELLS: usize = 100_000;

/// In a pickle, a position is its row, and then its column with this added if it lies across.
const ACROSS: u8 = 128;

type Column<'py, T> = Bound<'py, PyArray1<T>>;

#[pyclass(module = "battleship_core._native", frozen, eq)]
#[derive(PartialEq)]
pub struct Listing(Arc<Layouts>);

impl From<Layouts> for Listing {
    fn from(layouts: Layouts) -> Self {
        Self(Arc::new(layouts))
    }
}

/// Sends the user to Python's own sampler.
fn cannot_list(error: LayoutsError) -> PyErr {
    let cause = match error {
        LayoutsError::TooMany { limit } => format!("there are more than {limit} layouts"),
        LayoutsError::GaveUp => "there are too many cases to search for every layout".into(),
        _ => return refusal(error.kind(), error),
    };
    refusal(error.kind(), format_args!("{cause}; draw some with sample_layouts instead"))
}

impl Listing {
    fn rules(&self) -> &Rules {
        self.0.view().rules()
    }

    fn positions_of(&self, ship: &Ship) -> impl ExactSizeIterator<Item = Position> {
        self.0.positions(ship.id()).expect("the ship is of these rules")
    }

    /// Does a job of so many `steps`: a long one on another thread, so that Ctrl-C is heard.
    fn work<T: Send + 'static>(
        &self,
        py: Python<'_>,
        steps: usize,
        job: impl Fn(&Layouts) -> T + Send + Sync + 'static,
    ) -> PyResult<T> {
        if steps < LONG_JOB {
            return Ok(py.detach(|| job(&self.0)));
        }
        let layouts = self.0.clone();
        task::run(py, None, 1, move |_| Ok(job(&layouts)))
    }

    fn take_each(&self, py: Python<'_>, indices: Vec<usize>) -> PyResult<Self> {
        let taken = self.work(py, indices.len(), move |layouts| layouts.take(&indices))?;
        taken.map(Self::from).ok_or_else(|| self.no_such_index())
    }

    fn no_such_index(&self) -> PyErr {
        PyIndexError::new_err(format!("an index is out of range for {} layouts", self.0.len()))
    }

    /// An index from the end if it is negative. One that is out of range stays so.
    fn resolve(&self, index: i64) -> usize {
        let from_start = if index < 0 { index + self.0.len() as i64 } else { index };
        usize::try_from(from_start).unwrap_or(usize::MAX)
    }
}

fn unpack(rules: &Rules, bytes: &[u8]) -> Option<Layout> {
    let mut positions = Vec::new();
    for (ship, &[row, column]) in rules.ships().iter().zip(bytes.as_chunks().0) {
        let start = Cell::new(row.into(), (column % ACROSS).into())?;
        let direction = if column >= ACROSS { Direction::Right } else { Direction::Down };
        positions.push(Position::toward(start, direction, ship.length()).ok()?);
    }
    Layout::new(rules, &positions).ok()
}

#[pymethods]
impl Listing {
    #[staticmethod]
    fn of(py: Python<'_>, view: &PyView, limit: Option<&Object<'_>>) -> PyResult<Self> {
        let view = view.0.clone();
        let most = Layouts::limit(view.rules()) as u64;
        let limit = limit.map_or(Ok(most), |it| arguments::number("limit", it, 1..=most))?;
        task::run(py, None, 1, move |_| {
            Layouts::up_to(&view, limit as usize).map(Self::from).map_err(cannot_list)
        })
    }

    #[staticmethod]
    fn from_layouts(py: Python<'_>, view: &PyView, layouts: Vec<Object<'_>>) -> PyResult<Self> {
        let view = view.0.clone();
        let read = |layout| py.check_signals().and_then(|()| read_layout(view.rules(), layout));
        let layouts = layouts.iter().map(read).collect::<PyResult<Vec<_>>>()?;
        task::run(py, None, 1, move |worker| {
            let wanted = layouts.iter().take_while(|_| !worker.is_stopped());
            Layouts::from_layouts(&view, wanted).map(Self::from).or_raise()
        })
    }

    #[getter]
    fn view(&self) -> PyView {
        PyView(self.0.view().clone())
    }

    fn __len__(&self) -> usize {
        self.0.len()
    }

    fn get(&self, index: &Object<'_>) -> PyResult<PyLayout> {
        let layout = index.extract().ok().and_then(|index| self.0.get(self.resolve(index)));
        Ok(PyLayout::of(self.rules(), &layout.ok_or_else(|| self.no_such_index())?))
    }

    fn contains(&self, py: Python<'_>, layout: &PyLayout) -> PyResult<bool> {
        let Some(wanted) = layout.under(self.rules()).cloned() else { return Ok(false) };
        self.work(py, self.0.len(), move |layouts| layouts.iter().any(|it| it == wanted))
    }

    /// The mask is taken as bytes, as NumPy's booleans need not be 0 or 1.
    fn select(&self, mask: PyReadonlyArray1<'_, u8>) -> PyResult<Self> {
        let kept: Vec<bool> = mask.as_slice()?.iter().map(|&byte| byte != 0).collect();
        mask.py().detach(|| self.0.select(&kept)).map(Self::from).or_raise()
    }

    fn take(&self, indices: PyReadonlyArray1<'_, i64>) -> PyResult<Self> {
        let resolved: Vec<_> = indices.as_slice()?.iter().map(|&it| self.resolve(it)).collect();
        self.take_each(indices.py(), resolved)
    }

    fn sliced(&self, part: &Bound<'_, PySlice>) -> PyResult<Self> {
        let PySliceIndices { start, step, slicelength, .. } = part.indices(self.0.len() as isize)?;
        let indices = (0..slicelength as isize).map(|at| (start + at * step).cast_unsigned());
        self.take_each(part.py(), indices.collect())
    }

    fn after(&self, report: Object<'_>) -> PyResult<Self> {
        let py = report.py();
        let told = self.view().after(report)?.0;
        let report = *told.reports().last().expect("a report was added");
        py.detach(|| self.0.after(report)).map(Self::from).or_raise()
    }

    fn covered<'py>(&self, cells: &Object<'py>, ship: Option<&str>) -> PyResult<Column<'py, u16>> {
        let py = cells.py();
        let board = self.rules().board();
        let items = arguments::items("cells", cells, MOST_CELLS)?;
        let cells: CellSet =
            items.iter().map(|it| arguments::cell(board, it)).collect::<PyResult<_>>()?;
        let ship = ship.map(|name| self.rules().ship_named(name)).transpose().or_raise()?;
        let counts = py.detach(|| match ship {
            Some(ship) => self.0.covered_by(ship.id(), &cells),
            None => self.0.covered(&cells),
        });
        Ok(counts.into_pyarray(py))
    }

    fn positions<'py>(
        &self,
        py: Python<'py>,
        ship: &str,
    ) -> PyResult<(Column<'py, i16>, Column<'py, i16>, Column<'py, bool>)> {
        let ship = self.rules().ship_named(ship).or_raise()?;
        // Wide enough for `row * width + column` on any board.
        let parts =
            |it: Position| (it.start().row() as i16, it.start().column() as i16, it.is_across());
        let (rows, columns, across): (Vec<_>, Vec<_>, Vec<_>) =
            py.detach(|| self.positions_of(ship).map(parts).collect());
        Ok((rows.into_pyarray(py), columns.into_pyarray(py), across.into_pyarray(py)))
    }

    fn odds<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray2<f64>> {
        let odds = py.detach(|| self.0.odds());
        by_cell(py, self.rules().board(), |cell| odds.at(cell))
    }

    fn ship_odds<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        by_ship(py, self.rules(), py.detach(|| self.0.ship_odds()).iter())
    }

    fn grids<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray3<i8>>> {
        let board = self.rules().board();
        let most = MOST_CELLS_OF_GRIDS / board.area();
        if self.0.len() > most {
            let advice = "narrow the list, or take a slice";
            return Err(refusal(
                "too_many",
                format_args!("grids are for up to {most} layouts; {advice}"),
            ));
        }
        let grids = self.work(py, self.0.len(), move |layouts| {
            let mut grids = vec![0; layouts.len() * board.area()];
            for (layout, grid) in layouts.iter().zip(grids.chunks_exact_mut(board.area())) {
                for (number, position) in (1..).zip(layout.positions()) {
                    position.cells().for_each(|cell| grid[action_of(board, cell)] = number);
                }
            }
            grids
        })?;
        let shape = [self.0.len(), board.height(), board.width()];
        Ok(Array::from_shape_vec(shape, grids).expect("each has a grid").into_pyarray(py))
    }

    fn sample(&self, count: &Object<'_>, seed: Option<&Object<'_>>) -> PyResult<Self> {
        let py = count.py();
        let count = arguments::number("count", count, 0..=MOST_SAMPLES)? as usize;
        let seed = arguments::seed(py, seed)?;
        if self.0.is_empty() && count > 0 {
            return Err(refusal("impossible", "there is no layout left to draw"));
        }
        let indices = self.work(py, count, move |layouts| {
            let mut dice = Dice::new(seed);
            (0..count).map(|_| dice.below(layouts.len())).collect()
        })?;
        self.take_each(py, indices)
    }

    #[staticmethod]
    fn _unpickle(py: Python<'_>, view: &PyView, bytes: PyBackedBytes) -> PyResult<Self> {
        let view = view.0.clone();
        task::run(py, None, 1, move |worker| {
            let packed = bytes.chunks(2 * view.rules().ships().len());
            let count = packed.len();
            let wanted = packed.take_while(|_| !worker.is_stopped());
            let layouts = wanted.map_while(|bytes| unpack(view.rules(), bytes));
            let layouts = Layouts::from_layouts(&view, layouts).or_raise()?;
            if layouts.len() < count {
                return Err(refusal("unreadable", "the pickled layouts are damaged"));
            }
            Ok(layouts.into())
        })
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Object<'py>, (PyView, Bound<'py, PyBytes>))> {
        let ships = self.rules().ships();
        let size = 2 * ships.len();
        let bytes = PyBytes::new_with(py, size * self.0.len(), |bytes| {
            for (index, ship) in ships.iter().enumerate() {
                py.check_signals()?;
                py.detach(|| {
                    for (packed, it) in bytes.chunks_exact_mut(size).zip(self.positions_of(ship)) {
                        packed[2 * index] = it.start().row() as u8;
                        packed[2 * index + 1] =
                            it.start().column() as u8 + ACROSS * u8::from(it.is_across());
                    }
                });
            }
            Ok(())
        })?;
        Ok((py.get_type::<Self>().getattr("_unpickle")?, (self.view(), bytes)))
    }
}
