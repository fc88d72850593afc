//! `Record`: a game with notes.

use std::collections::BTreeMap;

use battleship_core::Record;
use pyo3::prelude::*;

use crate::errors::OrRaise;
use crate::game::PyGame;
use crate::values::Object;

/// A game as text, with notes beside it: a save or a replay. `str` writes it.
#[pyclass(name = "Record", module = "battleship_core", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct PyRecord(pub Record);

#[pymethods]
impl PyRecord {
    #[new]
    #[pyo3(signature = (game, notes = None))]
    fn new(game: &PyGame, notes: Option<BTreeMap<String, String>>) -> Self {
        let mut record = Record::new(game.0.copy());
        for (key, text) in notes.unwrap_or_default() {
            record.set_note(&key, text);
        }
        Self(record)
    }

    /// Reads a record, and checks every line.
    #[staticmethod]
    fn parse(text: &str) -> PyResult<Self> {
        text.parse().map(Self).or_raise()
    }

    /// A copy of the game as it ended.
    #[getter]
    fn game(&self) -> PyGame {
        self.0.game_and_forfeit().0.into()
    }

    /// A copy of the notes.
    #[getter]
    fn notes(&self) -> BTreeMap<&str, &str> {
        self.0.notes().collect()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, (String,))> {
        Ok((py.get_type::<Self>().getattr("parse")?, (self.__str__(),)))
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Record of {}>", self.game().__repr__())
    }
}
