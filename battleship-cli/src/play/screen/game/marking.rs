//! Marking the cells of a volley.

use anyhow::ensure;
use battleship_core::Cell;
use battleship_core::session::{Move, Stage};

use super::{GameScreen, Leaving};
use crate::play::command::Command;
use crate::shared::wording;

impl GameScreen {
    /// Fires `cells` if they are a whole shot or volley, and otherwise marks or unmarks them.
    pub(super) fn call(&mut self, cells: Vec<Cell>) -> anyhow::Result<Option<Leaving>> {
        let may_be_marks = self.state().rules().has_volleys();
        if may_be_marks && self.state().check_cells(&cells).is_ok() {
            // How many cells make a volley is known only once it is the player's turn.
            let was_early = self.table.is_early();
            self.table.hurry()?;
            self.show_news();
            let is_aiming = matches!(self.state().stage(), Stage::Aiming(_));
            if is_aiming && cells.len() < self.state().volley_size() {
                self.table.withdraw_question();
                self.toggle_marks(&cells)?;
                return Ok(None);
            }
            if was_early && !is_aiming {
                return Ok(None);
            }
        }
        self.table.run(Command::Play(Move::Fire(cells)));
        Ok(self.show_news())
    }

    /// Whether the marks make a whole volley.
    pub(super) fn is_volley_marked(&self) -> bool {
        !self.marks.is_empty() && self.marks.len() == self.state().volley_size()
    }

    fn toggle_marks(&mut self, cells: &[Cell]) -> anyhow::Result<()> {
        let kept = self.marks.iter().filter(|mark| !cells.contains(mark));
        let added = cells.iter().filter(|cell| !self.marks.contains(cell));
        let marks: Vec<Cell> = kept.chain(added).copied().collect();
        let size = self.state().volley_size();
        let whole = wording::count(size, "cell");
        ensure!(marks.len() <= size, "a volley has {whole}; unmark one, or fire");
        self.marks = marks;
        Ok(())
    }
}
