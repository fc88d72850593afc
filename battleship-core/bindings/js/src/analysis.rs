//! Odds, hints and reviews.

use battleship_core::analysis::{Analysis, AnalysisError, ReportList, ReportListError};
use battleship_core::review::{self, Review};
use battleship_core::session::Hint;
use battleship_core::{Cell, Rules, View};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::game::Game;
use crate::json::{Result, read, write};

#[derive(Serialize)]
pub struct HintForm {
    analysis: Analysis,
    cells: Vec<Cell>,
}

impl HintForm {
    pub fn of(hint: &Hint) -> Self {
        Self { analysis: hint.analysis().clone(), cells: hint.cells().to_vec() }
    }

    fn new(view: &View, volley_size: usize, analysis: Analysis) -> Self {
        Self::of(&Hint::new(view, volley_size.min(view.untried().len()), analysis))
    }
}

fn analysis_of_view(
    view: &View,
    budget: Option<u32>,
) -> std::result::Result<Analysis, AnalysisError> {
    match budget {
        Some(budget) => Analysis::within(view, budget),
        None => Analysis::of(view),
    }
}

fn analysis_of_list(
    list: &ReportList,
    budget: Option<u32>,
) -> std::result::Result<(View, Analysis), ReportListError> {
    match budget {
        Some(budget) => list.analyze_within(budget),
        None => list.analyze(),
    }
}

#[wasm_bindgen]
pub fn analyze_view(view: &str, budget: Option<u32>) -> Result<String> {
    write(&analysis_of_view(&read(view)?, budget)?)
}

#[wasm_bindgen]
pub fn hint_for_view(view: &str, volley_size: usize, budget: Option<u32>) -> Result<String> {
    let view: View = read(view)?;
    let analysis = analysis_of_view(&view, budget)?;
    write(&HintForm::new(&view, volley_size, analysis))
}

/// An answer about a list of reports, whose refusal has more to it than a message.
#[derive(Serialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
enum Answer<T> {
    Value(T),
    Refusal { message: String, line: Option<usize>, is_contradiction: bool },
}

fn ask<T: Serialize>(
    text: &str,
    question: impl FnOnce(ReportList) -> std::result::Result<T, ReportListError>,
) -> Result<String> {
    write(&match ReportList::parse(&Rules::classic(), text).and_then(question) {
        Ok(value) => Answer::Value(value),
        Err(error) => Answer::Refusal {
            message: error.to_string(),
            line: error.line(),
            is_contradiction: error.is_contradiction(),
        },
    })
}

#[wasm_bindgen]
pub fn parse_view(text: &str) -> Result<String> {
    ask(text, |list| list.view())
}

#[wasm_bindgen]
pub fn analyze_text(text: &str, budget: Option<u32>) -> Result<String> {
    ask(text, |list| Ok(analysis_of_list(&list, budget)?.1))
}

#[wasm_bindgen]
pub fn hint_for_text(text: &str, volley_size: usize, budget: Option<u32>) -> Result<String> {
    ask(text, |list| {
        let (view, analysis) = analysis_of_list(&list, budget)?;
        Ok(HintForm::new(&view, volley_size, analysis))
    })
}

#[wasm_bindgen]
pub struct Reviewer {
    rest: review::Reviewer,
    review: Review,
}

#[wasm_bindgen]
impl Reviewer {
    pub fn of(game: &Game, budget: Option<u32>) -> Self {
        let rest = match budget {
            Some(budget) => review::Reviewer::within(&game.0, budget),
            None => review::Reviewer::new(&game.0),
        };
        Self { rest, review: Review::default() }
    }

    pub fn shots_left(&self) -> usize {
        self.rest.len()
    }

    pub fn judge_next(&mut self) {
        self.review.extend(self.rest.next());
    }

    pub fn review(&self) -> Result<String> {
        write(&self.review)
    }

    pub fn odds(&self) -> Result<String> {
        let odds = self.review.shots().iter().map(|it| Some(it.odds()?.rows().collect()));
        write(&odds.collect::<Vec<Option<Vec<_>>>>())
    }
}
