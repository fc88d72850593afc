//! A kit for testing code that is built on this crate. It needs the `proptest` feature.
//!
//! [`Conformance`] checks a [`Shooter`](crate::Shooter) or [`Placer`](crate::Placer) in a line:
//!
//! ```
//! use battleship_core::testing::Conformance;
//! use battleship_core::{Hunt, Uniform};
//!
//! Conformance::new().check_shooter(Hunt::new)?;
//! Conformance::new().check_placer(|| Uniform)?;
//! # Ok::<(), battleship_core::testing::Failure>(())
//! ```
//!
//! The functions are [`proptest`] strategies. They shrink towards a small board, few ships and few
//! shots, and a game prints as its record.
//!
//! ```
//! use battleship_core::Game;
//! use battleship_core::testing::{games, proptest::prelude::*, rules};
//!
//! proptest!(|(game in games(rules()))| {
//!     prop_assert_eq!(game.to_string().parse::<Game>()?, game);
//! });
//! ```

mod action;
mod conformance;
mod games;
mod placer_trial;
mod rules;
mod runner;
mod scripts;
mod shooter_trial;

pub use action::{Action, Refusal};
pub use conformance::Conformance;
pub use games::{games, layouts};
/// The version of `proptest` that these strategies belong to.
pub use proptest;
pub use rules::{presets, rules, rules_within};
pub use runner::Failure;
pub use scripts::{Script, scripts};

/// The item whose index is `choice` modulo the number of items. So any number chooses one, and
/// shrinking the number leads to the first.
fn choose<I: Iterator + Clone>(mut items: I, choice: u16) -> Option<I::Item> {
    let index = usize::from(choice).checked_rem(items.clone().count())?;
    items.nth(index)
}
