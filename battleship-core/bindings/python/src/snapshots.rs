//! `Perspective` and `Spectator`: a game without what is hidden.

use battleship_core::{Perspective, Player, Spectator};
use numpy::PyArray2;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::arguments;
use crate::layout::{Fleet, PyLayout};
use crate::protocols::{json_methods, public_properties};
use crate::values::{self, Object};
use crate::view::{PyView, picture};

/// All that one player may know of a game: what a server sends to a client. It never changes.
#[pyclass(name = "Perspective", module = "battleship_core", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct PyPerspective(pub Perspective);

json_methods!(PyPerspective);
public_properties!(PyPerspective);

impl PyPerspective {
    fn own_fleet(&self) -> Fleet<'_> {
        Fleet::new(self.0.rules(), |ship| self.0.position(ship))
    }

    fn pictures<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let (rules, player) = (self.0.rules(), self.0.player());
        let mut pictures = Vec::new();
        if rules.has_fleet(player.opponent()) {
            let fleet = Fleet::of(rules, self.0.opponent_layout());
            pictures.push(picture(py, "opponent's waters", self.0.view(), &fleet)?);
        }
        if rules.has_fleet(player) {
            pictures.push(picture(py, "own waters", self.0.incoming(), &self.own_fleet())?);
        }
        PyTuple::new(py, pictures)
    }
}

#[pymethods]
impl PyPerspective {
    /// Whose perspective this is: 1 or 2.
    #[getter]
    fn player(&self) -> u8 {
        self.0.player().number()
    }

    /// The player's own shots.
    #[getter]
    fn view(&self) -> PyView {
        PyView(self.0.view().clone())
    }

    /// The opponent's shots at the player.
    #[getter]
    fn incoming(&self) -> PyView {
        PyView(self.0.incoming().clone())
    }

    /// Where each of the player's own ships lies, by name; None for one not yet placed.
    #[getter]
    fn positions<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.own_fleet().by_name(py)
    }

    /// The player's own ships as an array, numbered as in `Layout.grid`.
    #[getter]
    fn fleet_grid<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray2<i8>> {
        self.own_fleet().grid(py)
    }

    /// Whether the opponent has no ship left to place.
    #[getter]
    fn opponent_has_placed(&self) -> bool {
        self.0.opponent_has_placed()
    }

    /// The opponent's fleet, once the game is over.
    #[getter]
    fn opponent_layout(&self) -> Option<PyLayout> {
        self.0.opponent_layout().map(|layout| PyLayout::of(self.0.rules(), layout))
    }

    /// The boards as text.
    fn draw(&self, py: Python<'_>) -> PyResult<String> {
        values::draw(py, "text", self.pictures(py)?)
    }

    fn __repr__(&self) -> String {
        format!("<Perspective of {}: {}>", self.0.player(), self.phase())
    }

    fn _repr_svg_(&self, py: Python<'_>) -> PyResult<String> {
        values::draw(py, "svg", self.pictures(py)?)
    }
}

/// All that anyone may know of a game. It has neither fleet before the end, and never changes.
#[pyclass(name = "Spectator", module = "battleship_core", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct PySpectator(pub Spectator);

json_methods!(PySpectator);
public_properties!(PySpectator);

/// The waters of each player who has a fleet, with as much of it as `fleet_of` shows.
pub fn both_waters<'a, 'py>(
    py: Python<'py>,
    seen: &Spectator,
    fleet_of: impl Fn(Player) -> Fleet<'a>,
) -> PyResult<Bound<'py, PyTuple>> {
    let owners = Player::ALL.into_iter().filter(|&owner| seen.rules().has_fleet(owner));
    let pictures = owners.map(|owner| {
        picture(py, &format!("{owner}'s waters"), seen.view(owner.opponent()), &fleet_of(owner))
    });
    PyTuple::new(py, pictures.collect::<PyResult<Vec<_>>>()?)
}

impl PySpectator {
    fn pictures<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        both_waters(py, &self.0, |owner| Fleet::of(self.0.rules(), self.0.layout(owner)))
    }
}

#[pymethods]
impl PySpectator {
    /// What `player` has been told of their own shots.
    fn view(&self, player: &Object<'_>) -> PyResult<PyView> {
        Ok(PyView(self.0.view(arguments::player(player)?).clone()))
    }

    /// Whether `player` has no ship left to place.
    fn has_placed(&self, player: &Object<'_>) -> PyResult<bool> {
        Ok(self.0.has_placed(arguments::player(player)?))
    }

    /// `player`'s fleet, once the game is over.
    fn layout(&self, player: &Object<'_>) -> PyResult<Option<PyLayout>> {
        Ok(self.0.layout(arguments::player(player)?).map(|it| PyLayout::of(self.0.rules(), it)))
    }

    /// The boards as text.
    fn draw(&self, py: Python<'_>) -> PyResult<String> {
        values::draw(py, "text", self.pictures(py)?)
    }

    fn __repr__(&self) -> String {
        format!("<Spectator: {}>", self.phase())
    }

    fn _repr_svg_(&self, py: Python<'_>) -> PyResult<String> {
        values::draw(py, "svg", self.pictures(py)?)
    }
}
