use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::{Form, Invalid, ensure};
use crate::analysis::{Analysis, LayoutCount};
use crate::vocabulary::{Board, Cell};

serde_as!(Analysis => AnalysisForm);

#[derive(Serialize, Deserialize)]
#[serde(expecting = "an analysis: an object with exact, layouts and odds")]
struct AnalysisForm {
    exact: bool,
    /// In decimal, as JavaScript rounds numbers beyond 2^53.
    layouts: String,
    odds: Vec<Vec<f64>>,
    best: Option<Cell>,
    /// Optional, because the first release did not write it.
    margin: Option<f64>,
}

impl Form<Analysis> for AnalysisForm {
    fn of(analysis: &Analysis) -> Self {
        Self {
            exact: analysis.is_exact(),
            layouts: analysis.layouts().to_string(),
            odds: analysis.rows().map(Vec::from).collect(),
            best: analysis.best(),
            margin: Some(analysis.margin()),
        }
    }

    /// Only the figures' ranges are checked, as there is no view to work them out from.
    fn check(self) -> Result<Analysis, Invalid> {
        let board = Board::new(self.odds.first().map_or(0, Vec::len), self.odds.len())?;
        let is_row = |row: &Vec<f64>| {
            row.len() == board.width() && row.iter().all(|odds| (0.0..=1.0).contains(odds))
        };
        ensure(self.odds.iter().all(is_row), "`odds` is equal rows of numbers from 0 to 1")?;
        ensure(self.best.is_none_or(|cell| board.contains(cell)), "`best` is off the board")?;
        let layouts = if self.exact {
            self.layouts.parse().ok().filter(|&count| count > 0).map(LayoutCount::counted)
        } else {
            self.layouts.parse().ok().filter(|it: &f64| it.is_finite()).map(LayoutCount::estimated)
        };
        let layouts = layouts.ok_or("`layouts` is a whole number from 1, in quotes")?;
        let margin = self.margin.unwrap_or(if self.exact { 0.0 } else { 1.0 });
        ensure((0.0..=1.0).contains(&margin), "`margin` is a number from 0 to 1")?;
        Ok(Analysis {
            board,
            best: self.best,
            layouts,
            margin,
            odds: self.odds.concat(),
            budget: None,
        })
    }
}
