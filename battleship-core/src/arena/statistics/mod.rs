//! What can be concluded from whole-number sums. Only `libm` is used, so every platform agrees.

mod elo;
mod estimate;
mod ratings;
mod sprt;
mod sums;

pub(super) use elo::elo_difference;
pub use estimate::Estimate;
pub(super) use ratings::{ratings, ratings_with_intervals};
pub use sprt::{Sprt, Verdict};
pub(super) use sums::Sums;
