//! Odds: of a view, of the shots of a game, and of many positions; and layouts that fit a view.

use std::sync::OnceLock;

use battleship_core::analysis::ShipOdds;
use battleship_core::arena::{Bench, Schedule};
use battleship_core::review::{Review, Reviewer};
use battleship_core::{
    Analysis, Bot, Dice, Game, Layout, LayoutSampler, PlacerKind, Player, Preset, Rules, View,
};
use numpy::PyArray2;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyInt};
use serde::{Deserialize, Serialize};

use crate::arguments;
use crate::errors::{OrRaise, refusal};
use crate::game::PyGame;
use crate::layout::PyLayout;
use crate::listing::MOST_SAMPLES;
use crate::observation::{by_cell, by_ship};
use crate::protocols::{pickle_methods, to_json};
use crate::rules::read_rules;
use crate::task::{self, Progress, Task};
use crate::values::{self, Object};
use crate::view::PyView;

/// It bounds how long a thread runs on after Ctrl-C.
const MOST_MILLISECONDS: u64 = 600_000;

/// It keeps a result within a few gigabytes.
const MOST_CELLS_OF_POSITIONS: u64 = 100_000_000;

/// The odds in one position, taking every layout that agrees with the reports as equally likely.
#[pyclass(name = "Analysis", module = "battleship_core", frozen)]
pub struct PyAnalysis(Analysed);

#[derive(Serialize, Deserialize)]
struct Analysed {
    view: View,
    analysis: Analysis,
    budget: Option<u32>,
    /// An `Analysis` that was read from a pickle has forgotten its budget.
    #[serde(skip)]
    knows_budget: bool,
    #[serde(skip)]
    ships: OnceLock<ShipOdds>,
}

pickle_methods!(PyAnalysis);

impl PyAnalysis {
    fn analysis(&self) -> &Analysis {
        &self.0.analysis
    }

    /// They are worked out when they are first asked for.
    fn ships(&self, py: Python<'_>) -> PyResult<&ShipOdds> {
        if let Some(ships) = self.0.ships.get() {
            return Ok(ships);
        }
        let view = self.0.view.clone();
        let analysis = self.0.analysis.clone();
        let forgotten = self.0.budget.filter(|_| !self.0.knows_budget);
        let ships = task::run(py, None, 1, move |_| match forgotten {
            Some(budget) => Analysis::within(&view, budget).or_raise()?.ship_odds(&view).or_raise(),
            None => analysis.ship_odds(&view).or_raise(),
        })?;
        Ok(self.0.ships.get_or_init(|| ships))
    }
}

#[pymethods]
impl PyAnalysis {
    /// The position that was analysed.
    #[getter]
    fn view(&self) -> PyView {
        PyView(self.0.view.clone())
    }

    /// The chance that each cell holds a ship: 1 for a hit and 0 for a miss. A `Cell` indexes it.
    #[getter]
    fn odds<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray2<f64>> {
        by_cell(py, self.0.view.rules().board(), |cell| self.analysis().odds(cell))
    }

    /// The same for each ship alone, by its name. They take the analysis's work again, when they
    /// are first asked for.
    #[getter]
    fn ship_odds<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        by_ship(py, self.0.view.rules(), self.ships(py)?.iter())
    }

    /// As `margin`, for `ship_odds`.
    #[getter]
    fn ship_margin(&self, py: Python<'_>) -> PyResult<f64> {
        Ok(self.ships(py)?.margin())
    }

    /// How many layouts agree with the reports; an estimate unless `is_exact`.
    #[getter]
    fn layouts<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        py.get_type::<PyInt>().call1((self.analysis().layouts().to_string(),))
    }

    /// Whether the layouts were counted, and not estimated from a sample.
    #[getter]
    fn is_exact(&self) -> bool {
        self.analysis().is_exact()
    }

    /// A bound, at 95%, on the largest error of any cell's odds; 0 if they are exact.
    #[getter]
    fn margin(&self) -> f64 {
        self.analysis().margin()
    }

    /// The likeliest untried cell; None once the fleet is sunk.
    #[getter]
    fn best<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        self.analysis().best().map(|cell| values::cell(py, cell)).transpose()
    }

    /// It as JSON, as `battleship analyze --json` writes it.
    fn to_json(&self) -> PyResult<String> {
        to_json(self.analysis())
    }

    /// An estimated count is compared as it is written, so that a pickle comes back equal.
    fn __eq__(&self, other: &Self) -> PyResult<bool> {
        Ok(self.0.view == other.0.view && self.to_json()? == other.to_json()?)
    }

    fn __repr__(&self) -> String {
        let about = if self.is_exact() { "" } else { "about " };
        let best = self.analysis().best().map(|cell| format!(", best {cell}"));
        format!(
            "<Analysis: {about}{} layouts{}>",
            self.analysis().layouts(),
            best.unwrap_or_default()
        )
    }

    fn _repr_svg_(&self, py: Python<'_>) -> PyResult<String> {
        values::draw(py, "odds_svg", (self.view().picture(py)?, self.odds(py), self.margin()))
    }
}

