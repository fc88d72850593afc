//! `host` and `join`, run as two people would run them, on loopback.

#![cfg(feature = "online")]

mod coming_back;
mod mock;
#[cfg(unix)]
mod on_a_terminal;
mod piped;
#[cfg(unix)]
#[path = "../play/pty.rs"]
#[allow(dead_code, reason = "the tests of `play` use the rest")]
mod pty;
#[path = "../play/sandbox.rs"]
#[allow(dead_code, reason = "the tests of `play` use the rest")]
mod sandbox;
mod scripts;
mod strange_servers;
