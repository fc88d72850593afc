#![doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

pub mod arena;
#[cfg(feature = "proptest")]
pub mod testing;

mod analysis;
mod bitboard;
mod clues;
mod dice;
mod game;
mod placement;
mod record;
#[cfg(feature = "serde")]
mod serial;
mod strategy;
mod text;
mod vocabulary;

pub use analysis::{
    Analysis, AnalysisError, LayoutCount, LayoutSampler, ReportList, ReportListError,
};
pub use dice::Dice;
pub use game::{
    Coin, Ending, FireError, Game, GuessError, Perspective, Phase, ReportError, Shot, StartError,
    View,
};
pub use placement::{FillError, Fit, PlaceError};
pub use record::{Record, RecordError, RecordProblem};
pub use strategy::*;
pub use text::{Excerpt, UnknownName};
pub use vocabulary::*;

/// The manual's Rust snippets. `docs/` here links to the workspace's, so a package has them too.
#[cfg(doctest)]
mod manual {
    #[doc = include_str!("../docs/rules.md")]
    mod rules {}
    #[doc = include_str!("../docs/embedding.md")]
    mod embedding {}
    #[cfg(feature = "serde")]
    #[doc = include_str!("../docs/formats.md")]
    mod formats {}
    #[cfg(feature = "proptest")]
    #[doc = include_str!("../docs/testing.md")]
    mod testing {}
}
