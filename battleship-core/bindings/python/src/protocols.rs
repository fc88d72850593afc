//! Methods that several classes share.

use pyo3::prelude::*;
use serde::Serialize;

use crate::errors::OrRaise;

pub fn to_json(value: &impl Serialize) -> PyResult<String> {
    serde_json::to_string(value).or_raise()
}

/// `to_json`, `from_json`, pickling and copying, for a class that wraps one value of the core.
macro_rules! json_methods {
    ($class:ident) => {
        #[pymethods]
        impl $class {
            /// It as JSON, in the form that the Rust library reads and writes.
            fn to_json(&self) -> PyResult<String> {
                $crate::protocols::to_json(&self.0)
            }

            /// Reads what `to_json` wrote, and checks it.
            #[classmethod]
            fn from_json(_class: &Bound<'_, pyo3::types::PyType>, text: &str) -> PyResult<Self> {
                $crate::errors::OrRaise::or_raise(serde_json::from_str(text).map(Self))
            }

            fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
                Ok((py.get_type::<Self>().getattr("from_json")?, (self.to_json()?,)))
            }

            fn __copy__(&self) -> Self {
                Self(self.0.clone())
            }

            #[pyo3(signature = (_memo, /))]
            fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
                self.__copy__()
            }
        }
    };
}

/// Pickling and copying, for a class whose one field is private state.
macro_rules! pickle_methods {
    ($class:ident) => {
        #[pymethods]
        impl $class {
            #[staticmethod]
            fn _unpickle(state: &str) -> PyResult<Self> {
                $crate::errors::OrRaise::or_raise(serde_json::from_str(state).map(Self))
            }

            fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
                let state = $crate::protocols::to_json(&self.0)?;
                Ok((py.get_type::<Self>().getattr("_unpickle")?, (state,)))
            }
        }
    };
}

/// What everyone knows of a game. A class whose game is locked names the method that unlocks it.
macro_rules! public_properties {
    ($class:ident $(, $open:ident)?) => {
        #[pymethods]
        impl $class {
            /// The rules being played.
            #[getter]
            fn rules(&self) -> $crate::rules::PyRules {
                $crate::rules::PyRules(self.0$(.$open())?.rules().clone())
            }

            /// "placement", "battle" or "over".
            #[getter]
            fn phase(&self) -> &'static str {
                match self.0$(.$open())?.phase() {
                    battleship_core::Phase::Placement => "placement",
                    battleship_core::Phase::Battle => "battle",
                    battleship_core::Phase::Over => "over",
                }
            }

            /// Who fires next: 1, 2, or None outside the battle.
            #[getter]
            fn turn(&self) -> Option<u8> {
                self.0$(.$open())?.turn().map(battleship_core::Player::number)
            }

            /// The most shots left in this turn; None if there is no limit, or no battle.
            #[getter]
            fn shots_left(&self) -> Option<usize> {
                self.0$(.$open())?.shots_left()
            }

            /// How many cells to call at once: 1 without volleys, and 0 outside the battle.
            #[getter]
            fn volley_size(&self) -> usize {
                self.0$(.$open())?.volley_size()
            }

            /// Who won: 1, 2, or None before the end.
            #[getter]
            fn winner(&self) -> Option<u8> {
                self.0$(.$open())?.winner().map(battleship_core::Player::number)
            }

            /// "sunk", "points", "resigned", "forfeit", or None before the end.
            #[getter]
            fn ending(&self) -> Option<String> {
                self.0$(.$open())?.ending().map(|ending| ending.to_string())
            }
        }
    };
}

pub(crate) use {json_methods, pickle_methods, public_properties};
