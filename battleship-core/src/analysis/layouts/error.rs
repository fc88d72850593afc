use crate::analysis::AnalysisError;
use crate::game::GuessError;

/// Why [`Layouts`](super::Layouts) can't be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LayoutsError {
    /// There are more layouts than the limit.
    #[error("there are more than {limit} layouts, too many to list; sample them instead")]
    TooMany {
        /// The most that were allowed.
        limit: usize,
    },
    /// The search met too many partial layouts that lead nowhere.
    #[error("there are too many cases to search for every layout; sample them instead")]
    GaveUp,
    /// No layout agrees with the view.
    #[error(transparent)]
    Impossible(#[from] AnalysisError),
    /// A given layout is not legal, or would have given other reports.
    #[error("the layout at index {index} does not fit the view: {cause}")]
    Disagrees {
        /// The layout's place among those given, counted from zero.
        index: usize,
        /// What is wrong with it.
        cause: GuessError,
    },
    /// A mask is longer or shorter than the list.
    #[error("the mask needs a value for each layout: {expected}, not {found}")]
    MaskLength {
        /// The number of layouts.
        expected: usize,
        /// The length of the mask.
        found: usize,
    },
}
