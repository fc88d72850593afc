//! Play between computers: `serve`, `host` and `join`.

#[expect(dead_code, reason = "`host` is its only caller")]
mod hosting;
mod listening;
pub mod serve;
mod server;
