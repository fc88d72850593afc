//! The core's errors as Python's exceptions.

use std::fmt::Display;

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;

pyo3::create_exception!(
    battleship_core,
    BattleshipError,
    PyValueError,
    "A refused move, or a value that can't be used. Nothing was changed."
);

pub fn refusal(cause: impl Display) -> PyErr {
    BattleshipError::new_err(cause.to_string())
}

pub fn wrong_type(expected: &str, found: &Bound<'_, PyAny>) -> PyErr {
    match found.get_type().name() {
        Ok(name) => PyTypeError::new_err(format!("{expected}, not {name}")),
        Err(error) => error,
    }
}

pub trait OrRaise<T> {
    /// Turns an error into a `BattleshipError` with its message.
    fn or_raise(self) -> PyResult<T>;
}

impl<T, E: Display> OrRaise<T> for Result<T, E> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(refusal)
    }
}
