//! Computer players: a [`Shooter`] fires, a [`Placer`] hides a fleet, and a [`Bot`] is one of each.
//!
//! # Play against a bot
//!
//! Name a [`Level`], or a [shooter](ShooterKind) and a [placer](PlacerKind) as in `density+edges`.
//! Ask for each move with [`Bot::choose_volley`], which is right under all rules: where shots are
//! fired one at a time, a volley is one cell.
//!
//! ```
//! use battleship_core::strategy::Bot;
//! use battleship_core::{Game, Player, Rules};
//!
//! let mut bot: Bot = "hard".parse()?;
//! bot.new_match(7); // all its choices come from this seed
//! bot.new_game();
//!
//! let mut game = Game::new(Rules::classic(), 1);
//! game.place_randomly(Player::One)?;
//! let layout = bot.place(game.rules())?;
//! game.place_fleet(Player::Two, &layout)?;
//! game.start()?;
//!
//! game.fire(Player::One, "E5".parse()?)?;
//! let cells = bot.choose_volley(&game, Player::Two);
//! game.fire_volley(Player::Two, &cells)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Let it learn
//!
//! After each game of a match, call [`Bot::learn_from`] and then [`Bot::new_game`]. `expert` learns
//! where its opponent hides and fires. What it knows is a [`Memory`], which can be stored as a line
//! of text.
//!
//! # Write a strategy
//!
//! Implement [`Shooter`] or [`Placer`], and make a bot of it. A shooter is shown only a
//! [`View`](crate::View), so it can't see the fleet. The [`arena`](crate::arena) measures it.
//!
//! ```
//! use battleship_core::strategy::{Bot, Shooter, Uniform};
//! use battleship_core::{Cell, Game, Player, Rules, View};
//!
//! struct ReadingOrder;
//!
//! impl Shooter for ReadingOrder {
//!     fn shoot(&mut self, view: &View) -> Option<Cell> {
//!         view.untried().first()
//!     }
//! }
//!
//! let mut bot = Bot::new(ReadingOrder, Uniform);
//! bot.new_game();
//! let game = Game::random(Rules::classic(), 7)?;
//! assert_eq!(bot.choose_volley(&game, Player::One), [Cell::A1]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # What is built in
//!
//! | Kind | Types | By name |
//! |---|---|---|
//! | Shooters, weakest first | [`Random`], [`Novice`], [`Hunt`], [`Parity`], [`Exact`], [`Density`], [`Admiral`], [`Learner`], [`Lookahead`] | [`ShooterKind`] |
//! | Placers | [`Uniform`], [`Quadrants`], [`Edges`], [`Spaced`], [`Evasive`], [`Balanced`], [`Adaptive`] | [`PlacerKind`] |
//! | A shooter and a placer, by difficulty | | [`Level`] |
//! | Cheats, which see the fleet | | [`Spy`] |

pub(crate) mod alternatives;
pub(crate) mod balance;
mod bot;
mod bot_kind;
mod debrief;
mod level;
mod memory;
mod one_by_one;
mod opinion;
mod past_game;
mod placers;
mod shooters;
mod spy;

pub use bot::Bot;
pub(crate) use bot_kind::{Aim, BotKind};
pub use debrief::Debrief;
pub use level::Level;
pub use memory::{Memory, MemoryError};
pub(crate) use one_by_one::{peeking_volley, volley_of_single_shots};
pub(crate) use placers::place_weighted;
pub use placers::{
    Adaptive, Balanced, Edges, Evasive, Placer, PlacerKind, Quadrants, Spaced, Uniform,
};
pub(crate) use shooters::AdmiralWeights;
pub use shooters::{
    Admiral, Density, Exact, Hunt, Learner, Lookahead, Novice, Parity, Random, Shooter, ShooterKind,
};
pub use spy::Spy;
