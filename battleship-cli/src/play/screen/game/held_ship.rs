//! The ship that the player is holding over the board during placement.

use anyhow::Context;
use battleship_core::session::{Move, Session};
use battleship_core::{Board, Cell, Direction, Position, Ship, ShipId};

use crate::play::screen::board::Viewport;
use crate::play::screen::input::Input;

/// A ship that is picked up keeps its place in the game until it is put down somewhere else.
#[derive(Clone, Copy, Default)]
pub struct HeldShip {
    ship: Option<ShipId>,
    points_down: bool,
}

impl HeldShip {
    pub fn ship(self, session: &Session) -> Option<&Ship> {
        session.rules().ship(self.ship?)
    }

    pub fn take_next(&mut self, session: &Session) {
        self.ship = session.next_ship().map(Ship::id);
    }

    /// Where the ship in hand lay before it was picked up, if it was on the board.
    pub fn origin(self, session: &Session) -> Option<Position> {
        session.game().position(session.viewer(), self.ship?)
    }

    pub fn is_moving_a_ship(self, session: &Session) -> bool {
        self.origin(session).is_some()
    }

    /// Where the ship in hand would lie, with its stern at the cursor or as near as the edge allows.
    pub fn preview(self, session: &Session, cursor: Cell) -> Option<Position> {
        let (board, length) = (session.rules().board(), self.ship(session)?.length());
        let lying = |points_down| lay(board, cursor, length, points_down);
        lying(self.points_down).or_else(|| lying(!self.points_down))
    }

    /// Follows an input, and returns the move that it makes, if any.
    pub fn handle(
        &mut self,
        input: &Input,
        session: &Session,
        viewport: &mut Viewport,
    ) -> anyhow::Result<Option<Move>> {
        let ship_at = |cell| session.game().ship_at(session.viewer(), cell);
        let under_cursor =
            || ship_at(viewport.focus()).context("there is no ship under the cursor");
        match (input, self.ship) {
            (&Input::Click(_, cell), held) => {
                let Some(ship) = ship_at(cell).filter(|&it| Some(it) != held) else {
                    viewport.look_at(cell);
                    return Ok(self.put_down(session, cell));
                };
                self.pick_up(ship, session, viewport);
            }
            (Input::Enter, Some(_)) => return Ok(self.put_down(session, viewport.focus())),
            (Input::Enter, None) => return Ok(Some(Move::Ready)),
            (Input::Char(' ') | Input::RightClick, Some(_)) => self.points_down ^= true,
            (Input::Char(' ') | Input::RightClick | Input::Backspace, _) => {
                self.pick_up(under_cursor()?, session, viewport);
            }
            (Input::Delete, Some(ship)) if self.is_moving_a_ship(session) => {
                return Ok(Some(Move::Remove(ship)));
            }
            (Input::Delete, _) => return Ok(Some(Move::Remove(under_cursor()?))),
            (Input::Tab | Input::BackTab, held) => {
                let ships = session.rules().ships();
                let step = if *input == Input::Tab { 1 } else { ships.len() - 1 };
                let next = held.map_or(0, |ship| (ship.index() + step) % ships.len());
                self.pick_up(ships[next].id(), session, viewport);
            }
            (&Input::Ship(ship), _) => self.pick_up(ship, session, viewport),
            (Input::Escape, _) => self.take_next(session),
            _ => {}
        }
        Ok(None)
    }

    fn pick_up(&mut self, ship: ShipId, session: &Session, viewport: &mut Viewport) {
        self.ship = Some(ship);
        if let Some(position) = self.origin(session) {
            self.points_down = !position.is_across();
            viewport.look_at(position.start());
        }
    }

    fn put_down(self, session: &Session, cursor: Cell) -> Option<Move> {
        Some(Move::Place(self.ship?, self.preview(session, cursor)?))
    }
}

/// `None` if the board is too short for the ship that way.
fn lay(board: Board, cursor: Cell, length: usize, points_down: bool) -> Option<Position> {
    let (row, column) = (cursor.row(), cursor.column());
    let (stern, direction) = if points_down {
        (Cell::new(row.min(board.height().checked_sub(length)?), column)?, Direction::Down)
    } else {
        (Cell::new(row, column.min(board.width().checked_sub(length)?))?, Direction::Right)
    };
    Position::toward(stern, direction, length).ok()
}
