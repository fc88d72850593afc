//! The odds of the next shot, put into a player's terms.

use battleship_core::session::Session;
use battleship_core::{Analysis, Cell, CellSet, Coordinates};

pub struct Hint {
    analysis: Analysis,
    untried: CellSet,
}

impl Hint {
    pub fn of(session: &Session) -> anyhow::Result<Self> {
        Ok(Self {
            analysis: session.hint()?,
            untried: session.game().view(session.viewer()).untried(),
        })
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
        Some(format!("{:<3}", format!("{:>2}", percent(self.odds(cell)?))))
    }

    pub fn summary(&self, coordinates: Coordinates) -> String {
        let chance = if self.analysis.is_exact() { "Chance" } else { "Estimated chance" };
        let best = self.best().map(|it| {
            format!(" Best: {}, {}%.", coordinates.name_of(it), percent(self.analysis.odds(it)))
        });
        format!("{chance} of a ship, in percent.{}", best.unwrap_or_default())
    }
}

/// Rounds, but never to a certainty.
fn percent(odds: f64) -> String {
    match odds * 100.0 {
        ..=0.0 => "0".into(),
        ..1.0 => "<1".into(),
        100.0.. => "100".into(),
        percent => format!("{:.0}", percent.min(99.0)),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_certainty_is_shown_as_one() {
        let shown = [0.0, 0.001, 0.2136, 0.999, 1.0].map(super::percent);
        assert_eq!(shown, ["0", "<1", "21", "99", "100"]);
    }
}
