//! A user's function or object as a player, in the arena or in an environment.

use std::sync::Arc;

use battleship_core::arena::{Contender, Forfeit, Foul};
use battleship_core::strategy::{Bot, Debrief, PlacerKind, Shooter, ShooterKind};
use battleship_core::{Cell, Layout, Rules, View};
use pyo3::call::PyCallArgs;
use pyo3::prelude::*;

use crate::arguments;
use crate::errors::BattleshipError;
use crate::layout::{PyLayout, read_layout};
use crate::locks::Locked;
use crate::rules::PyRules;
use crate::values::Object;
use crate::view::PyView;

/// The first exception of a run. The referee knows only forfeits, so it waits here until the game
/// has ended, and no player is called meanwhile.
#[derive(Clone, Default)]
pub struct Raised(Arc<Locked<Option<PyErr>>>);

impl Raised {
    pub fn keep(&self, error: PyErr) {
        let mut first = self.0.lock();
        if first.is_none() {
            *first = Some(error);
        }
    }

    pub fn is_set(&self) -> bool {
        self.0.lock().is_some()
    }

    pub fn check(&self) -> PyResult<()> {
        self.0.lock().take().map_or(Ok(()), Err)
    }

    /// The answer to `question`, unless it or an earlier one raises.
    fn guard<T>(&self, question: impl FnOnce() -> PyResult<T>) -> Result<T, Forfeit> {
        let crash = || Forfeit::new(Foul::Crash, "it raised an exception");
        if self.is_set() {
            return Err(crash());
        }
        question().map_err(|error| {
            self.keep(error);
            crash()
        })
    }
}

/// A player from `_players.py`, whose attributes are the user's methods, or `None`.
pub struct OwnPlayer {
    methods: Py<PyAny>,
    pub raised: Raised,
}

impl OwnPlayer {
    pub const fn new(methods: Py<PyAny>, raised: Raised) -> Self {
        Self { methods, raised }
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

    pub fn shoot(&self, view: &View) -> Result<Cell, Forfeit> {
        let read = |answer: &Object<'_>| arguments::cell(view.rules().board(), answer);
        let cell = self.ask("shoot", || (PyView(view.clone()),), read)?;
        cell.ok_or_else(|| Forfeit::new(Foul::Illegal, "it has no `shoot`"))
    }

    pub fn volley(&self, view: &View, count: usize) -> Result<Vec<Cell>, Forfeit> {
        let read = |answer: &Object<'_>| arguments::cells(view.rules().board(), answer);
        if let Some(cells) = self.ask("volley", || (PyView(view.clone()), count), read)? {
            return Ok(cells);
        }
        let mut shooter = OneByOne { player: self, first_foul: None };
        let cells = shooter.volley(view, count);
        shooter.first_foul.map_or(Ok(cells), Err)
    }

    /// Its fleet, if it places one itself.
    pub fn place(&self, rules: &Rules) -> Result<Option<Layout>, Forfeit> {
        self.ask("place", || (PyRules(rules.clone()),), |it| read_layout(rules, it))
    }

    pub fn new_match(&self) {
        self.tell("new_match", || ());
    }

    pub fn new_game(&self, seed: u64) -> Result<(), Forfeit> {
        self.ask("new_game", || (seed,), |_| Ok(())).map(drop)
    }

    pub fn game_over(&self, debrief: &Debrief<'_>) {
        self.tell("game_over", || {
            let [view, incoming] =
                [debrief.view(), debrief.incoming()].map(|it| PyView(it.clone()));
            let layout = debrief.opponent_layout().map(|it| PyLayout::of(view.0.rules(), it));
            (debrief.won(), view, incoming, layout)
        });
    }

    /// Calls a method that has no answer. An exception waits in `raised`.
    fn tell<A: for<'py> PyCallArgs<'py>>(&self, method: &str, arguments: impl FnOnce() -> A) {
        _ = self.ask(method, arguments, |_| Ok(()));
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
        self.player.shoot(view).map_err(|foul| self.first_foul.get_or_insert(foul)).ok()
    }
}

/// A user's player in the arena.
pub struct OwnContender {
    player: OwnPlayer,
    /// It deals the seeds that a built-in player would get, and places for one that doesn't.
    stand_in: Bot,
}

impl OwnContender {
    pub fn new(player: OwnPlayer) -> Self {
        Self { player, stand_in: Bot::of(ShooterKind::Random, PlacerKind::Uniform) }
    }
}

impl Contender for OwnContender {
    fn begin_match(&mut self, _rules: &Rules, seed: u64) {
        self.stand_in.new_match(seed);
        self.player.new_match();
    }

    fn begin_game(&mut self) -> Result<(), Forfeit> {
        self.stand_in.new_game();
        self.player.new_game(self.stand_in.game_seed())
    }

    fn hide_fleet(&mut self, rules: &Rules) -> Result<Layout, Forfeit> {
        self.player.place(rules)?.map_or_else(|| self.stand_in.hide_fleet(rules), Ok)
    }

    fn aim(&mut self, view: &View, _incoming: &View) -> Result<Cell, Forfeit> {
        self.player.shoot(view)
    }

    fn aim_volley(&mut self, view: &View, _: &View, count: usize) -> Result<Vec<Cell>, Forfeit> {
        self.player.volley(view, count)
    }

    fn end_game(&mut self, debrief: &Debrief<'_>) {
        self.player.game_over(debrief);
    }
}
