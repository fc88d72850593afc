use crate::text::Excerpt;

/// Why a text is not a [`Memory`](super::Memory).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MemoryError {
    /// It starts with this text, and not with the header.
    #[error("a memory starts with `memory 1` or `memory 2`, not {0}")]
    Header(Excerpt),
    /// A game can't be read.
    #[error(
        "game {number} of the memory is not a board, a fleet on it and two lists of its cells: {text}"
    )]
    Game {
        /// Which, from 1.
        number: usize,
        /// What it says.
        text: Excerpt,
    },
    /// It has more games than fit. This many do.
    #[error("the memory is too long: its first {0} games fill it")]
    TooLong(usize),
    /// A later version wrote it, in this format.
    #[error("it is in memory format {0}, which needs a newer version of battleship")]
    NewerFormat(u32),
}
