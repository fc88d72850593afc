//! Computer players: a shooter fires, a placer hides a fleet, and a bot is one of each.

pub(crate) mod alternatives;
pub(crate) mod balance;
mod bot;
mod bot_kind;
mod debrief;
mod level;
mod memory;
mod one_by_one;
mod placers;
mod shooters;
mod spy;

pub use bot::Bot;
pub(crate) use bot_kind::{Aim, BotKind};
pub use debrief::Debrief;
pub use level::Level;
pub use memory::{Memory, MemoryError};
pub(crate) use one_by_one::{peeking_volley, volley_of_single_shots};
pub use placers::*;
pub use shooters::*;
pub use spy::Spy;
