//! A user's function or object as a player in the arena.

use std::sync::{Arc, Mutex, PoisonError};

use battleship_core::arena::{Contender, Forfeit, Foul};
use battleship_core::{Bot, Cell, Debrief, Layout, PlacerKind, Rules, Shooter, ShooterKind, View};
use pyo3::call::PyCallArgs;
use pyo3::prelude::*;

use crate::arguments;
use crate::errors::BattleshipError;
use crate::layout::{PyLayout, read_layout};
use crate::rules::PyRules;
use crate::values::Object;
use crate::view::PyView;

/// The first exception of a run. The referee knows only forfeits, so it waits here until the game
/// has ended, and no player is called meanwhile.
#[derive(Clone, Default)]
pub struct Raised(Arc<Mutex<Option<PyErr>>>);

impl Raised {
    fn with<T>(&self, act: impl FnOnce(&mut Option<PyErr>) -> T) -> T {
        act(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }

    pub fn check(&self) -> PyResult<()> {
        self.with(Option::take).map_or(Ok(()), Err)
    }

    /// The answer to `question`, unless it or an earlier one raises.
    fn guard<T>(&self, question: impl FnOnce() -> PyResult<T>) -> Result<T, Forfeit> {
        let crash = || Forfeit::new(Foul::Crash, "it raised an exception");
        if self.with(|raised| raised.is_some()) {
            return Err(crash());
        }
        question().map_err(|error| {
            self.with(|raised| *raised = Some(error));
            crash()
        })
    }
}

/// A player from `_arena.py`, whose attributes are the user's methods, or `None`.
pub struct OwnPlayer {
    methods: Py<PyAny>,
    raised: Raised,
    /// It deals the seeds that a built-in player would get, and places for one that doesn't.
    stand_in: Bot,
}

impl OwnPlayer {
    pub fn new(methods: Py<PyAny>, raised: Raised) -> Self {
        Self { methods, raised, stand_in: Bot::of(ShooterKind::Random, PlacerKind::Uniform) }
    }

    /// Calls a method, if the player has it. An answer that can't be `read` is a forfeit.
    fn ask<A: for<'py> PyCallArgs<'py>, T>(
        &self,
        method: &str,
        arguments: impl FnOnce() -> A,
        read: impl FnOnce(&Object<'_>) -> PyResult<T>,
    ) -> Result<Option<T>, Forfeit> {
        Python::attach(|py| {
            let answer = self.raised.guard(|| {
                let method = self.methods.bind(py).getattr(method)?;
                (!method.is_none()).then(|| method.call1(arguments())).transpose()
            })?;
            answer.as_ref().map(read).transpose().or_else(|error| {
                let foul = match error.is_instance_of::<BattleshipError>(py) {
                    true => Foul::Illegal,
                    false if is_from_user(py, &error) => return self.raised.guard(|| Err(error)),
                    false => Foul::Garbled,
                };
                Err(Forfeit::new(foul, error.value(py)))
            })
        })
    }

    fn shot(&self, view: &View) -> Result<Cell, Forfeit> {
        let read = |answer: &Object<'_>| arguments::cell(view.rules().board(), answer);
        let cell = self.ask("shoot", || (PyView(view.clone()),), read)?;
        cell.ok_or_else(|| Forfeit::new(Foul::Illegal, "it has no `shoot`"))
    }
}

/// Whether reading an answer ran code of the user's that raised, as a generator may.
fn is_from_user(py: Python<'_>, error: &PyErr) -> bool {
    error.traceback(py).is_some()
}

/// Borrows `Shooter`'s way of making a volley out of single shots.
struct OneByOne<'a> {
    player: &'a OwnPlayer,
    first_foul: Option<Forfeit>,
}

impl Shooter for OneByOne<'_> {
    fn shoot(&mut self, view: &View) -> Option<Cell> {
        self.player.shot(view).map_err(|foul| self.first_foul.get_or_insert(foul)).ok()
    }
}

impl Contender for OwnPlayer {
    fn begin_match(&mut self, _rules: &Rules, seed: u64) {
        self.stand_in.new_match(seed);
        _ = self.ask("new_match", || (), |_| Ok(()));
    }

    fn begin_game(&mut self) -> Result<(), Forfeit> {
        self.stand_in.new_game();
        self.ask("new_game", || (self.stand_in.game_seed(),), |_| Ok(())).map(drop)
    }

    fn hide_fleet(&mut self, rules: &Rules) -> Result<Layout, Forfeit> {
        let own = self.ask("place", || (PyRules(rules.clone()),), |it| read_layout(rules, it))?;
        own.map_or_else(|| self.stand_in.hide_fleet(rules), Ok)
    }

    fn aim(&mut self, view: &View, _incoming: &View) -> Result<Cell, Forfeit> {
        self.shot(view)
    }

    fn aim_volley(&mut self, view: &View, _: &View, count: usize) -> Result<Vec<Cell>, Forfeit> {
        let read = |answer: &Object<'_>| arguments::cells(view.rules().board(), answer);
        if let Some(cells) = self.ask("volley", || (PyView(view.clone()), count), read)? {
            return Ok(cells);
        }
        let mut shooter = OneByOne { player: self, first_foul: None };
        let cells = shooter.volley(view, count);
        shooter.first_foul.map_or(Ok(cells), Err)
    }

    fn end_game(&mut self, debrief: &Debrief<'_>) {
        let arguments = || {
            let [view, incoming] =
                [debrief.view(), debrief.incoming()].map(|it| PyView(it.clone()));
            let layout = debrief.opponent_layout().map(|it| PyLayout::of(view.0.rules(), it));
            (debrief.won(), view, incoming, layout)
        };
        _ = self.ask("game_over", arguments, |_| Ok(()));
    }
}
