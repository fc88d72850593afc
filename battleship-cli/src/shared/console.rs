//! What is at the other end of standard input and output.

use std::io::{self, IsTerminal};

/// Whether someone is typing and watching, as opposed to a pipe at either end.
pub fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Whether they also have a terminal that can erase and redraw.
pub fn is_capable_terminal() -> bool {
    is_interactive() && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}
