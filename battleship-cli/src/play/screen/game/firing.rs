//! Firing a shot, and marking the cells of a volley.

use anyhow::ensure;
use battleship_core::session::{Move, Stage};
use battleship_core::{Cell, FireError};

use super::GameScreen;
use crate::play::wasted::WastedShot;
use crate::play::wording;

impl GameScreen {
    /// Fires `cells` if they are a whole shot or volley, and otherwise marks or unmarks them.
    pub(super) fn call(
        &mut self,
        cells: Vec<Cell>,
        asked: Option<&WastedShot>,
    ) -> anyhow::Result<()> {
        if !self.skip_to_own_turn(&cells)? {
            return Ok(());
        }
        let is_aiming = matches!(self.session.stage(), Stage::Aiming(_));
        if is_aiming
            && self.session.rules().has_volleys()
            && cells.len() < self.session.game().volley_size()
        {
            let before = self.marks.clone();
            let marked = cells.into_iter().try_for_each(|cell| self.toggle_mark(cell));
            return marked.inspect_err(|_| self.marks = before);
        }
        if is_aiming {
            self.wasted = WastedShot::among(&cells, &self.session, asked);
        }
        if self.wasted.is_some() { Ok(()) } else { self.play(Move::Fire(cells)) }
    }

    /// Whether the marks make a whole volley.
    pub(super) fn is_volley_marked(&self) -> bool {
        !self.marks.is_empty() && self.marks.len() == self.session.game().volley_size()
    }

    /// A player who is ready to fire need not sit through the rest of the computer's turn. Returns
    /// whether `cells` should still be fired.
    fn skip_to_own_turn(&mut self, cells: &[Cell]) -> anyhow::Result<bool> {
        self.session.check_early_shots(cells)?;
        if self.session.is_fleet_ready() {
            self.play(Move::Ready)?;
        } else if self.session.stage() != Stage::ComputerTurn {
            return Ok(true);
        }
        while let Some(event) = self.session.play_computer() {
            self.show(&event);
        }
        let Stage::Aiming(player) = self.session.stage() else { return Ok(false) };
        Ok(cells.iter().all(|&cell| self.session.game().view(player).is_untried(cell)))
    }

    fn toggle_mark(&mut self, cell: Cell) -> anyhow::Result<()> {
        if let Some(marked) = self.marks.iter().position(|&mark| mark == cell) {
            self.marks.remove(marked);
            return Ok(());
        }
        ensure!(self.session.game().legal_shots().contains(cell), FireError::AlreadyTried(cell));
        let cells = wording::count(self.marks.len(), "cell");
        ensure!(!self.is_volley_marked(), "the volley has its {cells}; unmark one, or fire");
        self.marks.push(cell);
        Ok(())
    }
}
