//! A memory's line of text. Format 2 adds guessed fleets and the cache, and is written only for those.

use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::{Memory, MemoryError};
use crate::strategy::opinion::Opinion;
use crate::strategy::past_game::{PastGame, Shots, fits};
use crate::vocabulary::{Board, Cell};

/// The header, and for each game `; BOARD / FLEET / SHOTS FIRED / SHOTS TAKEN`, with `*` on a hit
/// and `?` before a fleet that is a guess. Then perhaps `| CACHE`.
impl fmt::Display for Memory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let needs_format_2 = self.cache.is_some() || self.games.iter().any(|game| game.is_guess);
        f.write_str(if needs_format_2 { "memory 2" } else { "memory 1" })?;
        for game in &self.games {
            write!(f, "; {} /", game.board)?;
            if game.is_guess {
                f.write_str(" ?")?;
            }
            if let Some(fleet) = &game.fleet {
                write!(f, " {fleet}")?;
            }
            for shots in [&game.fired, &game.incoming] {
                f.write_str(" /")?;
                for &(cell, is_hit) in shots {
                    write!(f, " {cell}{}", if is_hit { "*" } else { "" })?;
                }
            }
        }
        if let Some(cache) = &self.cache {
            write!(f, " | {cache}")?;
        }
        Ok(())
    }
}

impl FromStr for Memory {
    type Err = MemoryError;

    fn from_str(text: &str) -> Result<Self, MemoryError> {
        let (games, cache) = text.split_once('|').unwrap_or((text, ""));
        let mut parts = games.split(';').map(str::trim);
        check_header(parts.next().unwrap_or_default())?;
        let mut memory = Self::new();
        for (number, part) in (1..).zip(parts) {
            let Some(game) = read_game(part) else {
                return Err(MemoryError::Game { number, text: part.into() });
            };
            memory.games.push(game);
            if memory.cells() > Self::MOST_CELLS {
                return Err(MemoryError::TooLong(number - 1));
            }
        }
        let cache = cache.trim();
        memory.cache = Opinion::has_form_of_cache(cache).then(|| cache.into());
        Ok(memory)
    }
}

fn check_header(header: &str) -> Result<(), MemoryError> {
    let lowered = header.to_lowercase();
    match lowered.split_whitespace().take(3).collect::<Vec<_>>()[..] {
        ["memory", "1" | "2"] => Ok(()),
        ["memory", format] if let Ok(format @ 3..) = format.parse() => {
            Err(MemoryError::NewerFormat(format))
        }
        _ => Err(MemoryError::Header(header.into())),
    }
}

fn read_game(text: &str) -> Option<PastGame> {
    let parts: Vec<&str> = text.splitn(4, '/').map(str::trim).collect();
    let [board, fleet, fired, incoming] = parts[..] else { return None };
    let board: Board = board.parse().ok()?;
    let guess = fleet.strip_prefix('?');
    let fleet = match fleet {
        "" => None,
        _ => Some(guess.unwrap_or(fleet).parse().ok().filter(|fleet| fits(fleet, board))?),
    };
    let fired = read_shots(fired, board)?;
    let incoming = read_shots(incoming, board)?;
    Some(PastGame { board, fleet, is_guess: guess.is_some(), fired, incoming })
}

/// `None` unless every word is a different cell of `board`.
fn read_shots(text: &str, board: Board) -> Option<Shots> {
    let mut untried = board.cells();
    let mut shots = Shots::new();
    for word in text.split_whitespace() {
        let hit = word.strip_suffix('*');
        let cell = read_cell(hit.unwrap_or(word))?;
        if !untried.contains(cell) {
            return None;
        }
        untried.remove(cell);
        shots.push((cell, hit.is_some()));
    }
    Some(shots)
}

/// A full memory has ten thousand cells, so the spelling that we write skips the general reader.
fn read_cell(word: &str) -> Option<Cell> {
    let (letter, number) = match *word.as_bytes() {
        [letter @ b'A'..=b'Z', ones @ b'1'..=b'9'] => (letter, ones - b'0'),
        [letter @ b'A'..=b'Z', tens @ b'1'..=b'2', ones @ b'0'..=b'9'] => {
            (letter, 10 * (tens - b'0') + (ones - b'0'))
        }
        _ => return word.parse().ok(),
    };
    Cell::new(usize::from(letter - b'A'), usize::from(number - 1))
}
