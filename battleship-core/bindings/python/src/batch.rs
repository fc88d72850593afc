//! The state of `gymnasium.py`'s environments, and its copies as arrays.

use battleship_core::{Cell, Player};
use numpy::ndarray::Array;
use numpy::{IntoPyArray, PyArray1, PyArray2, PyReadonlyArray1};
use pyo3::prelude::*;
use serde::{Deserialize, Serialize};

use crate::arguments::{self, cell_of};
use crate::episode::{Episode, Outcome, Settings};
use crate::errors::{OrRaise, refusal};
use crate::game::PyGame;
use crate::observation::{UNTRIED, array, planes_shape, push_planes};
use crate::protocols::pickle_methods;
use crate::task::Progress;
use crate::values::Object;

const MOST_ENVS: u64 = 262_144;

#[derive(Serialize, Deserialize)]
struct Envs {
    settings: Settings,
    episodes: Vec<Episode>,
    /// Every environment's grid, one after another.
    grids: Vec<i8>,
}

impl Envs {
    fn new(settings: &Object<'_>, count: usize) -> PyResult<Self> {
        let settings = Settings::read(settings)?;
        let episodes = (0..count).map(|_| Episode::new(&settings)).collect::<PyResult<_>>()?;
        let grids = vec![UNTRIED; count * settings.rules.board().area()];
        let mut envs = Self { settings, episodes, grids };
        // A fleet that can't be placed is a mistake to point out now.
        envs.episodes[0].reset(Some(0), &mut [])?;
        Ok(envs)
    }

    fn area(&self) -> usize {
        self.settings.rules.board().area()
    }

    fn planes(&self) -> Vec<f32> {
        let size: usize = planes_shape(&self.settings.rules).iter().product();
        let mut planes = Vec::with_capacity(size * self.episodes.len());
        for (episode, grid) in self.episodes.iter().zip(self.grids.chunks_exact(self.area())) {
            push_planes(&mut planes, episode.game.view(Player::One), grid);
        }
        planes
    }

    fn masks<T: From<bool>>(&self) -> Vec<T> {
        self.grids.iter().map(|&mark| T::from(mark == UNTRIED)).collect()
    }

    /// Calls `act` for each environment, and listens for Ctrl-C meanwhile.
    fn each(
        &mut self,
        mut act: impl FnMut(usize, &Settings, &mut Episode, &mut [i8]) -> PyResult<()>,
    ) -> PyResult<()> {
        let (area, mut progress) = (self.area(), Progress::new(None, 0));
        let grids = self.grids.chunks_exact_mut(area);
        for (index, (episode, grid)) in self.episodes.iter_mut().zip(grids).enumerate() {
            act(index, &self.settings, episode, grid)?;
            // Reading the clock costs more than a step.
            if index % 256 == 255 {
                progress.tick(0)?;
            }
        }
        Ok(())
    }
}

/// One environment.
#[pyclass(module = "battleship_core._native")]
pub struct Single(Envs);

pickle_methods!(Single);

type Mask<'py> = Bound<'py, PyArray1<i8>>;

impl Single {
    fn observe<'py>(&self, py: Python<'py>) -> (Object<'py>, Mask<'py>) {
        let shape @ [_, height, width] = planes_shape(&self.0.settings.rules);
        let observation = if self.0.settings.has_planes {
            array(py, shape, &self.0.planes()).into_any()
        } else {
            array(py, [height, width], &self.0.grids).into_any()
        };
        (observation, PyArray1::from_slice(py, &self.0.masks()))
    }
}

#[pymethods]
impl Single {
    #[new]
    fn new(settings: &Object<'_>) -> PyResult<Self> {
        Envs::new(settings, 1).map(Self)
    }

    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        seed: Option<&Object<'py>>,
    ) -> PyResult<(Object<'py>, Mask<'py>)> {
        let seed = seed.map(|it| arguments::seed(py, Some(it))).transpose()?;
        self.0.episodes[0].reset(seed, &mut self.0.grids)?;
        Ok(self.observe(py))
    }

    fn step<'py>(
        &mut self,
        action: &Object<'py>,
    ) -> PyResult<(Object<'py>, f64, bool, bool, Mask<'py>)> {
        let Envs { settings, episodes, grids } = &mut self.0;
        let board = settings.rules.board();
        let plain = action.extract().ok().and_then(|action| cell_of(board, action));
        let cell = plain.map_or_else(|| arguments::cell(board, action), Ok)?;
        let Outcome { reward, terminated, truncated } = episodes[0].step(settings, cell, grids)?;
        let (observation, mask) = self.observe(action.py());
        Ok((observation, reward, terminated, truncated, mask))
    }

    fn grid<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray2<i8>> {
        let [_, height, width] = planes_shape(&self.0.settings.rules);
        array(py, [height, width], &self.0.grids)
    }

    fn game(&self) -> PyGame {
        PyGame(self.0.episodes[0].game.clone())
    }
}

