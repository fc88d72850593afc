//! An outside bot's command, and what has been seen of all the processes that ran it.

use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, ensure};

/// What marks a player as an outside bot.
pub const PREFIX: &str = "cmd:";

pub struct Program {
    /// The program and its arguments. There is at least one word.
    words: Vec<String>,
    was_killed: AtomicBool,
}

impl Program {
    /// Splits `command`, which is what follows [`PREFIX`], into words as a shell would.
    pub fn new(command: &str) -> anyhow::Result<Self> {
        let words = shell_words::split(command).with_context(|| format!("`{PREFIX}{command}`"))?;
        ensure!(!words.is_empty(), "`{PREFIX}` needs a command, as in '{PREFIX}python3 bot.py'");
        Ok(Self { words, was_killed: false.into() })
    }

    pub fn words(&self) -> &[String] {
        &self.words
    }

    /// Whether a process was still running when its wait after `quit` ran out.
    pub fn was_killed(&self) -> bool {
        self.was_killed.load(Ordering::Relaxed)
    }

    pub(super) fn note_kill(&self) {
        self.was_killed.store(true, Ordering::Relaxed);
    }
}
