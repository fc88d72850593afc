//! The commands that people play with, run as they would run them.

mod completions;
mod line_battle;
mod line_input;
mod line_placement;
mod place;
mod replay;
mod sandbox;
mod saves;
mod two_players;