/// Many environments, stepped together.
#[pyclass(module = "battleship_core._native")]
pub struct Batch(Envs);

pickle_methods!(Batch);

type Masks<'py> = Bound<'py, PyArray2<i8>>;
type Column<'py, T> = Bound<'py, PyArray1<T>>;
type Stepped<'py> =
    (Object<'py>, Column<'py, f64>, Column<'py, bool>, Column<'py, bool>, Masks<'py>);

impl Batch {
    fn observe<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, Masks<'py>)> {
        let (envs, count) = (&self.0, self.0.episodes.len());
        let [planes, height, width] = planes_shape(&envs.settings.rules);
        let observations = if envs.settings.has_planes {
            let shape = [count, planes, height, width];
            Array::from_shape_vec(shape, envs.planes()).or_raise()?.into_pyarray(py).into_any()
        } else {
            array(py, [count, height, width], &envs.grids).into_any()
        };
        let masks = Array::from_shape_vec([count, envs.area()], envs.masks()).or_raise()?;
        Ok((observations, masks.into_pyarray(py)))
    }

    /// All are checked before any is played.
    fn targets(&self, actions: &PyReadonlyArray1<'_, i64>) -> PyResult<Vec<Cell>> {
        let (board, count) = (self.0.settings.rules.board(), self.0.episodes.len());
        let (actions, last) = (actions.as_slice()?, board.area() - 1);
        if actions.len() != count {
            return Err(refusal(format_args!("give {count} actions, not {}", actions.len())));
        }
        let (all, mut targets) = (Vec::from_iter(board.cells()), Vec::with_capacity(count));
        for &action in actions {
            let cell = usize::try_from(action).ok().and_then(|it| all.get(it));
            targets.push(*cell.ok_or_else(|| {
                refusal(format_args!("an action must be from 0 to {last}, not {action}"))
            })?);
        }
        Ok(targets)
    }
}

#[pymethods]
impl Batch {
    #[new]
    fn new(settings: &Object<'_>, count: &Object<'_>) -> PyResult<Self> {
        Envs::new(settings, arguments::number("num_envs", count, 1..=MOST_ENVS)? as usize).map(Self)
    }

    /// Resets the environments that `seeds` names by their indices.
    fn reset<'py>(&mut self, seeds: &Object<'py>) -> PyResult<(Object<'py>, Masks<'py>)> {
        let (py, mut wanted) = (seeds.py(), Vec::new());
        for index in 0..self.0.episodes.len() {
            wanted.push(
                match seeds.contains(index)?.then(|| seeds.get_item(index)).transpose()? {
                    Some(seed) if seed.is_none() => Some(None),
                    Some(seed) => Some(Some(arguments::seed(py, Some(&seed))?)),
                    None => None,
                },
            );
        }
        py.detach(|| {
            self.0.each(|at, _, episode, grid| {
                wanted[at].map_or(Ok(()), |it| episode.reset(it, grid))
            })
        })?;
        self.observe(py)
    }

    fn step<'py>(&mut self, actions: PyReadonlyArray1<'py, i64>) -> PyResult<Stepped<'py>> {
        let (py, targets) = (actions.py(), self.targets(&actions)?);
        let mut rewards = vec![0.0; targets.len()];
        let [mut terminated, mut truncated] = [(); 2].map(|()| vec![false; targets.len()]);
        py.detach(|| {
            self.0.each(|at, settings, episode, grid| {
                if episode.has_ended {
                    return episode.reset(None, grid);
                }
                let outcome = episode.step(settings, targets[at], grid)?;
                rewards[at] = outcome.reward;
                (terminated[at], truncated[at]) = (outcome.terminated, outcome.truncated);
                Ok(())
            })
        })?;
        let (observations, masks) = self.observe(py)?;
        let [terminated, truncated] =
            [terminated, truncated].map(|it| PyArray1::from_slice(py, &it));
        Ok((observations, PyArray1::from_slice(py, &rewards), terminated, truncated, masks))
    }

    fn grids<'py>(&self, py: Python<'py>) -> Object<'py> {
        let [_, height, width] = planes_shape(&self.0.settings.rules);
        array(py, [self.0.episodes.len(), height, width], &self.0.grids).into_any()
    }

    fn games(&self) -> Vec<PyGame> {
        self.0.episodes.iter().map(|episode| PyGame(episode.game.clone())).collect()
    }
}
