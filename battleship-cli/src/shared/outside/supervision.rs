//! How outside bots are run.

use std::fmt::Display;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use anyhow::bail;

use crate::shared::threads::lock;

#[derive(Clone, Debug)]
pub struct Supervision {
    /// The longest wait for one reply.
    pub timeout: Duration,
    /// The longest wait for a new process to say `ready`.
    pub start_timeout: Duration,
    /// The longest wait for a bot to exit after `quit`.
    pub quit_wait: Duration,
    /// Whether a bot shares our standard error. If not, only its last line there is kept.
    pub shows_stderr: bool,
    /// Setting this ends every wait at once, as a stall.
    pub halt: Arc<AtomicBool>,
    /// What the system had run out of when a bot could not be started, which is not its fault.
    pub shortage: Arc<OnceLock<String>>,
    /// Where to keep what is said.
    pub transcript: Option<Transcript>,
    /// A line to send after each `game`, which a bot should ignore.
    pub unknown_line: Option<&'static str>,
}

impl Supervision {
    pub fn is_halted(&self) -> bool {
        self.halt.load(Ordering::Relaxed)
    }

    pub fn halt(&self) {
        self.halt.store(true, Ordering::Relaxed);
    }

    /// Fails if a bot could not be started for want of files, processes or memory.
    pub fn ensure_no_shortage(&self) -> anyhow::Result<()> {
        match self.shortage.get() {
            Some(shortage) => bail!("{shortage}; try fewer --threads"),
            None => Ok(()),
        }
    }

    /// Adds a line to the transcript, if one is kept.
    pub(super) fn transcribe(&self, line: impl Display) {
        if let Some(transcript) = &self.transcript {
            lock(&transcript.0).push(line.to_string());
        }
    }
}

impl Default for Supervision {
    fn default() -> Self {
        Self {
            timeout: Duration::from_secs(2),
            start_timeout: Duration::from_secs(10),
            quit_wait: Duration::from_millis(500),
            shows_stderr: false,
            halt: Arc::default(),
            shortage: Arc::default(),
            transcript: None,
            unknown_line: None,
        }
    }
}

/// The lines between a referee and a bot. Clones share them.
#[derive(Clone, Debug, Default)]
pub struct Transcript(Arc<Mutex<Vec<String>>>);

impl Transcript {
    /// What the bot's lines begin with.
    pub const INDENT: &str = "    ";

    pub fn lines(&self) -> Vec<String> {
        lock(&self.0).clone()
    }
}
