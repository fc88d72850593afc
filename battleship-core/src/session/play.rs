//! Making moves.

use alloc::string::ToString;

use super::{Event, Move, MoveError, Session, Stage};
use crate::game::{FireError, Game};
use crate::placement::PlaceError;
use crate::vocabulary::{Cell, Player};

impl Session {
    /// Makes a move for the person at the screen.
    ///
    /// # Errors
    /// If the stage calls for something else, or the rules refuse it.
    pub fn play(&mut self, action: Move) -> Result<Option<Event>, MoveError> {
        match (self.stage(), action) {
            (Stage::HandOver(player), Move::TakeOver) => {
                self.viewer = Some(player);
                Ok(None)
            }
            (Stage::HandOver(player), _) => Err(MoveError::AwaitsHandOver(player)),
            (_, Move::CallOff) => Err(MoveError::NeedsTwoScreens),
            (_, action) => self.play_as(self.viewer(), action),
        }
    }

    /// Makes a move for `player`, wherever they sit.
    pub(super) fn play_as(
        &mut self,
        player: Player,
        action: Move,
    ) -> Result<Option<Event>, MoveError> {
        let event = match (self.stage_of(player), action) {
            (_, Move::Resign) => {
                self.game.resign(player)?;
                Some(Event::Conceded(player))
            }
            (Stage::Placing(_), action) => {
                self.arrange(player, action)?;
                None
            }
            (Stage::Toss, Move::Call(call)) => self.game.start_calling(call)?.map(Event::Tossed),
            (Stage::Toss, _) => return Err(MoveError::AwaitsCall),
            (Stage::Over, _) => return Err(FireError::GameOver.into()),
            _ if self.stage() == Stage::ComputerTurn => return Err(MoveError::AwaitsComputer),
            (_, Move::Fire(cells)) => {
                let before = self.game.history().len();
                self.game.fire_volley(player, &cells)?;
                Some(self.fired_since(before))
            }
            _ if self.game.turn().is_some() => return Err(PlaceError::AlreadyStarted.into()),
            _ => return Err(MoveError::AwaitsOpponent),
        };
        self.debrief();
        Ok(event)
    }

    /// Ends the game against `player`, unless it is over.
    pub(super) fn impose_forfeit(&mut self, player: Player, reason: &str) {
        if self.game.forfeit(player).is_ok() {
            self.forfeit = Some(reason.into());
            self.debrief();
        }
    }

    /// Fires the computer's next shot or volley, if it is the computer's turn. If it has no legal shot to
    /// give, it forfeits.
    pub fn play_computer(&mut self) -> Option<Event> {
        if self.stage() != Stage::ComputerTurn {
            return None;
        }
        let before = self.game.history().len();
        if let Err(forfeit) = self.opponent.as_mut()?.fire(&mut self.game) {
            self.game.forfeit(Player::Two).ok()?;
            self.forfeit = Some(forfeit.to_string());
            return Some(Event::Conceded(Player::Two));
        }
        self.debrief();
        Some(self.fired_since(before))
    }

    /// Checks cells that are called before their turn, so that nothing is hurried on for a bad one.
    ///
    /// # Errors
    /// If one is off the board.
    pub fn check_early_shots(&self, cells: &[Cell]) -> Result<(), FireError> {
        let board = self.rules().board();
        match cells.iter().find(|&&cell| !board.contains(cell)) {
            Some(&cell) => Err(FireError::OffBoard { cell, board }),
            None => Ok(()),
        }
    }

    /// As [`SeatState::wasted_shot`](super::SeatState::wasted_shot).
    pub fn wasted_shot(&self, cells: &[Cell]) -> Option<Cell> {
        self.state().wasted_shot(cells)
    }

    fn fired_since(&self, shots: usize) -> Event {
        Event::Fired(self.game.history().skip(shots).collect())
    }

    fn debrief(&mut self) {
        if let Some(opponent) = &mut self.opponent {
            opponent.debrief(&self.game);
        }
    }

    fn arrange(&mut self, player: Player, action: Move) -> Result<(), MoveError> {
        let next_ship = self.game.unplaced(player).next();
        match (action, next_ship) {
            (Move::Place(ship, position), _) => self.game.place(player, ship, position)?,
            (Move::PlaceFleet(layout), _) => self.game.place_fleet(player, &layout)?,
            (Move::Remove(ship), _) => _ = self.game.remove(player, ship)?,
            (Move::Clear, _) => self.game = self.without_fleet(player)?,
            (Move::Fill, Some(_)) => self.game.place_randomly(player)?,
            (Move::Fill, None) => {
                let mut game = self.without_fleet(player)?;
                game.place_randomly(player)?;
                self.game = game;
            }
            (Move::Ready, None) => self.set_ready(player),
            (_, Some(ship)) => return Err(MoveError::AwaitsShip(ship.name().into())),
            (_, None) => return Err(FireError::NotStarted.into()),
        }
        Ok(())
    }

    fn without_fleet(&self, player: Player) -> Result<Game, PlaceError> {
        let mut game = self.game.clone();
        for ship in self.rules().ships() {
            game.remove(player, ship.id())?;
        }
        Ok(game)
    }
}
