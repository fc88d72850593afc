use crate::game::ReportError;
use crate::vocabulary::NamedReport;

/// Why a position has no [`Analysis`](crate::Analysis).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AnalysisError {
    /// No layout explains the reports up to this one. Within the exact range it is the first such;
    /// beyond it, an earlier one may already have been impossible.
    #[error("`{report}` is impossible: no layout agrees with it and the reports before it")]
    Impossible {
        /// The report's place in the list, counted from zero.
        index: usize,
        /// The report.
        report: NamedReport,
    },
    /// The rules would never give this report, wherever the ships lay.
    #[error("{cause}")]
    Refused {
        /// The report's place in the list, counted from zero.
        index: usize,
        /// What is wrong with it.
        cause: ReportError,
    },
    /// The ships don't fit even on the empty board.
    #[error("the ships can't all be placed: it is proven that they do not fit")]
    FleetDoesNotFit,
    /// There are too many cases to count, and sampling found no layout, though there may be one.
    #[error("there are too many cases to count, and sampling found no layout that fits")]
    GaveUp,
}

impl AnalysisError {
    /// The place of the report at fault, counted from zero, if one is.
    pub fn index(&self) -> Option<usize> {
        match *self {
            Self::Impossible { index, .. } | Self::Refused { index, .. } => Some(index),
            Self::FleetDoesNotFit | Self::GaveUp => None,
        }
    }
}
