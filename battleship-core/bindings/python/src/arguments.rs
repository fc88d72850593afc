//! Reads numbers, players, cells and lists from Python, with errors that name the cause.

use std::ops::RangeInclusive;

use battleship_core::{Board, Cell, FireError, Player, Position};
use pyo3::exceptions::PyOverflowError;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::errors::{OrRaise, bad_argument, refusal, wrong_type};

/// An integer within `range`. NumPy's integers count.
pub fn number(name: &str, value: &Bound<'_, PyAny>, range: RangeInclusive<u64>) -> PyResult<u64> {
    number_or(name, value, range, bad_argument)
}

/// A row, a column or an action, of which the board has `count`.
fn on_board(name: &str, value: &Bound<'_, PyAny>, count: usize) -> PyResult<usize> {
    Ok(number_or(name, value, 0..=count as u64 - 1, |why| refusal("off_board", why))? as usize)
}

fn number_or(
    name: &str,
    value: &Bound<'_, PyAny>,
    range: RangeInclusive<u64>,
    refuse: fn(String) -> PyErr,
) -> PyResult<u64> {
    match value.extract::<u64>() {
        Ok(number) if range.contains(&number) => Ok(number),
        Err(error) if !error.is_instance_of::<PyOverflowError>(value.py()) => {
            Err(wrong_type(&format!("{name} must be an integer"), value))
        }
        _ => {
            let (least, most) = range.into_inner();
            Err(refuse(format!("{name} must be from {least} to {most}, not {value}")))
        }
    }
}

/// The seed given, or a new one from the system.
pub fn seed(py: Python<'_>, value: Option<&Bound<'_, PyAny>>) -> PyResult<u64> {
    match value {
        Some(value) => number("seed", value, 0..=u64::MAX),
        None => py.import("secrets")?.call_method1("randbits", (53,))?.extract(),
    }
}

pub fn player(value: &Bound<'_, PyAny>) -> PyResult<Player> {
    Ok(Player::ALL[number("player", value, 1..=2)? as usize - 1])
}

fn is_iterable(value: &Bound<'_, PyAny>) -> PyResult<bool> {
    Ok(value.hasattr("__iter__")? || value.hasattr("__getitem__")?)
}

/// The items of an iterable, which may be endless.
pub fn items<'py>(
    name: &str,
    value: &Bound<'py, PyAny>,
    most: usize,
) -> PyResult<Vec<Bound<'py, PyAny>>> {
    if value.is_instance_of::<PyString>() || !is_iterable(value)? {
        return Err(wrong_type(&format!("{name} must be a list"), value));
    }
    let too_many = || bad_argument(format_args!("{name} can have {most} items at most"));
    if value.len().is_ok_and(|length| length > most) {
        return Err(too_many());
    }
    let items: Vec<_> = value.try_iter()?.take(most + 1).collect::<PyResult<_>>()?;
    if items.len() > most {
        return Err(too_many());
    }
    Ok(items)
}

pub fn action_of(board: Board, cell: Cell) -> usize {
    cell.row() * board.width() + cell.column()
}

#[inline]
pub fn cell_of(board: Board, action: usize) -> Option<Cell> {
    // Narrow division is the quicker.
    let (action, width) = (u16::try_from(action).ok()?, board.width() as u16);
    Cell::new((action / width).into(), (action % width).into()).filter(|&it| board.contains(it))
}

/// A cell of `board` from its name, its row and column, or its action.
pub fn cell(board: Board, value: &Bound<'_, PyAny>) -> PyResult<Cell> {
    let cell = if let Ok(text) = value.cast::<PyString>() {
        Some(text.to_str()?.parse().or_raise()?)
    } else if let Ok([row, column]) = value.extract::<[Bound<'_, PyAny>; 2]>() {
        let row = on_board("a row", &row, board.height())?;
        let column = on_board("a column", &column, board.width())?;
        Cell::new(row, column)
    } else if value.hasattr("__index__")? {
        cell_of(board, on_board("an action", value, board.area())?)
    } else {
        None
    };
    match cell {
        Some(cell) if board.contains(cell) => Ok(cell),
        Some(cell) => Err(FireError::OffBoard { cell, board }).or_raise(),
        None => Err(wrong_type("a cell is a name such as 'B7', (row, column) or an action", value)),
    }
}

pub fn cells(board: Board, value: &Bound<'_, PyAny>) -> PyResult<Vec<Cell>> {
    items("a volley", value, board.area())?.iter().map(|item| cell(board, item)).collect()
}

/// A ship's position from its text or the cells of its two ends.
pub fn position(board: Board, value: &Bound<'_, PyAny>) -> PyResult<Position> {
    if let Ok(text) = value.cast::<PyString>() {
        text.to_str()?.parse().or_raise()
    } else if let Ok([start, end]) = value.extract::<[Bound<'_, PyAny>; 2]>() {
        Position::new(cell(board, &start)?, cell(board, &end)?).or_raise()
    } else {
        Err(wrong_type("a position is text such as 'B3-B7', or a pair of cells", value))
    }
}
