use alloc::string::ToString;
use alloc::vec::Vec;
use core::fmt;

use super::{Analysis, AnalysisError, Budget, ship_meant};
use crate::game::{ReportError, View};
use crate::text::{self, UnknownName};
use crate::vocabulary::{Cell, Coordinates, ParseReportError, Rules, RulesError, TypedReport};

/// A position as people write it: an optional `rules` line, then one report a line in the order
/// fired. `#` starts a comment. Errors name the line.
///
/// A report may leave out as much of a ship's name as the position makes plain. A line such as
/// `coordinates columns` before the reports says how their cells are named.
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
    coordinates: Coordinates,
    /// Each with the number of its line, if it came from a text.
    reports: Vec<(Option<usize>, TypedReport)>,
}

impl ReportList {
    /// Reads `text`, whose `rules` line changes `default`.
    ///
    /// # Errors
    /// If a line is neither a report nor rules, or the rules come after a report.
    pub fn parse(default: &Rules, text: &str) -> Result<Self, ReportListError> {
        Self::parse_in(default, text, Coordinates::Rows)
    }

    /// As [`Self::parse`], with cells named in `coordinates` unless the text says otherwise.
    ///
    /// # Errors
    /// Those of [`Self::parse`].
    pub fn parse_in(
        default: &Rules,
        text: &str,
        coordinates: Coordinates,
    ) -> Result<Self, ReportListError> {
        let mut list = Self { rules: default.clone(), coordinates, reports: Vec::new() };
        let mut has_rules = false;
        for (number, line) in text::lines(text) {
            let read = list.read_line(number, line, &mut has_rules);
            read.map_err(|problem| list.error(Some(number), problem))?;
        }
        Ok(list)
    }

