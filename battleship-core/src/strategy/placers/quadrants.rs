use alloc::format;
use core::ops::Range;

use super::Placer;
use crate::dice::Dice;
use crate::placement::{Deployment, FillError};
use crate::strategy::spy::band;
use crate::vocabulary::{Board, Cell, Layout, Position, Rules};

/// The placer that puts each ship wholly inside a different quarter of the board, dealt at random.
/// The middle row or column of an odd side goes to the top or left quarters.
///
/// It gives [`FillError::Unsuitable`] for more than four ships, or ships that the quarters can't
/// hold.
#[derive(Clone, Copy, Debug, Default)]
pub struct Quadrants;

/// Only ships that may not touch need more than a few tries.
const TRIES: u32 = 100_000;

impl Placer for Quadrants {
    fn place(&mut self, rules: &Rules, dice: &mut Dice) -> Result<Layout, FillError> {
        let mut quarters = [0, 1, 2, 3].map(|index| Quarter::new(rules.board(), index));
        check_room(rules, &quarters)?;
        for _ in 0..TRIES {
            dice.shuffle(&mut quarters);
            if let Some(layout) = deal(rules, &quarters, dice) {
                return Ok(layout);
            }
        }
        Err(unsuitable("found no way to keep them from touching"))
    }
}

/// Puts each ship at random in the next quarter. `None` if one doesn't fit, or is too near another.
fn deal(rules: &Rules, quarters: &[Quarter; 4], dice: &mut Dice) -> Option<Layout> {
    let mut fleet = Deployment::EMPTY;
    for (ship, quarter) in rules.ships().iter().zip(quarters) {
        let position = quarter.random_position(ship.length(), dice)?;
        if fleet.neighbor(ship.id(), position, rules.gap()).is_some() {
            return None;
        }
        fleet.set(ship.id(), position);
    }
    Some(fleet.into_layout(rules))
}

fn check_room(rules: &Rules, quarters: &[Quarter; 4]) -> Result<(), FillError> {
    let ships = rules.ships();
    if ships.len() > quarters.len() {
        return Err(unsuitable(&format!("can't deal {} ships to four quarters", ships.len())));
    }
    for ship in ships {
        let length = ship.length();
        let needed = ships.iter().filter(|other| other.length() >= length).count();
        let available = quarters.iter().filter(|quarter| quarter.holds(length)).count();
        if needed > available {
            return Err(unsuitable(&format!(
                "has no quarter of the {} board left that holds the {} (length {length})",
                rules.board(),
                ship.name(),
            )));
        }
    }
    Ok(())
}

fn unsuitable(reason: &str) -> FillError {
    FillError::Unsuitable(format!("`quadrants` gives each ship a quarter of its own, and {reason}"))
}

struct Quarter {
    rows: Range<usize>,
    columns: Range<usize>,
}

impl Quarter {
    const fn new(board: Board, index: usize) -> Self {
        Self {
            rows: band(board.height(), 2, index / 2),
            columns: band(board.width(), 2, index % 2),
        }
    }

    /// The quarter as a board of its own, unless it has no cells.
    fn board(&self) -> Option<Board> {
        Board::new(self.columns.len(), self.rows.len()).ok()
    }

    fn holds(&self, length: usize) -> bool {
        self.board().is_some_and(|board| board.positions(length).len() > 0)
    }

    fn random_position(&self, length: usize, dice: &mut Dice) -> Option<Position> {
        let position = dice.pick(self.board()?.positions(length))?;
        let shift =
            |cell: Cell| Cell::at(self.rows.start + cell.row(), self.columns.start + cell.column());
        Some(Position::between(shift(position.start()), shift(position.end())))
    }
}
