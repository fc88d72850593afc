//! The ship that the player is holding over the board during placement.

use anyhow::Context;
use battleship_core::session::{Move, SeatState};
use battleship_core::{Board, Cell, Direction, Position, Ship, ShipId};

use crate::shared::screen::board::Viewport;
use crate::shared::screen::input::Input;

/// A ship that is picked up keeps its place in the game until it is put down somewhere else.
#[derive(Clone, Copy, Default)]
pub struct HeldShip {
    ship: Option<ShipId>,
    points_down: bool,
}

impl HeldShip {
    pub fn ship(self, state: &SeatState) -> Option<&Ship> {
        state.rules().ship(self.ship?)
    }

    pub fn take_next(&mut self, state: &SeatState) {
        self.ship = state.next_ship().map(Ship::id);
    }

    /// Where the ship in hand lay before it was picked up, if it was on the board.
    pub fn origin(self, state: &SeatState) -> Option<Position> {
        state.chart(state.viewer()).position(self.ship?)
    }

    pub fn is_moving_a_ship(self, state: &SeatState) -> bool {
        self.origin(state).is_some()
    }

    /// Where the ship in hand would lie, with its stern at the cursor or as near as the edge allows.
    pub fn preview(self, state: &SeatState, cursor: Cell) -> Option<Position> {
        let board = state.rules().board();
        let length = self.ship(state)?.length();
        let lying = |points_down| lay(board, cursor, length, points_down);
        lying(self.points_down).or_else(|| lying(!self.points_down))
    }

    /// Follows an input, and returns the move that it makes, if any.
    pub fn handle(
        &mut self,
        input: &Input,
        state: &SeatState,
        viewport: &mut Viewport,
    ) -> anyhow::Result<Option<Move>> {
        let chart = state.chart(state.viewer());
        let ship_at = |cell| chart.ship_at(cell);
        let under_cursor =
            || ship_at(viewport.focus()).context("there is no ship under the cursor");
        match (input, self.ship) {
            (&Input::Click(_, cell), held) => {
                let Some(ship) = ship_at(cell).filter(|&it| Some(it) != held) else {
                    viewport.look_at(cell);
                    return Ok(self.put_down(state, cell));
                };
                self.pick_up(ship, state, viewport);
            }
            (Input::Enter, Some(_)) => return Ok(self.put_down(state, viewport.focus())),
            (Input::Enter, None) => return Ok(Some(Move::Ready)),
            (Input::Char(' ') | Input::RightClick, Some(_)) => self.points_down = !self.points_down,
            (Input::Char(' ') | Input::RightClick | Input::Backspace, _) => {
                self.pick_up(under_cursor()?, state, viewport);
            }
            (Input::Delete, Some(ship)) if self.is_moving_a_ship(state) => {
                return Ok(Some(Move::Remove(ship)));
            }
            (Input::Delete, _) => return Ok(Some(Move::Remove(under_cursor()?))),
            (Input::Tab | Input::BackTab, held) => {
                let ships = state.rules().ships();
                let step = if *input == Input::Tab { 1 } else { ships.len() - 1 };
                let next = held.map_or(0, |ship| (ship.index() + step) % ships.len());
                self.pick_up(ships[next].id(), state, viewport);
            }
            (&Input::Ship(ship), _) => self.pick_up(ship, state, viewport),
            (Input::Escape, _) => self.take_next(state),
            _ => {}
        }
        Ok(None)
    }

    fn pick_up(&mut self, ship: ShipId, state: &SeatState, viewport: &mut Viewport) {
        self.ship = Some(ship);
        if let Some(position) = self.origin(state) {
            self.points_down = !position.is_across();
            viewport.look_at(position.start());
        }
    }

    fn put_down(self, state: &SeatState, cursor: Cell) -> Option<Move> {
        Some(Move::Place(self.ship?, self.preview(state, cursor)?))
    }
}

/// `None` if the board is too short for the ship that way.
fn lay(board: Board, cursor: Cell, length: usize, points_down: bool) -> Option<Position> {
    let row = cursor.row();
    let column = cursor.column();
    let (stern, direction) = if points_down {
        (Cell::new(row.min(board.height().checked_sub(length)?), column)?, Direction::Down)
    } else {
        (Cell::new(row, column.min(board.width().checked_sub(length)?))?, Direction::Right)
    };
    Position::toward(stern, direction, length).ok()
}
