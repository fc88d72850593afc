//! The referee, and what it tells each player.

// `Game`'s methods are in these three, and its documentation lists them in this order.
mod state;

mod setup;

mod battle;

mod error;
mod perspective;
mod phase;
mod setup_seed;
mod side;
mod spectator;
mod turn_log;
mod turn_rule;
mod view;

pub use battle::Shot;
pub(crate) use battle::{check_targets, volleys};
pub use error::{ConcedeError, FireError, GuessError, StartError};
pub use perspective::Perspective;
pub use phase::{Ending, Phase};
pub use setup_seed::Coin;
pub(crate) use setup_seed::SetupSeed;
pub use spectator::Spectator;
pub use state::Game;
pub use view::{ReportError, View};
