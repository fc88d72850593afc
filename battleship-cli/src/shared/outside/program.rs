//! An outside bot's command, and what has been seen of all the processes that ran it.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, ensure};
use battleship_core::arena::Forfeit;

use crate::shared::threads::lock;

/// What marks a player as an outside bot.
pub const PREFIX: &str = "cmd:";

/// How often a bot that has never said `ready` is started, before it may be given up.
const TRIES: usize = 3;

pub struct Program {
    /// The program and its arguments. There is at least one word.
    words: Vec<String>,
    starts: Mutex<Starts>,
    was_killed: AtomicBool,
}

/// How the starts of a program have gone.
#[derive(Default)]
struct Starts {
    /// Whether any process has said `ready`.
    has_succeeded: bool,
    failures: usize,
    last_failure: Option<Forfeit>,
}

impl Program {
    /// Splits `command`, which is what follows [`PREFIX`], into words as a shell would.
    pub fn new(command: &str) -> anyhow::Result<Self> {
        let words = shell_words::split(command).with_context(|| format!("`{PREFIX}{command}`"))?;
        ensure!(!words.is_empty(), "`{PREFIX}` needs a command, as in '{PREFIX}python3 bot.py'");
        Ok(Self { words, starts: Mutex::default(), was_killed: false.into() })
    }

    pub fn words(&self) -> &[String] {
        &self.words
    }

    /// Why it is not worth starting again, if it is not. Nothing of a game is sent before `ready`,
    /// so every game would go the same way, perhaps after a whole timeout.
    pub fn failure_to_start(&self) -> Option<Forfeit> {
        let starts = lock(&self.starts);
        if starts.has_succeeded || starts.failures < TRIES {
            return None;
        }
        starts.last_failure.clone()
    }

    pub(super) fn note_start(&self, greeting: &Result<(), Forfeit>) {
        let mut starts = lock(&self.starts);
        match greeting {
            Ok(()) => starts.has_succeeded = true,
            Err(forfeit) => {
                starts.failures += 1;
                starts.last_failure = Some(forfeit.clone());
            }
        }
    }

    /// Whether a process was still running when its wait after `quit` ran out.
    pub fn was_killed(&self) -> bool {
        self.was_killed.load(Ordering::Relaxed)
    }

    pub(super) fn note_kill(&self) {
        self.was_killed.store(true, Ordering::Relaxed);
    }
}
