//! Battleship: rules, opponents and exact odds.
//!
//! The library is `no_std`, and all its chance comes from the seeds that you pass. A refused action
//! returns an error and changes nothing. This page covers the rules, and [leads on](#where-next) to
//! the rest.
//!
//! # Referee a game
//!
//! A [`Game`] holds both fleets, says whose turn it is, and answers each shot with a [`Report`].
//!
//! ```
//! use battleship_core::{Game, Rules};
//!
//! let mut game = Game::random(Rules::standard(), 7)?; // both fleets from seed 7
//! while let Some(player) = game.turn() {
//!     let cell = game.view(player).untried().first().ok_or("no cell is left")?;
//!     let report = game.fire(player, cell)?;
//!     println!("{player}: {}", report.named(game.rules())); // such as "B7 sunk cruiser"
//! }
//! assert!(game.winner().is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Place ships by hand
//!
//! A [`Layout`] is a whole fleet, with a [`Position`] for each ship. [`Game::place`] takes one ship
//! at a time.
//!
//! ```
//! use battleship_core::{Game, Layout, Player, Rules};
//!
//! let mut game = Game::new(Rules::classic(), 7);
//! let layout = Layout::parse(game.rules(), "A1-A5 C1-C4 E1-E3 G1-G3 I1-I2")?;
//! game.place_fleet(Player::One, &layout)?;
//! game.place_randomly(Player::Two)?;
//! game.start()?;
//! assert_eq!(game.turn(), Some(Player::One));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Play by house rules
//!
//! [`Rules`] start from a [`Preset`], and are changed with a [`RulesBuilder`] or read from text.
//! [`Game::fire_volley`] fires shots that are called together. Under rules without volleys it takes
//! one cell, so the same code serves them all.
//!
//! ```
//! use battleship_core::{Game, Player, Rules};
//!
//! let apart = Rules::classic().to_builder().touching(false).build()?;
//! assert!(!apart.touching());
//!
//! let rules: Rules = "classic board=8x8 fleet=4,3,2 turn=shots:2 volley=yes".parse()?;
//! let mut game = Game::random(rules, 7)?;
//! assert_eq!(game.volley_size(), 2);
//! game.fire_volley(Player::One, &["A1".parse()?, "B2".parse()?])?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Tell each side only what it may know
//!
//! Keep the `Game` to yourself. A [`Perspective`] is all that one player may see, and a
//! [`Spectator`] is for those who watch. A [`View`] is what a player was told of their own shots.
//!
//! ```
//! use battleship_core::{Game, Player, Rules};
//!
//! let mut game = Game::random(Rules::classic(), 7)?;
//! let report = game.fire(Player::One, "E5".parse()?)?;
//!
//! let seen = game.perspective(Player::Two);
//! assert_eq!(seen.incoming().reports(), [report]);
//! assert!(seen.opponent_layout().is_none()); // until the game is over
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Save and load
//!
//! A game displays as its [`Record`], a text that reads back. The `serde` feature adds JSON and
//! other formats.
//!
//! ```
//! use battleship_core::{Game, Player, Rules};
//!
//! let mut game = Game::random(Rules::classic(), 7)?;
//! game.fire(Player::One, "E5".parse()?)?;
//!
//! let saved = game.to_string();
//! let loaded: Game = saved.parse()?;
//! assert_eq!(loaded.turn(), Some(Player::Two));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Where next
//!
//! | To | Go to |
//! |---|---|
//! | get an opponent, or write one | [`strategy`] |
//! | work out the odds | [`analysis`] |
//! | judge a game's shots | [`review`] |
//! | build a frontend for people | [`session`] |
//! | measure strategies | [`arena`] |
//! | tune a strategy | [`tuning`] |
//! | test your own code | `testing`, with the `proptest` feature |
//!
//! The re-exports below are the paths that the names of [`strategy`] and [`analysis`] had in 0.1.1.
#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

pub mod analysis;
pub mod arena;
pub mod review;
pub mod session;
pub mod strategy;
#[cfg(feature = "proptest")]
pub mod testing;
pub mod tuning;

mod bitboard;
mod clues;
mod dice;
mod game;
mod placement;
mod record;
#[cfg(feature = "serde")]
mod serial;
mod text;
mod vocabulary;

pub use dice::Dice;
pub use game::{
    Coin, ConcedeError, Ending, FireError, Game, GuessError, Perspective, Phase, ReportError, Shot,
    Spectator, StartError, View,
};
pub use placement::{FillError, Fit, ParseLayoutError, PlaceError};
pub use record::{Record, RecordError, RecordProblem};
pub use text::{Excerpt, UnknownName};
pub use vocabulary::{
    Board, ByPlayer, Cell, CellSet, Cells, Coordinates, Direction, Effect, First, Layout,
    NamedReport, ParseCellError, ParseReportError, Player, Position, PositionError, Preset, Report,
    Reveal, RuleKey, Rules, RulesBuilder, RulesError, Scoring, Ship, ShipId, ShipStatus, Turns,
};

// The paths of 0.1.1. They are not hidden, as cargo-semver-checks would count them as removed.
#[doc(no_inline)]
pub use analysis::{
    Analysis, AnalysisError, LayoutCount, LayoutSampler, ReportList, ReportListError,
};
#[doc(no_inline)]
pub use strategy::{
    Adaptive, Admiral, Balanced, Bot, Debrief, Density, Edges, Evasive, Exact, Hunt, Learner,
    Level, Memory, MemoryError, Novice, Parity, Placer, PlacerKind, Quadrants, Random, Shooter,
    ShooterKind, Spaced, Spy, Uniform,
};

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