    fn read_line(
        &mut self,
        number: usize,
        line: &str,
        has_rules: &mut bool,
    ) -> Result<(), Problem> {
        let (word, rest) = text::split_word(line);
        match word.trim_end_matches(':').to_ascii_lowercase().as_str() {
            "rules" if *has_rules || !self.reports.is_empty() => {
                return Err(Problem::Late("rules"));
            }
            "rules" => {
                self.rules = self.rules.with(rest)?;
                *has_rules = true;
            }
            "coordinates" if !self.reports.is_empty() => return Err(Problem::Late("coordinates")),
            "coordinates" => self.coordinates = rest.parse()?,
            _ => {
                let report = TypedReport::read_under(&self.rules, line, self.coordinates, None)?;
                self.reports.push((Some(number), report));
            }
        }
        Ok(())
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

    /// The same reports, to be written and added to in other coordinates.
    #[must_use]
    pub fn with_coordinates(self, coordinates: Coordinates) -> Self {
        Self { coordinates, ..self }
    }

    /// Adds what a person typed of the shots at `aims`: a report, or under volleys one or more.
    /// A result with no cell is for the first of `aims` that has no report yet.
    ///
    /// ```
    /// use battleship_core::{ReportList, Rules};
    ///
    /// let mut list = ReportList::parse(&Rules::classic(), "rules turn=shots:3 volley=yes")?;
    /// list.push("miss, hit, sank it!", &["J9".parse()?, "A1".parse()?, "A2".parse()?])?;
    /// let view = list.view()?;
    /// assert_eq!(view.reports()[2].named(view.rules()).to_string(), "A2 sunk destroyer");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the line can't be read; then nothing is added. [`Self::view`] checks what it says.
    pub fn push(&mut self, line: &str, aims: &[Cell]) -> Result<(), ReportListError> {
        let pieces = if aims.len() > 1 {
            TypedReport::split_volley(&self.rules, line)
        } else {
            [line].into()
        };
        let mut read: Vec<TypedReport> = Vec::new();
        for piece in pieces {
            let aim = aims.iter().copied().find(|&aim| read.iter().all(|it| it.cell != aim));
            if aim.is_none() && !read.is_empty() {
                return Err(self.error(None, Problem::TooMany(aims.len())));
            }
            match TypedReport::read_under(&self.rules, piece, self.coordinates, aim) {
                Ok(report) => read.push(report),
                Err(ParseReportError::Malformed(_)) if piece == line => {
                    return Err(self.error(None, Problem::NoResult));
                }
                Err(problem) => return Err(self.error(None, problem)),
            }
        }
        self.reports.extend(read.into_iter().map(|report| (None, report)));
        Ok(())
    }

    /// Takes back the last report, and gives its cell.
    pub fn pop(&mut self) -> Option<Cell> {
        self.reports.pop().map(|(_, report)| report.cell)
    }

    /// The view that the reports make. Whether any layout explains it is left to the analysis.
    ///
    /// # Errors
    /// If a report fits no ship or several that differ, or [`View::push`] refuses it.
    pub fn view(&self) -> Result<View, ReportListError> {
        // A ship that one report names outright is the last choice for a vaguer report.
        let mut spoken_for = 0;
        for (_, typed) in &self.reports {
            if let Ok(meaning) = typed.meaning(&self.rules)
                && let Some([ship]) = meaning.ships.as_deref()
            {
                spoken_for |= ship.id().bit();
            }
        }
        let mut view = View::new(self.rules.clone());
        for (line, typed) in &self.reports {
            let report = ship_meant::resolve(typed, &view, spoken_for)
                .map_err(|problem| self.error(*line, problem))?;
            view.push(report).map_err(|cause| self.blame(super::refusal(&view, cause)))?;
        }
        Ok(view)
    }

    /// The view that the reports make, and its analysis.
    ///
    /// # Errors
    /// Those of [`Self::view`] and [`Analysis::of`].
    pub fn analyze(&self) -> Result<(View, Analysis), ReportListError> {
        self.analyze_with(Budget::usual(&self.rules))
    }

    /// As [`Self::analyze`], with the budget of [`Analysis::within`].
    ///
    /// # Errors
    /// Those of [`Self::analyze`].
    pub fn analyze_within(&self, budget: u32) -> Result<(View, Analysis), ReportListError> {
        self.analyze_with(Budget::of(budget))
    }

    fn analyze_with(&self, budget: Budget) -> Result<(View, Analysis), ReportListError> {
        let view = self.view()?;
        let analysis = Analysis::with_budget(&view, budget).map_err(|error| self.blame(error))?;
        Ok((view, analysis))
    }

    fn blame(&self, error: AnalysisError) -> ReportListError {
        let line = error.index().and_then(|index| self.reports[index].0);
        self.error(line, error)
    }

    fn error(&self, line: Option<usize>, problem: impl Into<Problem>) -> ReportListError {
        ReportListError { line, problem: problem.into(), coordinates: self.coordinates }
    }
}

/// The list of a view's reports, to write out.
impl From<&View> for ReportList {
    fn from(view: &View) -> Self {
        let typed = view.reports().iter().map(|report| report.named(view.rules()).into());
        // Line 1 has the rules.
        let reports = (2..).map(Some).zip(typed).collect();
        Self { rules: view.rules().clone(), coordinates: Coordinates::Rows, reports }
    }
}

impl fmt::Display for ReportList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "rules {}", self.rules)?;
        if self.coordinates != Coordinates::Rows {
            writeln!(f, "coordinates {}", self.coordinates)?;
        }
        for (_, report) in &self.reports {
            writeln!(f, "{}", report.written(self.coordinates))?;
        }
        Ok(())
    }
}

/// Why a [`ReportList`] can't be read or analysed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReportListError {
    line: Option<usize>,
    problem: Problem,
    coordinates: Coordinates,
}

impl ReportListError {
    /// The line at fault, counted from 1, if one is.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// Whether a report is well formed, but can't be true along with those before it.
    pub fn is_contradiction(&self) -> bool {
        matches!(
            self.problem,
            Problem::Analysis(
                AnalysisError::Impossible { .. }
                    | AnalysisError::Refused { cause: ReportError::HitsDoNotAddUp(_), .. }
            )
        )
    }

    /// Whether the reports may all be true, and only the analysis [gave up](AnalysisError::GaveUp).
    pub fn gave_up(&self) -> bool {
        self.problem == Problem::Analysis(AnalysisError::GaveUp)
    }
}

impl fmt::Display for ReportListError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        match self.problem {
            // Only these name a cell themselves. The others quote what was typed.
            Problem::Analysis(_) | Problem::Report(ParseReportError::AmbiguousShip { .. }) => {
                f.write_str(&self.coordinates.rename_cells(&self.problem.to_string()))
            }
            _ => self.problem.fmt(f),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Problem {
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Coordinates(#[from] UnknownName),
    #[error("there can be one {0} line, and it comes before the reports")]
    Late(&'static str),
    #[error("that is more results than the {0} shots that await one")]
    TooMany(usize),
    #[error("that is neither a result nor a cell; write miss, hit, hit SHIP or sunk SHIP")]
    NoResult,
    #[error(transparent)]
    Report(#[from] ParseReportError),
    #[error(transparent)]
    Analysis(#[from] AnalysisError),
}
