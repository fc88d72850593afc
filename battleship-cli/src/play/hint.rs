//! The odds of the next shot, put into a player's terms.

use battleship_core::session::{Session, Stage};
use battleship_core::{Analysis, Bot, Cell, CellSet, Coordinates, View};

use crate::shared::output::percent;

pub struct Hint {
    analysis: Analysis,
    untried: CellSet,
    /// The cells to call together, where a turn has several. Otherwise it is empty.
    pub volley: Vec<Cell>,
}

impl Hint {
    pub fn of(session: &Session) -> anyhow::Result<Self> {
        let (view, size) = (session.game().view(session.viewer()), session.game().volley_size());
        let mut hint = Self::new(session.hint()?, view);
        // The likeliest cells are often rival guesses at one ship, so they make a poor volley.
        if size > 1 && matches!(session.stage(), Stage::Aiming(_)) {
            hint.volley = "admiral".parse::<Bot>()?.volley(view, size);
        }
        Ok(hint)
    }

    pub fn new(analysis: Analysis, view: &View) -> Self {
        Self { analysis, untried: view.untried(), volley: Vec::new() }
    }

    pub fn best(&self) -> Option<Cell> {
        self.analysis.best()
    }

    /// The chance that an untried cell holds a ship.
    pub fn odds(&self, cell: Cell) -> Option<f64> {
        self.untried.contains(cell).then(|| self.analysis.odds(cell))
    }

    /// Those odds as a percentage, in the three columns of a cell.
    pub fn label(&self, cell: Cell) -> Option<String> {
        Some(format!("{:<3}", format!("{:>2}", percent(self.odds(cell)?, 0))))
    }

    pub fn summary(&self, coordinates: Coordinates) -> String {
        let chance = if self.analysis.is_exact() { "Chance" } else { "Estimated chance" };
        if !self.volley.is_empty() {
            let cells: Vec<_> = self.volley.iter().map(|&it| coordinates.name_of(it)).collect();
            return format!("{chance} of a ship, in percent. Try: {}", cells.join(" "));
        }
        let best = self.best().map(|it| {
            format!(" Best: {}, {}%.", coordinates.name_of(it), percent(self.analysis.odds(it), 0))
        });
        format!("{chance} of a ship, in percent.{}", best.unwrap_or_default())
    }
}