fn read_budget(budget: Option<&Object<'_>>) -> PyResult<Option<u32>> {
    let read = |value| Ok(arguments::number("budget", value, 0..=MOST_MILLISECONDS)? as u32);
    budget.map(read).transpose()
}

fn analysis_of(view: View, budget: Option<u32>) -> PyResult<PyAnalysis> {
    let analysis = budget.map_or_else(|| Analysis::of(&view), |it| Analysis::within(&view, it));
    let analysis = analysis.or_raise()?;
    Ok(PyAnalysis(Analysed { view, analysis, budget, knows_budget: true, ships: OnceLock::new() }))
}

/// The odds of every cell of `view`.
///
/// They are exact for up to five ships on boards up to 11x11, and wherever else about a second's
/// work allows. A `budget` sets that work, in milliseconds of a desktop core; it is counted and
/// not timed, so the answer is the same everywhere.
#[pyfunction]
#[pyo3(signature = (view, *, budget = None))]
pub fn analyze(py: Python<'_>, view: &PyView, budget: Option<&Object<'_>>) -> PyResult<PyAnalysis> {
    let (view, budget) = (view.0.clone(), read_budget(budget)?);
    task::run(py, None, 1, move |_| analysis_of(view.clone(), budget))
}

#[pyfunction]
pub fn sample_layouts(
    view: &PyView,
    count: &Object<'_>,
    seed: Option<&Object<'_>>,
    progress: Option<Py<PyAny>>,
) -> PyResult<(Vec<PyLayout>, bool)> {
    let (py, view) = (count.py(), view.0.clone());
    let count = arguments::number("count", count, 0..=MOST_SAMPLES)?;
    let seed = arguments::seed(py, seed)?;
    task::run(py, progress, count, move |worker| {
        let (mut sampler, mut dice) = (LayoutSampler::new(&view).or_raise()?, Dice::new(seed));
        let wanted = (0..count).take_while(|_| worker.step().is_continue());
        let layouts = wanted.map(|_| PyLayout::of(view.rules(), &sampler.sample(&mut dice)));
        Ok((layouts.collect(), sampler.is_uniform()))
    })
}

#[pyfunction]
pub fn review(
    py: Python<'_>,
    game: &PyGame,
    budget: Option<&Object<'_>>,
    progress: Option<Py<PyAny>>,
) -> PyResult<String> {
    let game = game.0.copy();
    let reviewer =
        read_budget(budget)?.map_or_else(|| Reviewer::new(&game), |it| Reviewer::within(&game, it));
    task::run(py, progress, reviewer.len() as u64, move |worker| {
        to_json(&reviewer.clone().take_while(|_| worker.step().is_continue()).collect::<Review>())
    })
}

/// A position from each game of a bench, with its odds and its true fleet.
#[pyfunction]
#[expect(clippy::too_many_arguments)]
pub fn positions(
    count: &Object<'_>,
    rules: &Object<'_>,
    shooter: String,
    placer: &str,
    seed: Option<&Object<'_>>,
    budget: Option<&Object<'_>>,
    threads: Option<&Object<'_>>,
    progress: Option<Py<PyAny>>,
) -> PyResult<Vec<(PyAnalysis, PyLayout)>> {
    let (py, rules) = (count.py(), read_rules(Some(rules), Preset::Classic)?);
    let most = MOST_CELLS_OF_POSITIONS / rules.board().area().max(100) as u64;
    let count = arguments::number("count", count, 1..=most)?;
    let (seed, budget) = (arguments::seed(py, seed)?, read_budget(budget)?);
    let bench = Bench::new(&rules, seed, Schedule::new(count).or_raise()?);
    let placer: PlacerKind = placer.parse().or_raise()?;
    shooter.parse::<Bot>().or_raise()?;

    let mut task = Task::start(task::thread_count(threads)?, move |worker| {
        let (mut bot, mut placer) = (shooter.parse::<Bot>().expect("it was read"), placer.build());
        let first_seed = Dice::new(seed).next_seed();
        worker.take_jobs(|index| {
            let Some(played) = bench.play(index..index + 1, &mut bot, &mut placer).next() else {
                return Ok(None);
            };
            let (view, layout) =
                position_in(&rules, played.or_raise()?.game(), first_seed + index)?;
            let position = (analysis_of(view, budget)?, PyLayout::of(&rules, &layout));
            Ok(worker.step().is_continue().then_some(position))
        });
    })?;
    let mut progress = Progress::new(progress, count);
    let positions = (0..count).map(|_| task.next(py, &mut progress)).collect::<PyResult<_>>()?;
    progress.tell(count)?;
    Ok(positions)
}

/// What player 1 knew before one of their turns, each as likely as another, and the fleet.
fn position_in(rules: &Rules, game: &Game, seed: u64) -> PyResult<(View, Layout)> {
    let (volleys, mut view) = (game.volleys(Player::One), View::new(rules.clone()));
    for &report in volleys[..Dice::new(seed).below(volleys.len())].iter().copied().flatten() {
        view.push(report).or_raise()?;
    }
    Ok((view, game.layout(Player::Two).ok_or_else(|| refusal("no_fleet", "no fleet was placed"))?))
}
