//! The state of `gymnasium.py`'s environments.

mod batch;
mod episode;
mod single;

use battleship_core::{Layout, Player};
use pyo3::prelude::*;
use serde::{Deserialize, Serialize};

use crate::layout::read_layout;
use crate::observation::{UNTRIED, planes_shape, push_planes};
use crate::own_player::{OwnPlayer, Raised};
use crate::task::Progress;
use crate::values::Object;
pub use batch::Batch;
use episode::{Episode, Settings, Start};
pub use single::Single;

pyo3::import_exception!(gymnasium.error, ResetNeeded);

#[derive(Serialize, Deserialize)]
struct Envs {
    settings: Settings,
    episodes: Vec<Episode>,
    /// Every environment's grid, one after another.
    grids: Vec<i8>,
    /// Whether an exception has left a user's opponent partway through a move.
    is_cut_short: bool,
}

impl Envs {
    fn new(settings: &Object<'_>, count: usize) -> PyResult<Self> {
        let settings = Settings::read(settings)?;
        let episodes = (0..count).map(|_| Episode::new(&settings)).collect::<PyResult<_>>()?;
        let grids = vec![UNTRIED; count * settings.rules.board().area()];
        let mut envs = Self { settings, episodes, grids, is_cut_short: false };
        // A fleet that can't be placed is a mistake to point out now.
        envs.episodes[0].reset(
            &envs.settings,
            None,
            Start { seed: Some(0), layout: None },
            &mut [],
        )?;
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

    fn read_layout(&self, layout: Option<&Object<'_>>) -> PyResult<Option<Layout>> {
        layout.map(|it| read_layout(&self.settings.rules, it)).transpose()
    }

    fn check_is_whole(&self) -> PyResult<()> {
        if self.is_cut_short {
            return Err(ResetNeeded::new_err("an exception cut play short; call reset() first"));
        }
        Ok(())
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

/// A user's opponent, from `_players.py`.
fn own_player(methods: Py<PyAny>) -> OwnPlayer {
    OwnPlayer::new(methods, Raised::default())
}
