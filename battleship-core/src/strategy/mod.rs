//! Computer players: a shooter fires, a placer hides a fleet, and a bot is one of each.

mod bot;
mod bot_kind;
mod debrief;
mod level;
mod placers;
mod shooters;
mod spy;

pub use bot::Bot;
pub(crate) use bot_kind::{Aim, BotKind};
pub use debrief::Debrief;
pub use level::Level;
pub use placers::*;
pub use shooters::*;
pub use spy::Spy;
