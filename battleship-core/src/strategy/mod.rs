//! Computer players: a shooter fires, a placer hides a fleet, and a bot is one of each.

mod bot;
mod debrief;
mod placers;
mod shooters;
mod spy;

pub use bot::Bot;
pub use debrief::Debrief;
pub use placers::*;
pub use shooters::*;
pub use spy::Spy;
