//! `View`: what a shooter knows.

use battleship_core::{Preset, ReportList, View};
use numpy::{PyArray2, PyArray3};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyTuple};

use crate::arguments;
use crate::errors::{OrRaise, refusal};
use crate::layout::Fleet;
use crate::observation::{self, array, by_cell};
use crate::protocols::json_methods;
use crate::rules::{PyRules, read_rules};
use crate::values::{self, Object};

/// What one player has been told about the opponent's waters: the rules, and the reports of their
/// own shots in order. It never changes, and the opponent's fleet can't be reached from it.
///
/// For a game played elsewhere: `View("classic", ["E5 miss", "F6 hit"])`. The default rules are
/// "classic".
#[pyclass(name = "View", module = "battleship_core", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct PyView(pub View);

json_methods!(PyView);

/// A board for `_drawing.py`: the shots of `view` on what may be shown of the fleet.
pub fn picture<'py>(
    py: Python<'py>,
    title: &str,
    view: &View,
    fleet: &Fleet<'_>,
) -> PyResult<Object<'py>> {
    let (board, wreckage, water) = (view.rules().board(), view.wreckage(), view.proven_water());
    let wreckage = by_cell(py, board, |cell| wreckage.contains(cell));
    let water = by_cell(py, board, |cell| water.contains(cell));
    values::make(py, "Picture", (grid_of(py, view), fleet.grid(py), wreckage, water, title))
}

fn grid_of<'py>(py: Python<'py>, view: &View) -> Bound<'py, PyArray2<i8>> {
    let board = view.rules().board();
    array(py, [board.height(), board.width()], &observation::grid(view))
}

impl PyView {
    pub fn picture<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        picture(py, "", &self.0, &Fleet::of(self.0.rules(), None))
    }

    fn with(&self, reports: &[Object<'_>]) -> PyResult<Self> {
        let mut list = ReportList::from(&self.0);
        for report in reports {
            list.push(report.str()?.to_str()?, &[]).or_raise()?;
        }
        list.view().map(Self).or_raise()
    }
}

#[pymethods]
impl PyView {
    #[new]
    #[pyo3(signature = (rules = None, reports = None))]
    fn new(rules: Option<&Object<'_>>, reports: Option<&Object<'_>>) -> PyResult<Self> {
        let empty = Self(View::new(read_rules(rules, Preset::Classic)?));
        let Some(reports) = reports else { return Ok(empty) };
        empty.with(&arguments::items("reports", reports, empty.0.rules().board().area())?)
    }

    /// Reads what `str` writes: perhaps a `rules` line, and then a report on each line.
    #[staticmethod]
    fn parse(text: &str) -> PyResult<Self> {
        let list = ReportList::parse(&Preset::Classic.rules(), text).or_raise()?;
        list.view().map(Self).or_raise()
    }

    /// A new view with one more report, such as "B7 sunk cruiser".
    pub fn after(&self, report: Object<'_>) -> PyResult<Self> {
        // A `Report` may be a kind of tuple.
        if report.is_instance_of::<PyList>() || report.is_exact_instance_of::<PyTuple>() {
            let advice = "`after` takes one report at a time, such as 'B7 hit'";
            return Err(refusal("invalid_report", advice));
        }
        self.with(&[report])
    }

    /// The rules of the game.
    #[getter]
    fn rules(&self) -> PyRules {
        PyRules(self.0.rules().clone())
    }

    /// Every report, in the order told.
    #[getter]
    fn reports<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        values::reports(py, self.0.rules(), self.0.reports())
    }

    /// The cells that have not been fired at, in reading order.
    #[getter]
    fn untried<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        values::cells(py, self.0.untried())
    }

    /// The cells where a ship was hit, sunk or not.
    #[getter]
    fn hits<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        values::cells(py, self.0.hits())
    }

    /// The cells where a shot missed.
    #[getter]
    fn misses<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        values::cells(py, self.0.misses())
    }

    /// The hits that the reports pin on a sunk ship.
    #[getter]
    fn wreckage<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        values::cells(py, self.0.wreckage())
    }

    /// The untried cells where no ship can lie. An analysis may rule out more.
    #[getter]
    fn proven_water<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        values::cells(py, self.0.proven_water())
    }

    /// What the reports have told of each of the opponent's ships, by name.
    #[getter]
    fn status<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        values::status(py, self.0.status())
    }

    /// The shooter's points, if the rules keep them.
    #[getter]
    fn score(&self) -> Option<i32> {
        self.0.score()
    }

    /// Whether every cell of the opponent's fleet has been hit.
    #[getter]
    fn is_fleet_sunk(&self) -> bool {
        self.0.is_fleet_sunk()
    }

    /// A `Mark` for each cell: the environments' default observation.
    #[getter]
    fn grid<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray2<i8>> {
        grid_of(py, &self.0)
    }

    /// A plane of 0 and 1 for each `Mark`, then one for each ship with the reports that named it.
    #[getter]
    fn planes<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray3<f32>> {
        let mut planes = Vec::new();
        observation::push_planes(&mut planes, &self.0, &observation::grid(&self.0));
        array(py, observation::planes_shape(self.0.rules()), &planes)
    }

    /// True for each untried cell. Flattened, it is the mask of actions.
    #[getter]
    fn mask<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray2<bool>> {
        by_cell(py, self.0.rules().board(), |cell| self.0.is_untried(cell))
    }

    /// The board as text.
    fn draw(&self, py: Python<'_>) -> PyResult<String> {
        values::draw(py, "text", (self.picture(py)?,))
    }

    fn __str__(&self) -> String {
        ReportList::from(&self.0).to_string()
    }

    fn __repr__(&self) -> String {
        let rules = self.0.rules();
        let reports: Vec<_> =
            self.0.reports().iter().map(|it| format!("'{}'", it.named(rules))).collect();
        format!("View({}, [{}])", self.rules().__repr__(), reports.join(", "))
    }

    fn _repr_svg_(&self, py: Python<'_>) -> PyResult<String> {
        values::draw(py, "svg", (self.picture(py)?,))
    }
}
