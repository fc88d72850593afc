//! The battle phase.

use super::{Side, State};
use crate::{Board, ByPlayer, Cell, CellSet, Effect, Ending, Game, Player, Report, Reveal, Turns};

/// One entry of a game's history: who fired, and what they were told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shot {
    player: Player,
    report: Report,
}

impl Shot {
    /// Who fired.
    pub const fn player(self) -> Player {
        self.player
    }

    /// Where they fired, and what they were told.
    pub const fn report(self) -> Report {
        self.report
    }
}

impl Game {
    /// Fires `player`'s shot at `cell`, and reports as much as the rules reveal. It never allocates.
    ///
    /// # Errors
    /// If the battle is not on, it is not `player`'s turn, or the cell is off the board or already
    /// tried. A refused shot costs no points and no turn.
    #[inline]
    pub fn fire(&mut self, player: Player, cell: Cell) -> Result<Report, FireError> {
        let fired_this_turn = match self.state {
            State::Battle { turn, fired_this_turn }
                if turn == player && self.view(player).is_untried(cell) =>
            {
                fired_this_turn + 1
            }
            _ => return Err(self.objection(player, cell)),
        };
        let report = Report::new(cell, self.sides[player.opponent()].take_shot(cell));
        let view = &mut self.sides[player].view;
        view.record(report);
        self.shooters.push(player);
        self.state = if view.is_fleet_sunk() {
            State::Over { winner: player, ending: Ending::Sunk }
        } else if view.score().is_some_and(|points| points <= 0) {
            State::Over { winner: player.opponent(), ending: Ending::Points }
        } else if self.ends_turn(player, fired_this_turn, report) {
            State::Battle { turn: player.opponent(), fired_this_turn: 0 }
        } else {
            State::Battle { turn: player, fired_this_turn }
        };
        Ok(report)
    }

    #[cold]
    fn objection(&self, player: Player, cell: Cell) -> FireError {
        let board = self.rules().board();
        match self.state {
            State::Placement(_) => FireError::NotStarted,
            State::Over { .. } => FireError::GameOver,
            State::Battle { turn, .. } if turn != player => FireError::OutOfTurn(player),
            State::Battle { .. } if board.contains(cell) => FireError::AlreadyTried(cell),
            State::Battle { .. } => FireError::OffBoard { cell, board },
        }
    }

    #[inline]
    fn ends_turn(&self, player: Player, fired_this_turn: u16, last: Report) -> bool {
        match self.rules().turns() {
            _ if self.rules().is_solo() => false,
            Turns::Single => true,
            Turns::Streak | Turns::StreakUpTo(_) if !last.is_hit() => true,
            _ => self.turn_limit(player) == Some(fired_this_turn),
        }
    }

    #[inline]
    fn turn_limit(&self, player: Player) -> Option<u16> {
        match self.rules().turns() {
            _ if self.rules().is_solo() => None,
            Turns::Single => Some(1),
            Turns::Streak => None,
            Turns::StreakUpTo(limit) => Some(limit.get()),
            Turns::Salvo => Some(self.sides[player].afloat.into()),
        }
    }

    /// The most shots left in this turn, the next one included. It is `None` where there is no
    /// limit, as in a solo game or a plain streak, and outside the battle.
    pub fn shots_left(&self) -> Option<usize> {
        let State::Battle { turn, fired_this_turn } = self.state else { return None };
        Some((self.turn_limit(turn)? - fired_this_turn).into())
    }

    /// The cells that the player to move may fire at; none outside the battle.
    pub fn legal_shots(&self) -> CellSet {
        self.turn().map_or(CellSet::new(), |player| self.view(player).untried())
    }

    /// Every shot so far, in order.
    pub fn history(&self) -> impl ExactSizeIterator<Item = Shot> + Clone {
        let mut told = ByPlayer::new(0, 0);
        self.shooters.iter().map(move |&player| {
            told[player] += 1;
            Shot { player, report: self.view(player).reports()[told[player] - 1] }
        })
    }

    /// Who fired or is to fire the first shot, once play has started.
    pub fn first_to_fire(&self) -> Option<Player> {
        self.shooters.first().copied().or(self.turn())
    }

    /// Takes back the last shot, even one that ended the game, and returns it.
    pub fn undo(&mut self) -> Option<Shot> {
        let player = self.shooters.pop()?;
        let report = self.sides[player].view.pop()?;
        self.sides[player.opponent()].repair(report.cell());
        // Turns alternate, so the shots of this one are the run at the end.
        let this_turn = self.shooters.iter().rev().take_while(|&&shooter| shooter == player);
        self.state = State::Battle { turn: player, fired_this_turn: this_turn.count() as u16 };
        Some(Shot { player, report })
    }
}

impl Side {
    #[inline]
    fn take_shot(&mut self, cell: Cell) -> Effect {
        if !self.occupied.contains(cell) {
            return Effect::Miss;
        }
        let Some(ship) = self.fleet.ship_at(cell) else { return Effect::Miss };
        let remaining = &mut self.remaining[ship.index()];
        *remaining -= 1;
        let sunk = *remaining == 0;
        self.afloat -= u8::from(sunk);
        match self.view.rules().reveal() {
            Reveal::Hit | Reveal::Sunk if sunk => Effect::Sunk(ship),
            Reveal::Hit => Effect::Hit(Some(ship)),
            Reveal::Sunk | Reveal::None => Effect::Hit(None),
        }
    }

    fn repair(&mut self, cell: Cell) {
        if let Some(ship) = self.fleet.ship_at(cell) {
            let remaining = &mut self.remaining[ship.index()];
            self.afloat += u8::from(*remaining == 0);
            *remaining += 1;
        }
    }
}

/// Why a shot was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FireError {
    /// Ships are still being placed.
    #[error("play has not started")]
    NotStarted,
    /// There is a winner.
    #[error("the game is over")]
    GameOver,
    /// It is the other player's turn.
    #[error("it is not {0}'s turn")]
    OutOfTurn(Player),
    /// The cell is not on the board.
    #[error("{cell} is off the board, which ends at {}", board.last_cell())]
    OffBoard {
        /// The cell.
        cell: Cell,
        /// The board.
        board: Board,
    },
    /// This player has fired at the cell before.
    #[error("{0} has already been fired at")]
    AlreadyTried(Cell),
}
