//! Putting ships on a board: by hand, uniformly at random, and by search where they barely fit.

mod deployment;
mod footprints;
mod packing;
mod uniform;

pub(crate) use deployment::Deployment;
pub use deployment::PlaceError;
pub(crate) use footprints::Footprints;
pub use uniform::{FillError, Fit};
