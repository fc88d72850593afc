//! Play between computers: `serve`, `host` and `join`.

mod client;
pub mod host;
mod hosting;
pub mod join;
mod listening;
mod seats;
pub mod serve;
mod server;
