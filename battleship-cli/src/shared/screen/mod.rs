//! The parts of a full screen.
//!
//! An [`interface::Screen`] is a state machine that knows nothing of the terminal: it takes inputs
//! and ticks, and draws on a canvas. [`terminal::run`] connects one to the real thing.

mod alt_codes;
pub mod board;
pub mod canvas;
mod cell_size;
pub mod explosion;
mod fleet;
pub mod input;
pub mod interface;
pub mod layout;
pub mod reports;
mod sprites;
pub mod terminal;
pub mod theme;
pub mod tile;
