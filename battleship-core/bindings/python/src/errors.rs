//! The core's errors as Python's exceptions, each with a `kind`.

use std::fmt::Display;

use battleship_core::analysis::{AnalysisError, LayoutsError, ReportListError};
use battleship_core::arena::{CheckpointError, ContestError, FleetsError, ScheduleError};
use battleship_core::strategy::MemoryError;
use battleship_core::{
    ConcedeError, FillError, FireError, GuessError, ParseCellError, ParseLayoutError, PlaceError,
    PositionError, RecordError, ReportError, RulesError, StartError, UnknownName,
};
use pyo3::PyErrArguments;
use pyo3::exceptions::{PyRuntimeWarning, PyTypeError};
use pyo3::prelude::*;
use serde::Serialize;

pyo3::import_exception!(battleship_core._errors, BattleshipError);

const INVALID_ARGUMENT: &str = "invalid_argument";
const INVALID_REPORT: &str = "invalid_report";
const UNREADABLE: &str = "unreadable";

/// It becomes an exception only when it is raised, so making one needs no GIL.
struct Refusal {
    kind: String,
    message: String,
}

impl PyErrArguments for Refusal {
    fn arguments(self, py: Python<'_>) -> Py<PyAny> {
        let make = || -> PyResult<_> {
            let error = py.get_type::<BattleshipError>().call1((self.message,))?;
            error.setattr("kind", self.kind)?;
            Ok(error.unbind())
        };
        make().unwrap_or_else(|failure| failure.into_value(py).into_any())
    }
}

/// A `BattleshipError` of one of the kinds that `_errors.py` lists.
#[cold]
pub fn refusal(kind: impl Into<String>, cause: impl Display) -> PyErr {
    BattleshipError::new_err(Refusal { kind: kind.into(), message: cause.to_string() })
}

pub fn bad_argument(cause: impl Display) -> PyErr {
    refusal(INVALID_ARGUMENT, cause)
}

pub fn wrong_type(expected: &str, found: &Bound<'_, PyAny>) -> PyErr {
    match found.get_type().name() {
        Ok(name) => PyTypeError::new_err(format!("{expected}, not {name}")),
        Err(error) => error,
    }
}

/// Warns whoever called the package's function that is running.
pub fn warn(py: Python<'_>, message: &str) -> PyResult<()> {
    let category = py.get_type::<PyRuntimeWarning>();
    py.import("warnings")?.call_method1("warn", (message, category, 2)).map(drop)
}

pub trait OrRaise<T> {
    /// Turns an error into a `BattleshipError` with its kind and its message.
    fn or_raise(self) -> PyResult<T>;
}

impl<T, E: Kind> OrRaise<T> for Result<T, E> {
    #[inline]
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| refusal(error.kind(), error))
    }
}

pub trait Kind: Display {
    fn kind(&self) -> String;
}

/// The kind that the error has in the core's JSON.
#[cold]
fn kind_in_json(error: &impl Serialize) -> String {
    let form = serde_json::to_value(error).unwrap_or_default();
    form["kind"].as_str().unwrap_or(INVALID_ARGUMENT).into()
}

macro_rules! kinds {
    ($($($error:ty),+ => |$it:pat_param| $kind:expr;)+) => {$($(
        impl Kind for $error {
            fn kind(&self) -> String {
                let $it = self;
                $kind
            }
        }
    )+)+};
}

kinds! {
    FireError, PlaceError, FillError, StartError, ConcedeError => |error| kind_in_json(error);
    RulesError => |_| "invalid_rules".into();
    UnknownName => |_| "unknown_name".into();
    ScheduleError, FleetsError => |_| INVALID_ARGUMENT.into();
    ParseCellError, PositionError, RecordError, MemoryError => |_| UNREADABLE.into();
    serde_json::Error => |_| UNREADABLE.into();
    ReportError => |error| match error {
        ReportError::HitsDoNotAddUp(_) => "impossible".into(),
        _ => INVALID_REPORT.into(),
    };
    ReportListError => |error| {
        if error.is_contradiction() { "impossible".into() } else { INVALID_REPORT.into() }
    };
    ParseLayoutError => |error| match error {
        ParseLayoutError::Illegal(cause) => cause.kind(),
        ParseLayoutError::Overlap(..) => "overlap".into(),
        ParseLayoutError::ShipCount(_) => "ship_count".into(),
        _ => UNREADABLE.into(),
    };
    AnalysisError => |error| match error {
        AnalysisError::Refused { cause, .. } => cause.kind(),
        AnalysisError::GaveUp => "gave_up".into(),
        _ => "impossible".into(),
    };
    LayoutsError => |error| match error {
        LayoutsError::TooMany { .. } => "too_many".into(),
        LayoutsError::GaveUp => "gave_up".into(),
        LayoutsError::Impossible(cause) => cause.kind(),
        LayoutsError::Disagrees { cause, .. } => cause.kind(),
        _ => INVALID_ARGUMENT.into(),
    };
    GuessError => |error| match error {
        GuessError::Illegal(cause) => cause.kind(),
        GuessError::NotStarted => "not_started".into(),
        _ => "impossible".into(),
    };
    ContestError => |error| match error {
        ContestError::Fleets(cause) | ContestError::Placer(_, cause) => cause.kind(),
        _ => INVALID_ARGUMENT.into(),
    };
    CheckpointError => |error| match error {
        CheckpointError::OtherRun { .. } => "other_run".into(),
        _ => UNREADABLE.into(),
    };
}
