use alloc::boxed::Box;

use crate::game::{ConcedeError, FireError, StartError};
use crate::placement::PlaceError;
use crate::text::Excerpt;
use crate::vocabulary::{
    NamedReport, ParseCellError, ParseReportError, Player, PositionError, RulesError,
};

/// Why text is not a [`Record`](crate::Record): a line and a cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {problem}")]
pub struct RecordError {
    line: usize,
    problem: Box<RecordProblem>,
}

impl RecordError {
    pub(super) fn new(line: usize, problem: impl Into<RecordProblem>) -> Self {
        Self { line, problem: Box::new(problem.into()) }
    }

    /// The line at fault, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// What is wrong with it.
    pub fn problem(&self) -> &RecordProblem {
        &self.problem
    }
}

/// The cause of a [`RecordError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordProblem {
    /// The first line is not `battleship` and a format number.
    #[error("this is not a game record, which starts with `battleship 1`")]
    NotARecord,
    /// A later version wrote it.
    #[error(
        "the record has format {0}, and this version reads only format 1; it needs a newer battleship"
    )]
    NewerFormat(u64),
    /// A line starts with a known word, but does not go on as it should.
    #[error("{found} should be written {expected}")]
    Malformed {
        /// The line.
        found: Excerpt,
        /// Its proper form.
        expected: &'static str,
    },
    /// A line is neither a shot nor anything else that a record has.
    #[error(
        "{0} is not a shot such as `B7 hit`, nor a rules, first, fleet, placing, resign, forfeit or note line"
    )]
    UnknownLine(Excerpt),
    /// Something is given twice.
    #[error("{0} repeats an earlier line")]
    Repeated(Excerpt),
    /// A line that sets the game up comes after a shot.
    #[error("{0} must come before the first shot")]
    AfterFirstShot(Excerpt),
    /// A line that sets the game up comes after a resignation or a forfeit.
    #[error("{0} must come before the line that ends the game")]
    AfterEnding(Excerpt),
    /// A fleet is not given.
    #[error("{0} has no fleet; a line `fleet {number}` must give it before the first shot", number = .0.number())]
    MissingFleet(Player),
    /// The rules have a toss, and its winner is not given.
    #[error("the rules have a toss, so a line `first 1` or `first 2` must say who won it")]
    MissingFirst,
    /// A `first` line names a player who can't be first.
    #[error("{0} can't fire first: no toss has decided it, and the rules don't say so")]
    WrongFirst(Player),
    /// A shot's result is not what the fleets make it.
    #[error("the record says `{written}`, but the result is `{actual}`")]
    WrongResult {
        /// What the line says.
        written: NamedReport,
        /// What the shooter was told.
        actual: NamedReport,
    },
    /// The rules are not valid.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// A ship's position can't be read.
    #[error(transparent)]
    Position(#[from] PositionError),
    /// A fleet is not legal.
    #[error(transparent)]
    Place(#[from] PlaceError),
    /// A fleet has a `?` for a ship, and there is no `placing` line.
    #[error(transparent)]
    Start(#[from] StartError),
    /// A shot's cell can't be read.
    #[error(transparent)]
    Cell(#[from] ParseCellError),
    /// A shot's result can't be read.
    #[error(transparent)]
    Report(#[from] ParseReportError),
    /// A shot is not legal.
    #[error(transparent)]
    Fire(#[from] FireError),
    /// A resignation or a forfeit comes after the end.
    #[error(transparent)]
    Concede(#[from] ConcedeError),
}
