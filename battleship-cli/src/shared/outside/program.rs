//! An outside bot's command, and what has been seen of all the processes that ran it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, ensure};
use battleship_core::arena::Forfeit;

/// What marks a player as an outside bot.
pub const PREFIX: &str = "cmd:";

/// How often a bot that has never said `ready` is started, before it may be given up.
const TRIES: usize = 3;

pub struct Program {
    /// The program and its arguments. There is at least one word.
    words: Vec<String>,
    /// Its failures to get as far as `ready`, or `None` once it has.
    failed_starts: Mutex<Option<(usize, Option<Forfeit>)>>,
    was_killed: AtomicBool,
}

impl Program {
    /// Splits `command`, which is what follows [`PREFIX`], into words as a shell would.
    pub fn new(command: &str) -> anyhow::Result<Self> {
        let words = shell_words::split(command).with_context(|| format!("`{PREFIX}{command}`"))?;
        ensure!(!words.is_empty(), "`{PREFIX}` needs a command, as in '{PREFIX}python3 bot.py'");
        Ok(Self { words, failed_starts: Mutex::new(Some((0, None))), was_killed: false.into() })
    }

    pub fn words(&self) -> &[String] {
        &self.words
    }

    /// Why it is not worth starting again, if it is not. Nothing of a game is sent before `ready`,
    /// so every game would go the same way, perhaps after a whole timeout.
    pub fn failure_to_start(&self) -> Option<Forfeit> {
        let starts = self.failed_starts.lock().unwrap_or_else(PoisonError::into_inner);
        starts.as_ref().filter(|(count, _)| *count >= TRIES)?.1.clone()
    }

    pub(super) fn note_start(&self, failure: Option<&Forfeit>) {
        let mut starts = self.failed_starts.lock().unwrap_or_else(PoisonError::into_inner);
        *starts =
            starts.take().zip(failure).map(|((count, _), why)| (count + 1, Some(why.clone())));
    }

    /// Whether a process was still running when its wait after `quit` ran out.
    pub fn was_killed(&self) -> bool {
        self.was_killed.load(Ordering::Relaxed)
    }

    pub(super) fn note_kill(&self) {
        self.was_killed.store(true, Ordering::Relaxed);
    }
}
