//! The commands that people play with, run as they would run them.

mod compatibility;
mod completions;
mod coordinates;
mod endings;
#[cfg(all(unix, feature = "tui"))]
mod full_screen;
#[cfg(unix)]
mod hang_up;
#[cfg(unix)]
mod keeping_battles;
#[cfg(all(unix, feature = "tui"))]
mod keyboard;
mod line_battle;
mod line_input;
mod line_placement;
#[cfg(unix)]
mod line_terminal;
#[cfg(all(unix, feature = "arena"))]
mod outside_bots;
mod place;
mod profiles;
#[cfg(unix)]
#[cfg_attr(not(feature = "tui"), expect(dead_code, reason = "only the full screen has a mouse"))]
mod pty;
mod replay;
mod review;
mod review_many;
#[path = "../common/same_keys.rs"]
mod same_keys;
mod sandbox;
mod saves;
mod sinkings;
mod two_players;
mod volleys;
