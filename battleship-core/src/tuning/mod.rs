//! How the strategies' numbers were fitted, for use on your own.
//!
//! ```
//! use battleship_core::tuning::{Tuner, Weight, mean_turns};
//! use battleship_core::strategy::Shooter;
//! use battleship_core::{Cell, Rules, View};
//!
//! /// Fires beside a hit, or else at a distance from the middle that is to be tuned.
//! struct Ring(f64);
//!
//! impl Shooter for Ring {
//!     fn shoot(&mut self, view: &View) -> Option<Cell> {
//!         let board = view.rules().board();
//!         let hits = view.hits();
//!         view.untried().iter().min_by_key(|&cell| {
//!             let distance = (cell.row() as f64 - 2.5).hypot(cell.column() as f64 - 2.5);
//!             let is_by_hit = board.neighbors(cell).any(|neighbor| hits.contains(neighbor));
//!             (!is_by_hit, (100.0 * (distance - self.0).abs()) as u32)
//!         })
//!     }
//! }
//!
//! let rules: Rules = "classic board=6x6 fleet=4,3".parse()?;
//! let mut tuner = Tuner::new(vec![Weight::new("radius", 3.0, 0.5)], 1);
//! for _ in 0..30 {
//!     tuner.step(0.05, |values, seed| mean_turns(&mut Ring(values[0]), &rules, seed, 20))?;
//! }
//! assert!(tuner.weights()[0].value < 2.5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod hill_climb;
mod self_play;
mod trial;
mod tuner;

pub use hill_climb::hardest_layout;
pub use self_play::SelfPlay;
pub use trial::{mean_turns, mean_turns_against};
pub use tuner::{Tuner, Weight, admiral_weights, admiral_with};
