//! Putting ships on a board: by hand, uniformly at random, and by search where they barely fit.

mod by_hand;
mod deployment;
mod error;
mod footprints;
mod packing;
mod uniform;

pub use by_hand::ParseLayoutError;
pub(crate) use by_hand::read_positions;
pub(crate) use deployment::Deployment;
pub use error::{FillError, PlaceError};
pub use uniform::Fit;
