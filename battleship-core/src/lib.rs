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
mod board;
mod catalog;
mod cell;
mod cell_set;
mod clues;
mod dice;
mod effect;
mod game;
mod layout;
mod placement;
mod player;
mod position;
mod record;
mod report;
mod rules;
#[cfg(feature = "serde")]
mod serial;
mod ship;
mod strategy;
mod text;
mod view;

pub use analysis::{
    Analysis, AnalysisError, LayoutCount, LayoutSampler, ReportList, ReportListError,
};
pub use board::Board;
pub use cell::{Cell, Direction, ParseCellError};
pub use cell_set::{CellSet, Cells};
pub use dice::Dice;
pub use effect::Effect;
pub use game::{Coin, Ending, FireError, Game, GuessError, Perspective, Phase, Shot, StartError};
pub use layout::{Layout, ParseLayoutError};
pub use placement::{FillError, Fit, PlaceError};
pub use player::{ByPlayer, Player};
pub use position::{Position, PositionError};
pub use record::{Record, RecordError, RecordProblem};
pub use report::{NamedReport, ParseReportError, Report};
pub use rules::{First, Preset, Reveal, Rules, RulesBuilder, RulesError, Scoring, Turns};
pub use ship::{Ship, ShipId, ShipStatus};
pub use strategy::*;
pub use text::{Excerpt, UnknownName};
pub use view::{ReportError, View};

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
