use alloc::vec::Vec;
use core::fmt;

use super::{Analysis, AnalysisError};
use crate::game::View;
use crate::text;
use crate::vocabulary::{NamedReport, ParseReportError, Report, Rules, RulesError};

/// A position as people write it: an optional `rules` line, then one report a line in the order
/// fired. `#` starts a comment. Errors name the line.
///
/// ```
/// use battleship_core::{ReportList, Rules};
///
/// let list = ReportList::parse(&Rules::classic(), "rules board=6x6\nC3 miss\nD4 hit")?;
/// let (view, analysis) = list.analyze()?;
/// assert_eq!(view.reports().len(), 2);
/// assert!(analysis.is_exact());
/// # Ok::<(), battleship_core::ReportListError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReportList {
    rules: Rules,
    /// Each with the number of its line.
    reports: Vec<(usize, NamedReport)>,
}

impl ReportList {
    /// Reads `text`, whose `rules` line changes `default`.
    ///
    /// # Errors
    /// If a line is neither a report nor rules, or the rules come after the first line.
    pub fn parse(default: &Rules, text: &str) -> Result<Self, ReportListError> {
        let mut list = Self { rules: default.clone(), reports: Vec::new() };
        for (index, (number, line)) in text::lines(text).enumerate() {
            let (word, rest) = text::split_word(line);
            if !word.eq_ignore_ascii_case("rules") {
                list.reports.push((number, line.parse().map_err(at::<ParseReportError>(number))?));
            } else if index == 0 {
                list.rules = default.with(rest).map_err(at(number))?;
            } else {
                return Err(at(number)(Problem::LateRules));
            }
        }
        Ok(list)
    }

    /// The rules that it gives.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The same reports under other rules.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// The view that the reports make, and its analysis.
    ///
    /// # Errors
    /// If a report names a ship that the rules lack, or [`Analysis::of_reports`] fails.
    pub fn analyze(&self) -> Result<(View, Analysis), ReportListError> {
        let rules = &self.rules;
        let resolve = |(number, report): &(usize, NamedReport)| {
            report.resolve(rules).map_err(ParseReportError::from).map_err(at(*number))
        };
        let reports: Vec<Report> = self.reports.iter().map(resolve).collect::<Result<_, _>>()?;
        let analysis = Analysis::of_reports(rules, &reports).map_err(|error| ReportListError {
            line: error.index().map(|index| self.reports[index].0),
            problem: error.into(),
        })?;
        let mut view = View::new(rules.clone());
        for report in reports {
            view.record(report);
        }
        Ok((view, analysis))
    }
}

/// The list of a view's reports, to write out.
impl From<&View> for ReportList {
    fn from(view: &View) -> Self {
        let named = view.reports().iter().map(|report| report.named(view.rules()));
        Self { rules: view.rules().clone(), reports: (2..).zip(named).collect() }
    }
}

impl fmt::Display for ReportList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "rules {}", self.rules)?;
        self.reports.iter().try_for_each(|(_, report)| writeln!(f, "{report}"))
    }
}

/// Why a [`ReportList`] can't be read or analysed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReportListError {
    line: Option<usize>,
    problem: Problem,
}

impl ReportListError {
    /// The line at fault, counted from 1, if one is.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl fmt::Display for ReportListError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.problem),
            None => self.problem.fmt(f),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Problem {
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error("there can be one rules line, and it comes before the reports")]
    LateRules,
    #[error(transparent)]
    Report(#[from] ParseReportError),
    #[error(transparent)]
    Analysis(#[from] AnalysisError),
}

fn at<P: Into<Problem>>(line: usize) -> impl Fn(P) -> ReportListError {
    move |problem| ReportListError { line: Some(line), problem: problem.into() }
}
