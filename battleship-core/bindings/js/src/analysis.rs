//! Odds and reviews.

use battleship_core::review::{self, Review};
use battleship_core::{Analysis, ReportList, ReportListError, Rules, View};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::game::Game;
use crate::json::{Result, read, write};

#[wasm_bindgen]
pub fn analyze_view(view: &str, budget: Option<u32>) -> Result<String> {
    let view: View = read(view)?;
    write(&budget.map_or_else(|| Analysis::of(&view), |it| Analysis::within(&view, it))?)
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
    ask(text, |list| Ok(budget.map_or_else(|| list.analyze(), |it| list.analyze_within(it))?.1))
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
