//! The battle phase.

use core::hint::cold_path;

use super::side::Slot;
use super::turn_rule::{breaks_streak, turn_limit};
use super::{Ending, Game, State};
use crate::vocabulary::{Board, ByPlayer, Cell, CellSet, Player, Report};

/// One entry of a game's history: who fired, and what they were told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shot {
    pub(crate) player: Player,
    pub(crate) report: Report,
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

#[expect(clippy::inline_always, reason = "a shot takes half as long inside the caller's loop")]
impl Game {
    /// Fires `player`'s shot at `cell`, and reports as much as the rules reveal. It never allocates.
    ///
    /// It lands one shot under any rules. To keep a volley's results back until all its cells are
    /// called, use [`fire_volley`](Self::fire_volley).
    ///
    /// # Errors
    /// If the battle is not on, it is not `player`'s turn, or the cell is off the board or already
    /// tried. A refused shot costs no points and no turn.
    #[inline(always)]
    pub fn fire(&mut self, player: Player, cell: Cell) -> Result<Report, FireError> {
        let target = &self.sides[player.opponent()];
        if self.turn() == Some(player)
            && let Some(slot) = target.indexed_target(cell)
        {
            return Ok(self.land_shot(player, cell, slot));
        }
        cold_path();
        self.fire_unindexed(player, cell)
    }

    #[inline(never)]
    fn fire_unindexed(&mut self, player: Player, cell: Cell) -> Result<Report, FireError> {
        if self.turn() != Some(player) || !self.view(player).is_untried(cell) {
            return Err(self.refusal(player, cell));
        }
        Ok(self.land_shot(player, cell, self.sides[player.opponent()].slot_at(cell)))
    }

    #[inline(always)]
    fn land_shot(&mut self, player: Player, cell: Cell, slot: Slot) -> Report {
        let target = &mut self.sides[player.opponent()];
        let report = target.take_shot(cell, slot);
        if target.opponent_view.is_fleet_sunk() {
            cold_path();
            self.state = State::Over { winner: player, ending: Ending::Sunk };
        } else if target.opponent_view.rules().only_alternates() {
            self.state = State::Battle(player.opponent());
        } else {
            self.count_shot(player, report);
        }
        report
    }

    /// Works out who fires next, or that `player` has run out of points.
    #[inline(never)]
    fn count_shot(&mut self, player: Player, report: Report) {
        self.state = if self.score(player).is_some_and(|points| points <= 0) {
            State::Over { winner: player.opponent(), ending: Ending::Points }
        } else if self.ends_turn(player, report) {
            self.turns.pass();
            State::Battle(player.opponent())
        } else {
            self.turns.stay_after(self.shots_fired() - 1);
            State::Battle(player)
        };
    }

    #[inline]
    pub(super) fn shots_fired(&self) -> usize {
        Player::ALL.into_iter().map(|player| self.view(player).shots()).sum()
    }

    #[cold]
    pub(super) fn refusal(&self, player: Player, cell: Cell) -> FireError {
        let board = self.rules().board();
        match self.state {
            State::Placement => FireError::NotStarted,
            State::Over { .. } => FireError::GameOver,
            State::Battle(turn) if turn != player => FireError::OutOfTurn(player),
            State::Battle(_) if board.contains(cell) => FireError::AlreadyTried(cell),
            State::Battle(_) => FireError::OffBoard { cell, board },
        }
    }

    /// Whether the shot that gave `report` was the last before the opponent's.
    #[inline]
    fn ends_turn(&self, player: Player, report: Report) -> bool {
        let is_at_limit = || self.turn_limit(player) == Some(self.turns.fired_this_turn() + 1);
        !self.rules().is_solo() && (is_at_limit() || breaks_streak(self.rules(), report))
    }

    #[inline]
    fn turn_limit(&self, player: Player) -> Option<u16> {
        turn_limit(self.rules(), || self.sides[player].ships_afloat())
    }

    /// The most shots left in this turn, the next one included. It is `None` where there is no
    /// limit, as in a plain streak or a solo game without volleys, and outside the battle.
    pub fn shots_left(&self) -> Option<usize> {
        let limit = self.turn_limit(self.turn()?)?;
        // The turn never passes in a solo game, where one volley follows another.
        Some((limit - self.turns.fired_this_turn() % limit).into())
    }

    /// The cells that the player to move may fire at; none outside the battle.
    pub fn legal_shots(&self) -> CellSet {
        self.turn().map_or(CellSet::new(), |player| self.view(player).untried())
    }

    /// Every shot so far, in order.
    pub fn history(&self) -> impl ExactSizeIterator<Item = Shot> + Clone {
        let mut told = ByPlayer::new(0, 0);
        self.turns.shooters(self.shots_fired()).map(move |player| {
            told[player] += 1;
            Shot { player, report: self.view(player).reports()[told[player] - 1] }
        })
    }

    /// Who fired or is to fire the first shot, once play has started.
    pub fn first_to_fire(&self) -> Option<Player> {
        self.setup_seed().is_none().then_some(self.turns.first)
    }

    /// Takes back the last shot, even one that ended the game, and returns it. A resignation or
    /// forfeit since then goes with it. If no shot has been fired, nothing changes.
    pub fn undo(&mut self) -> Option<Shot> {
        let last = self.shots_fired().checked_sub(1)?;
        let player = match self.state {
            State::Placement => return None,
            State::Battle(turn) if self.turns.stayed_after(last) => turn,
            State::Battle(turn) => turn.opponent(),
            State::Over { winner, ending: Ending::Sunk } => winner,
            State::Over { winner, ending: Ending::Points } => winner.opponent(),
            State::Over { ending: Ending::Resigned | Ending::Forfeit, .. } => {
                self.turns.shooters(last + 1).last()?
            }
        };
        let report = self.sides[player.opponent()].undo_shot()?;
        self.turns.forget(last);
        self.state = State::Battle(player);
        Some(Shot { player, report })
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
    /// A volley has too few or too many cells.
    #[error("call {expected} {} at once, not {found}", if *.expected == 1 { "cell" } else { "cells" })]
    VolleySize {
        /// The [size](Game::volley_size) that it must have.
        expected: usize,
        /// The cells that were called.
        found: usize,
    },
    /// A volley has this cell twice.
    #[error("{0} is called twice")]
    CalledTwice(Cell),
}
