//! `Layout`, and ships on a board as Python sees them.

use battleship_core::{Layout, Position, Preset, Rules, Ship, ShipId};
use numpy::PyArray2;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyList, PyString, PyTuple, PyType};

use crate::arguments;
use crate::errors::{OrRaise, bad_argument, wrong_type};
use crate::observation::by_cell;
use crate::rules::{PyRules, read_rules};
use crate::values::{self, Object};

/// A `Layout`, its text or a list of its positions, checked against `rules`.
pub fn read_layout(rules: &Rules, value: &Object<'_>) -> PyResult<Layout> {
    if let Ok(given) = value.cast::<PyLayout>() {
        Layout::new(rules, given.get().layout.positions()).or_raise()
    } else if let Ok(text) = value.cast::<PyString>() {
        Layout::parse(rules, text.to_str()?).or_raise()
    } else if value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>() {
        let items = arguments::items("a layout", value, Ship::MAX_IN_FLEET)?;
        let positions = items.iter().map(|item| arguments::position(rules.board(), item));
        Layout::new(rules, &positions.collect::<PyResult<Vec<_>>>()?).or_raise()
    } else {
        let expected =
            "a layout must be a Layout, text such as 'A1-A5 C2-F2' or a list of positions";
        Err(wrong_type(expected, value))
    }
}

/// The layouts of a `placer` that is not a name. There is one at least.
pub fn read_layouts(rules: &Rules, placer: &Object<'_>) -> PyResult<Vec<Layout>> {
    const MOST: usize = 1_000_000;
    let items = arguments::items("placer, unless it is a name,", placer, MOST)?;
    if items.is_empty() {
        return Err(bad_argument("placer holds no layout"));
    }
    items.iter().map(|item| read_layout(rules, item)).collect()
}

/// A fleet of which any part may be placed or known: a position or none for each ship.
pub struct Fleet<'a> {
    rules: &'a Rules,
    positions: Vec<Option<Position>>,
}

impl<'a> Fleet<'a> {
    pub fn new(rules: &'a Rules, position: impl Fn(ShipId) -> Option<Position>) -> Self {
        Self { rules, positions: rules.ships().iter().map(|ship| position(ship.id())).collect() }
    }

    pub fn of(rules: &'a Rules, layout: Option<&Layout>) -> Self {
        Self::new(rules, |ship| layout?.positions().get(ship.index()).copied())
    }

    pub fn by_name<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let ships = self.rules.ships().iter().zip(&self.positions);
        ships.map(|(ship, at)| (ship.name(), at.map(|it| it.to_string()))).into_py_dict(py)
    }

    pub fn grid<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray2<i8>> {
        by_cell(py, self.rules.board(), |cell| {
            let ship = self.positions.iter().position(|at| at.is_some_and(|it| it.contains(cell)));
            ship.map_or(0, |index| index as i8 + 1)
        })
    }
}

/// Where a whole fleet lies: each ship's two ends, as in "A1-A5 C2-F2" or a list.
#[pyclass(name = "Layout", module = "battleship_core", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct PyLayout {
    rules: Rules,
    layout: Layout,
}

impl PyLayout {
    pub fn of(rules: &Rules, layout: &Layout) -> Self {
        Self { rules: rules.clone(), layout: layout.clone() }
    }

    /// The layout, if it is of these rules.
    pub fn under(&self, rules: &Rules) -> Option<&Layout> {
        (self.rules == *rules).then_some(&self.layout)
    }

    fn fleet(&self) -> Fleet<'_> {
        Fleet::of(&self.rules, Some(&self.layout))
    }
}

#[pymethods]
impl PyLayout {
    #[new]
    fn new(rules: &Object<'_>, positions: &Object<'_>) -> PyResult<Self> {
        let rules = read_rules(Some(rules), Preset::Standard)?;
        Ok(Self { layout: read_layout(&rules, positions)?, rules })
    }

    /// The rules under which it is legal.
    #[getter]
    fn rules(&self) -> PyRules {
        PyRules(self.rules.clone())
    }

    /// Each ship's position by its name, such as "B3-B7".
    #[getter]
    fn positions<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.fleet().by_name(py)
    }

    /// The cells that ships cover, in reading order.
    #[getter]
    fn cells<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        values::cells(py, self.layout.cells())
    }

    /// The board as an array: 0 for water, and the ships numbered from 1 in fleet order.
    #[getter]
    fn grid<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray2<i8>> {
        self.fleet().grid(py)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (PyRules, String)) {
        (py.get_type::<Self>(), (self.rules(), self.__str__()))
    }

    fn __str__(&self) -> String {
        self.layout.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Layout({}, '{}')", self.rules().__repr__(), self.layout)
    }

    fn _repr_svg_(&self, py: Python<'_>) -> PyResult<String> {
        values::draw(py, "fleet_svg", (self.grid(py),))
    }
}
