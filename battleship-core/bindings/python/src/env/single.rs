//! One environment, and its copies as arrays.

use numpy::{PyArray1, PyArray2};
use pyo3::prelude::*;

use super::episode::{Outcome, Start};
use super::{Envs, own_player};
use crate::arguments::{self, cell_of};
use crate::game::PyGame;
use crate::locks::Hosted;
use crate::observation::{array, planes_shape};
use crate::protocols::pickle_methods;
use crate::values::Object;

/// One environment. A user's opponent is passed in each time, so that Python can pickle it.
#[pyclass(module = "battleship_core._native", frozen)]
pub struct Single(Hosted<Envs>);

pickle_methods!(Single);

type Mask<'py> = Bound<'py, PyArray1<i8>>;

fn observe<'py>(py: Python<'py>, envs: &Envs) -> (Object<'py>, Mask<'py>) {
    let shape @ [_, height, width] = planes_shape(&envs.settings.rules);
    let observation = if envs.settings.has_planes {
        array(py, shape, &envs.planes()).into_any()
    } else {
        array(py, [height, width], &envs.grids).into_any()
    };
    (observation, PyArray1::from_slice(py, &envs.masks()))
}

#[pymethods]
impl Single {
    #[new]
    fn new(settings: &Object<'_>) -> PyResult<Self> {
        Envs::new(settings, 1).map(Hosted::new).map(Self)
    }

    #[getter]
    fn fleet_count(&self, py: Python<'_>) -> PyResult<usize> {
        self.0.with(py, |envs| Ok(envs.settings.fleets.len()))
    }

    fn reset<'py>(
        &self,
        py: Python<'py>,
        seed: Option<&Object<'py>>,
        layout: Option<&Object<'py>>,
        opponent: Option<Py<PyAny>>,
    ) -> PyResult<(Object<'py>, Mask<'py>)> {
        let seed = seed.map(|it| arguments::seed(py, Some(it))).transpose()?;
        let own = opponent.map(own_player);
        self.0.with(py, |envs| {
            let layout = envs.read_layout(layout)?;
            let start = Start { seed, layout: layout.as_ref() };
            envs.is_cut_short = own.is_some();
            envs.episodes[0].reset(&envs.settings, own.as_ref(), start, &mut envs.grids)?;
            envs.is_cut_short = false;
            Ok(observe(py, envs))
        })
    }

    fn step<'py>(
        &self,
        action: &Object<'py>,
        opponent: Option<Py<PyAny>>,
    ) -> PyResult<(Object<'py>, f64, bool, bool, Mask<'py>)> {
        let own = opponent.map(own_player);
        self.0.with(action.py(), |envs| {
            envs.check_is_whole()?;
            let board = envs.settings.rules.board();
            let plain = action.extract().ok().and_then(|action| cell_of(board, action));
            let cell = plain.map_or_else(|| arguments::cell(board, action), Ok)?;
            envs.is_cut_short = own.is_some();
            let Outcome { reward, terminated, truncated } =
                envs.episodes[0].step(&envs.settings, own.as_ref(), cell, &mut envs.grids)?;
            envs.is_cut_short = false;
            let (observation, mask) = observe(action.py(), envs);
            Ok((observation, reward, terminated, truncated, mask))
        })
    }

    fn grid<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<i8>>> {
        self.0.with(py, |envs| {
            let [_, height, width] = planes_shape(&envs.settings.rules);
            Ok(array(py, [height, width], &envs.grids))
        })
    }

    fn game(&self, py: Python<'_>) -> PyResult<PyGame> {
        self.0.with(py, |envs| Ok(envs.episodes[0].game.clone().into()))
    }
}
