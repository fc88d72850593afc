//! What can be concluded from whole-number sums. Only `libm` is used, so every platform agrees.

mod elo;
mod estimate;
mod sprt;
mod sums;

pub(super) use elo::{elo_difference, ratings};
pub use estimate::Estimate;
pub use sprt::{Sprt, Verdict};
pub(super) use sums::Sums;
