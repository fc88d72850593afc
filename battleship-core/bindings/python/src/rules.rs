//! `Rules`, and the reading of a `rules` argument.

use battleship_core::{Preset, Rules, Ship};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyString};

use crate::arguments;
use crate::errors::{OrRaise, wrong_type};
use crate::protocols::json_methods;
use crate::values::{self, Object};

/// `Rules`, or text that changes `default` unless it names a preset.
pub fn read_rules(value: Option<&Object<'_>>, default: Preset) -> PyResult<Rules> {
    let Some(value) = value else { return Ok(default.rules()) };
    if let Ok(rules) = value.cast::<PyRules>() {
        Ok(rules.get().0.clone())
    } else if let Ok(text) = value.cast::<PyString>() {
        default.rules().with(text.to_str()?).or_raise()
    } else {
        Err(wrong_type("rules must be Rules or text such as 'classic board=8x8'", value))
    }
}

/// A checked set of rules: a preset or text, and then any keys to change.
///
/// `Rules("classic", board=(8, 6), fleet=[4, 3, 2], touching=False)` is
/// `Rules("classic board=8x6 fleet=4,3,2 touching=no")`. A fleet may also be a dict of names and
/// lengths, and a score `(start, hit, miss)` or None. The default is "standard".
#[pyclass(name = "Rules", module = "battleship_core", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct PyRules(pub Rules);

json_methods!(PyRules);

#[pymethods]
impl PyRules {
    #[new]
    #[pyo3(signature = (rules = None, **keys))]
    fn new(rules: Option<&Object<'_>>, keys: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        let rules = read_rules(rules, Preset::Standard)?;
        let Some(keys) = keys else { return Ok(Self(rules)) };
        let text: String = values::make(keys.py(), "rule_keys", (keys,))?.extract()?;
        rules.with(&text).map(Self).or_raise()
    }

    /// The number of columns.
    #[getter]
    fn width(&self) -> usize {
        self.0.board().width()
    }

    /// The number of rows.
    #[getter]
    fn height(&self) -> usize {
        self.0.board().height()
    }

    /// `(height, width)`, the shape of a board's arrays.
    #[getter]
    fn shape(&self) -> (usize, usize) {
        (self.height(), self.width())
    }

    /// Each ship's length by its name, in fleet order.
    #[getter]
    fn fleet<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.0.ships().iter().map(|ship: &Ship| (ship.name(), ship.length())).into_py_dict(py)
    }

    /// Whether ships may touch.
    #[getter]
    fn touching(&self) -> bool {
        self.0.touching()
    }

    /// How much a shooter is told: "hit", "sunk", "sinking" or "none".
    #[getter]
    fn reveal(&self) -> String {
        self.0.reveal().to_string()
    }

    /// How long a turn lasts, such as "single", "salvo" or "streak:5".
    #[getter]
    fn turn(&self) -> String {
        self.0.turns().to_string()
    }

    /// Whether all of a turn's cells are called before any result is told.
    #[getter]
    fn volley(&self) -> bool {
        self.0.has_volleys()
    }

    /// The points to start with and what a hit and a miss add, or None.
    #[getter]
    fn score(&self) -> Option<(i32, i32, i32)> {
        self.0.scoring().map(|it| (it.start(), it.hit(), it.miss()))
    }

    /// Who fires first: "1", "2" or "toss".
    #[getter]
    fn first(&self) -> String {
        self.0.first().to_string()
    }

    /// 2, or 1 if only player 1 fires and only player 2 has a fleet.
    #[getter]
    fn players(&self) -> u8 {
        if self.0.is_solo() { 1 } else { 2 }
    }

    /// The name of the preset that has exactly these rules, if any.
    #[getter]
    fn preset(&self) -> Option<&'static str> {
        self.0.preset().map(Preset::name)
    }

    /// The `Cell` for a name such as "B7", a `(row, column)` or an action.
    fn cell<'py>(&self, cell: &Object<'py>) -> PyResult<Object<'py>> {
        values::cell(cell.py(), arguments::cell(self.0.board(), cell)?)
    }

    /// The action that fires at a cell: `row * width + column`.
    fn action(&self, cell: &Object<'_>) -> PyResult<usize> {
        Ok(arguments::action_of(self.0.board(), arguments::cell(self.0.board(), cell)?))
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    pub fn __repr__(&self) -> String {
        format!("Rules('{}')", self.preset().map_or_else(|| self.__str__(), String::from))
    }
}
