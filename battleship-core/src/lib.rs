//! Battleship: rules, opponents and exact odds. It is deterministic and `no_std`.
//!
//! ```
//! use battleship_core::{Admiral, Game, Rules, Shooter};
//!
//! let mut game = Game::random(Rules::standard(), 7)?; // both fleets from seed 7
//! let mut admiral = Admiral::new(1);
//! while let Some(player) = game.turn() {
//!     let cell = admiral.shoot(game.view(player)).ok_or("no shot")?;
//!     println!("{player}: {}", game.fire(player, cell)?.named(game.rules())); // B7 sunk cruiser
//! }
//! assert!(game.winner().is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Start at |
//! |---|---|
//! | referee a game | [`Game`], [`Rules`] |
//! | tell each side only what it may know | [`View`], [`Perspective`], [`Spectator`] |
//! | save a game | [`Record`], or the `serde` feature |
//! | get an opponent | [`Bot`], [`Shooter`], [`Placer`] |
//! | work out the odds | [`Analysis`], [`LayoutSampler`] |
//! | judge a game's shots | [`review`] |
//! | build a frontend for people | [`session`] |
//! | measure strategies | [`arena`] |
//! | tune a strategy | [`tuning`] |
//! | test your own code | `testing`, with the `proptest` feature |
#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

pub mod arena;
pub mod review;
pub mod session;
#[cfg(feature = "proptest")]
pub mod testing;
pub mod tuning;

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
    Coin, ConcedeError, Ending, FireError, Game, GuessError, Perspective, Phase, ReportError, Shot,
    Spectator, StartError, View,
};
pub use placement::{FillError, Fit, ParseLayoutError, PlaceError};
pub use record::{Record, RecordError, RecordProblem};
pub use strategy::*;
pub use text::{Excerpt, UnknownName};
pub use vocabulary::*;

/// The manual's Rust snippets. `docs/` here links to the workspace's, so a package has them too.
#[cfg(doctest)]
mod manual {
    #[doc = include_str!("../docs/readme.md")]
    mod readme {}
    #[doc = include_str!("../docs/rules.md")]
    mod rules {}
    #[doc = include_str!("../docs/embedding.md")]
    mod embedding {}
    #[doc = include_str!("../docs/review.md")]
    mod review {}
    #[cfg(feature = "serde")]
    #[doc = include_str!("../docs/formats.md")]
    mod formats {}
    #[cfg(feature = "proptest")]
    #[doc = include_str!("../docs/testing.md")]
    mod testing {}
}
