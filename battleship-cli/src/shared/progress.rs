//! A line on standard error that says how far a long job has come.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

/// A job that takes less than this shows nothing.
const QUIET_WAIT: Duration = Duration::from_millis(500);

const BETWEEN_UPDATES: Duration = Duration::from_millis(100);

/// It is shown only on a terminal, and erased when it is dropped. The job is still wanted if its
/// progress can't be written, so that failure is passed over.
pub struct ProgressLine {
    due: Instant,
    width: usize,
}

impl ProgressLine {
    pub fn new() -> Self {
        Self { due: Instant::now() + QUIET_WAIT, width: 0 }
    }

    pub fn show(&mut self, text: impl FnOnce() -> String) {
        if Instant::now() < self.due {
            return;
        }
        self.due = Instant::now() + BETWEEN_UPDATES;
        if io::stderr().is_terminal() {
            let text = text();
            self.width = self.width.max(text.len());
            let _ = write!(io::stderr(), "\r{text:0$}", self.width);
        }
    }

    /// Makes way for another message.
    pub fn erase(&mut self) {
        if self.width > 0 {
            let _ = write!(io::stderr(), "\r{:1$}\r", "", self.width);
            self.width = 0;
        }
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        self.erase();
    }
}
