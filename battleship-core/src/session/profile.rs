use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::Session;
use crate::strategy::{Debrief, Level, Memory, MemoryError};
use crate::text::{self, Excerpt};
use crate::vocabulary::Player;

/// What is kept of one person from one run to the next: their wins and losses by level, and what an
/// opponent that learns knows of them. A frontend stores its text under their name.
///
/// ```
/// use battleship_core::Level;
/// use battleship_core::session::Profile;
///
/// let profile: Profile = "battleship profile 1\nhard won 2 lost 5\n".parse()?;
/// assert_eq!(profile.results(Level::Hard), (2, 5));
/// assert!(profile.memory().is_empty());
/// # Ok::<(), battleship_core::session::ProfileError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    /// In the order of [`Level::ALL`].
    results: [(u32, u32); Level::ALL.len()],
    memory: Memory,
}

const HEADER: &str = "battleship profile 1";

impl Profile {
    /// The profile of someone who has not played.
    pub fn new() -> Self {
        Self::default()
    }

    /// Their wins and their losses against `level`.
    pub fn results(&self, level: Level) -> (u32, u32) {
        self.results[place(level)]
    }

    /// For [`Setup::remembering`](super::Setup::remembering).
    pub fn memory(&self) -> &Memory {
        &self.memory
    }

    /// Empties the memory, and keeps the wins and losses.
    pub fn forget(&mut self) {
        self.memory = Memory::new();
    }

    /// Takes in the game of `session`, in which they are player 1. Call it once, as the game ends.
    /// A solo game, or one with the computer's fleet uncovered, is neither a win nor a loss.
    pub fn add(&mut self, session: &Session) {
        let debrief = Debrief::of(session.game(), Player::Two);
        let Some((debrief, opponent)) = debrief.zip(session.opponent()) else { return };
        if opponent.memory().is_some() {
            self.memory.add(&debrief);
        }
        let is_fair = !session.is_uncovered && !session.rules().is_solo();
        if let Some(level) = opponent.counts_as().filter(|_| is_fair) {
            let (wins, losses) = &mut self.results[place(level)];
            let count = if debrief.won() { losses } else { wins };
            *count = count.saturating_add(1);
        }
    }
}

fn place(level: Level) -> usize {
    Level::ALL.iter().take_while(|&&other| other != level).count()
}

impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADER}")?;
        for (level, (wins, losses)) in Level::ALL.iter().zip(self.results) {
            writeln!(f, "{level} won {wins} lost {losses}")?;
        }
        writeln!(f, "{}", self.memory)
    }
}

impl FromStr for Profile {
    type Err = ProfileError;

    fn from_str(text: &str) -> Result<Self, ProfileError> {
        let mut lines = text::lines(text);
        check_header(lines.next().map_or("", |(_, line)| line))?;
        let mut profile = Self::new();
        // The level of each line so far, with `None` for the memory's.
        let mut seen = Vec::new();
        for (line, text) in lines {
            let lowered = text.to_lowercase();
            let words: Vec<&str> = text::words(&lowered).take(6).collect();
            let level = if words.first() == Some(&"memory") {
                profile.memory = text.parse()?;
                None
            } else {
                let unreadable = || ProfileError::Line { line, text: text.into() };
                let (level, results) = read_results(&words).ok_or_else(unreadable)?;
                profile.results[place(level)] = results;
                Some(level)
            };
            if seen.contains(&level) {
                return Err(ProfileError::Repeated(line));
            }
            seen.push(level);
        }
        Ok(profile)
    }
}

fn check_header(line: &str) -> Result<(), ProfileError> {
    let lowered = line.to_lowercase();
    match text::words(&lowered).take(4).collect::<Vec<_>>()[..] {
        ["battleship", "profile", "1"] => Ok(()),
        ["battleship", "profile", format] if let Ok(format @ 2..) = format.parse() => {
            Err(ProfileError::NewerFormat(format))
        }
        _ => Err(ProfileError::Header(line.into())),
    }
}

fn read_results(words: &[&str]) -> Option<(Level, (u32, u32))> {
    let [level, "won", wins, "lost", losses] = words else { return None };
    Some((level.parse().ok()?, (wins.parse().ok()?, losses.parse().ok()?)))
}

/// Why a text is not a [`Profile`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProfileError {
    /// It starts with this.
    #[error("a profile starts with `{HEADER}`, not {0}")]
    Header(Excerpt),
    /// A line can't be read.
    #[error("line {line}: {text} is neither a memory nor results such as `hard won 2 lost 5`")]
    Line {
        /// Which, from 1.
        line: usize,
        /// What it says.
        text: Excerpt,
    },
    /// This line gives what an earlier one did.
    #[error("line {0} repeats an earlier line")]
    Repeated(usize),
    /// Its memory can't be read.
    #[error(transparent)]
    Memory(#[from] MemoryError),
    /// A later version wrote it, in this format.
    #[error("it is in profile format {0}, which needs a newer version of battleship")]
    NewerFormat(u32),
}
