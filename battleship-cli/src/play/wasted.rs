//! Asking before a shot at proven water.

use anyhow::{Context, bail};
use battleship_core::Cell;
use battleship_core::session::Session;

/// The shot or volley that has been asked about, until the next command.
#[derive(Default)]
pub struct WastedShot(Option<Vec<Cell>>);

impl WastedShot {
    /// Refuses `cells` with a question if they would waste a shot, unless they were `asked` about
    /// just now.
    pub fn check(&mut self, asked: &Self, session: &Session, cells: &[Cell]) -> anyhow::Result<()> {
        match session.wasted_shot(cells) {
            Some(cell) if asked.0.as_deref() != Some(cells) => {
                self.0 = Some(cells.into());
                bail!("{cell} is proven water. Fire anyway (yes or no)?")
            }
            _ => Ok(()),
        }
    }

    /// What a `yes` means to fire at.
    pub fn cells(&self) -> anyhow::Result<Vec<Cell>> {
        self.0.clone().context("nothing was asked")
    }
}
