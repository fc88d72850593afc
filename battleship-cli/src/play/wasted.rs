//! Asking before a shot at proven water.

use anyhow::Context;
use battleship_core::session::Session;
use battleship_core::{Cell, Coordinates};

/// A shot or volley that is held back until the next command.
pub struct WastedShot {
    cells: Vec<Cell>,
    /// The first of them that is proven water.
    water: Cell,
}

impl WastedShot {
    /// The question to ask before firing `cells`, unless it is the one that was `asked` just now.
    pub fn among(cells: &[Cell], session: &Session, asked: Option<&Self>) -> Option<Self> {
        let is_repeated = asked.is_some_and(|asked| asked.cells == cells);
        let water = session.wasted_shot(cells).filter(|_| !is_repeated)?;
        // What the rules refuse needs no question.
        session.game().clone().fire_volley(session.viewer(), cells).ok()?;
        Some(Self { cells: cells.into(), water })
    }

    pub fn question(&self, coordinates: Coordinates) -> String {
        format!("{} is proven water. Fire anyway (yes or no)?", coordinates.name_of(self.water))
    }

    /// What a `yes` means to fire at.
    pub fn confirmed(asked: Option<Self>) -> anyhow::Result<Vec<Cell>> {
        Ok(asked.context("nothing was asked")?.cells)
    }
}
