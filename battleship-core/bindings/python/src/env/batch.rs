//! Many environments, and their copies as arrays.

use battleship_core::{Board, Cell};
use numpy::ndarray::Array;
use numpy::{IntoPyArray, PyArray1, PyArray2, PyReadonlyArray1};
use pyo3::prelude::*;

use super::episode::Start;
use super::{Envs, own_player};
use crate::arguments;
use crate::errors::{bad_argument, refusal};
use crate::game::PyGame;
use crate::locks::Hosted;
use crate::observation::{array, planes_shape};
use crate::own_player::OwnPlayer;
use crate::protocols::pickle_methods;
use crate::values::Object;

const MOST_ENVS: u64 = 262_144;

/// Many environments, stepped together. A user's opponents are passed in, one for each.
#[pyclass(module = "battleship_core._native", frozen)]
pub struct Batch(Hosted<Envs>);

pickle_methods!(Batch);

type Masks<'py> = Bound<'py, PyArray2<i8>>;
type Column<'py, T> = Bound<'py, PyArray1<T>>;
type Stepped<'py> =
    (Object<'py>, Column<'py, f64>, Column<'py, bool>, Column<'py, bool>, Masks<'py>);

fn observe<'py>(py: Python<'py>, envs: &Envs) -> (Object<'py>, Masks<'py>) {
    const FILLED: &str = "the items fill the shape";
    let count = envs.episodes.len();
    let [planes, height, width] = planes_shape(&envs.settings.rules);
    let observations = if envs.settings.has_planes {
        let shape = [count, planes, height, width];
        Array::from_shape_vec(shape, envs.planes()).expect(FILLED).into_pyarray(py).into_any()
    } else {
        array(py, [count, height, width], &envs.grids).into_any()
    };
    let masks = Array::from_shape_vec([count, envs.area()], envs.masks()).expect(FILLED);
    (observations, masks.into_pyarray(py))
}

/// All are checked before any is played.
fn targets(envs: &Envs, actions: &PyReadonlyArray1<'_, i64>) -> PyResult<Vec<Cell>> {
    let board = envs.settings.rules.board();
    let count = envs.episodes.len();
    let actions = actions.as_slice()?;
    if actions.len() != count {
        return Err(bad_argument(format_args!("give {count} actions, not {}", actions.len())));
    }
    let all = Vec::from_iter(board.cells());
    let cell = |action: i64| all.get(usize::try_from(action).ok()?).copied();
    let mut targets = vec![board.last_cell(); count];
    for (target, &action) in targets.iter_mut().zip(actions) {
        let Some(cell) = cell(action) else { return Err(off_board(board, action)) };
        *target = cell;
    }
    Ok(targets)
}

fn off_board(board: Board, action: i64) -> PyErr {
    let last = board.area() - 1;
    refusal("off_board", format_args!("an action must be from 0 to {last}, not {action}"))
}

/// What a step gives for each environment.
struct Outcomes {
    rewards: Vec<f64>,
    terminated: Vec<bool>,
    truncated: Vec<bool>,
}

/// It is compiled once more for environments that have no `own` opponent, which then pay nothing.
fn step_each<'a>(
    envs: &mut Envs,
    targets: &[Cell],
    own: impl Fn(usize) -> Option<&'a OwnPlayer>,
) -> PyResult<Outcomes> {
    let mut rewards = vec![0.0; targets.len()];
    let mut terminated = vec![false; targets.len()];
    let mut truncated = vec![false; targets.len()];
    envs.each(|at, settings, episode, grid| {
        if episode.has_ended {
            return episode.reset(settings, own(at), Start::default(), grid);
        }
        let outcome = episode.step(settings, own(at), targets[at], grid)?;
        rewards[at] = outcome.reward;
        terminated[at] = outcome.terminated;
        truncated[at] = outcome.truncated;
        Ok(())
    })?;
    Ok(Outcomes { rewards, terminated, truncated })
}

#[pymethods]
impl Batch {
    #[new]
    fn new(settings: &Object<'_>, count: &Object<'_>) -> PyResult<Self> {
        let count = arguments::number("num_envs", count, 1..=MOST_ENVS)? as usize;
        Envs::new(settings, count).map(Hosted::new).map(Self)
    }

    #[getter]
    fn fleet_count(&self, py: Python<'_>) -> PyResult<usize> {
        self.0.with(py, |envs| Ok(envs.settings.fleets.len()))
    }

    /// Resets the environments that `seeds` names by their indices.
    fn reset<'py>(
        &self,
        seeds: &Object<'py>,
        layout: Option<&Object<'py>>,
        opponents: Vec<Py<PyAny>>,
    ) -> PyResult<(Object<'py>, Masks<'py>)> {
        let py = seeds.py();
        let own: Vec<_> = opponents.into_iter().map(own_player).collect();
        self.0.with(py, |envs| {
            let layout = envs.read_layout(layout)?;
            let mut starts = vec![None; envs.episodes.len()];
            for (index, start) in starts.iter_mut().enumerate() {
                if seeds.contains(index)? {
                    let seed = Some(seeds.get_item(index)?).filter(|it| !it.is_none());
                    let seed = seed.map(|it| arguments::seed(py, Some(&it))).transpose()?;
                    *start = Some(Start { seed, layout: layout.as_ref() });
                }
            }
            if starts.iter().any(Option::is_none) {
                envs.check_is_whole()?;
            }
            envs.is_cut_short = !own.is_empty();
            let mut reset_each = || {
                envs.each(|at, settings, episode, grid| {
                    starts[at].map_or(Ok(()), |it| episode.reset(settings, own.get(at), it, grid))
                })
            };
            // A user's opponents would need the GIL back at every move.
            if own.is_empty() { py.detach(reset_each) } else { reset_each() }?;
            envs.is_cut_short = false;
            Ok(observe(py, envs))
        })
    }

    fn step<'py>(
        &self,
        actions: PyReadonlyArray1<'py, i64>,
        opponents: Vec<Py<PyAny>>,
    ) -> PyResult<Stepped<'py>> {
        let py = actions.py();
        let own: Vec<_> = opponents.into_iter().map(own_player).collect();
        self.0.with(py, |envs| {
            envs.check_is_whole()?;
            let targets = targets(envs, &actions)?;
            envs.is_cut_short = !own.is_empty();
            let Outcomes { rewards, terminated, truncated } = if own.is_empty() {
                py.detach(|| step_each(envs, &targets, |_| None))?
            } else {
                step_each(envs, &targets, |at| own.get(at))?
            };
            envs.is_cut_short = false;
            let (observations, masks) = observe(py, envs);
            let [terminated, truncated] =
                [terminated, truncated].map(|it| PyArray1::from_slice(py, &it));
            Ok((observations, PyArray1::from_slice(py, &rewards), terminated, truncated, masks))
        })
    }

    fn grids<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.0.with(py, |envs| {
            let [_, height, width] = planes_shape(&envs.settings.rules);
            Ok(array(py, [envs.episodes.len(), height, width], &envs.grids).into_any())
        })
    }

    fn games(&self, py: Python<'_>) -> PyResult<Vec<PyGame>> {
        self.0.with(py, |envs| Ok(envs.episodes.iter().map(|it| it.game.clone().into()).collect()))
    }
}
