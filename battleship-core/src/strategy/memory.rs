use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::Debrief;
use crate::game::View;
use crate::text::Excerpt;
use crate::vocabulary::{Board, Cell, Layout};

/// The latest games against one opponent: all that [`Learner`](crate::strategy::Learner) and
/// [`Adaptive`](crate::strategy::Adaptive) know of them. It displays as one line of text, which
/// reads back.
///
/// It holds up to 128 games on a 10x10 board, and fewer on a larger one. When it is full, the older
/// half is dropped. It holds games and not conclusions, so it serves any later version.
///
/// ```
/// use battleship_core::strategy::{Bot, Memory};
/// use battleship_core::{Game, Player, Rules};
///
/// let mut expert: Bot = "expert".parse()?;
/// let mut game = Game::random(Rules::classic(), 7)?;
/// game.resign(Player::Two)?;
/// expert.learn_from(&game, Player::One);
/// let stored = expert.memory().ok_or("it doesn't learn")?.to_string();
///
/// let mut next_day: Bot = "expert".parse()?;
/// next_day.new_match(8);
/// next_day.recall(&stored.parse::<Memory>()?);
/// assert_eq!(next_day.memory().map(Memory::len), Some(1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Memory {
    games: Vec<PastGame>,
}

/// Cells in the order fired at, and whether each was a hit.
pub(crate) type Shots = Vec<(Cell, bool)>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PastGame {
    pub(crate) board: Board,
    /// The opponent's, if it was shown.
    pub(crate) fleet: Option<Layout>,
    pub(crate) fired: Shots,
    pub(crate) incoming: Shots,
}

impl Memory {
    const HEADER: &str = "memory 1";

    /// The most cells that the boards of its games have together.
    const MOST_CELLS: usize = 12_800;

    /// The memory of no games.
    pub fn new() -> Self {
        Self::default()
    }

    /// How many games it holds.
    pub fn len(&self) -> usize {
        self.games.len()
    }

    /// Whether it holds no game.
    pub fn is_empty(&self) -> bool {
        self.games.is_empty()
    }

    /// Adds a finished game.
    pub fn add(&mut self, debrief: &Debrief<'_>) {
        let board = debrief.view().board();
        let shots = |view: &View| {
            if view.board() != board {
                return Shots::new();
            }
            view.reports().iter().map(|report| (report.cell(), report.is_hit())).collect()
        };
        self.games.push(PastGame {
            board,
            fleet: debrief.opponent_layout().filter(|fleet| fits(fleet, board)).cloned(),
            fired: shots(debrief.view()),
            incoming: shots(debrief.incoming()),
        });
        if self.cells() > Self::MOST_CELLS {
            while self.cells() > Self::MOST_CELLS / 2 {
                self.games.remove(0);
            }
        }
    }

    /// The games, oldest first.
    pub(crate) fn games(&self) -> core::slice::Iter<'_, PastGame> {
        self.games.iter()
    }

    /// The room that its games take. A small board counts as 10x10, which bounds their number.
    fn cells(&self) -> usize {
        self.games.iter().map(|game| game.board.area().max(100)).sum()
    }
}

fn fits(fleet: &Layout, board: Board) -> bool {
    fleet.positions().iter().all(|position| board.contains(position.end()))
}

/// `memory 1`, and for each game `; BOARD / FLEET / SHOTS FIRED / SHOTS TAKEN`, with `*` on a hit.
impl fmt::Display for Memory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::HEADER)?;
        for game in &self.games {
            write!(f, "; {} /", game.board)?;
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
        Ok(())
    }
}

impl FromStr for Memory {
    type Err = MemoryError;

    fn from_str(text: &str) -> Result<Self, MemoryError> {
        let mut parts = text.split(';').map(str::trim);
        let header = parts.next().unwrap_or_default();
        let lowered = header.to_lowercase();
        match lowered.split_whitespace().take(3).collect::<Vec<_>>()[..] {
            ["memory", "1"] => {}
            ["memory", format] if let Ok(format @ 2..) = format.parse() => {
                return Err(MemoryError::NewerFormat(format));
            }
            _ => return Err(MemoryError::Header(header.into())),
        }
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
        Ok(memory)
    }
}

fn read_game(text: &str) -> Option<PastGame> {
    let parts: Vec<&str> = text.splitn(4, '/').map(str::trim).collect();
    let [board, fleet, fired, incoming] = parts[..] else { return None };
    let board: Board = board.parse().ok()?;
    let fleet = match fleet {
        "" => None,
        fleet => Some(fleet.parse().ok().filter(|fleet| fits(fleet, board))?),
    };
    let fired = read_shots(fired, board)?;
    let incoming = read_shots(incoming, board)?;
    Some(PastGame { board, fleet, fired, incoming })
}

/// `None` unless every word is a different cell of `board`.
fn read_shots(text: &str, board: Board) -> Option<Shots> {
    let mut untried = board.cells();
    let mut shots = Shots::new();
    for word in text.split_whitespace() {
        let cell = word.strip_suffix('*').unwrap_or(word).parse().ok()?;
        if !untried.contains(cell) {
            return None;
        }
        untried.remove(cell);
        shots.push((cell, word.ends_with('*')));
    }
    Some(shots)
}

/// Why a text is not a [`Memory`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MemoryError {
    /// It starts with this text, and not with the header.
    #[error("a memory starts with `memory 1`, not {0}")]
    Header(Excerpt),
    /// A game can't be read.
    #[error(
        "game {number} of the memory is not a board, a fleet on it and two lists of its cells: {text}"
    )]
    Game {
        /// Which, from 1.
        number: usize,
        /// What it says.
        text: Excerpt,
    },
    /// It has more games than fit. This many do.
    #[error("the memory is too long: its first {0} games fill it")]
    TooLong(usize),
    /// A later version wrote it, in this format.
    #[error("it is in memory format {0}, which needs a newer version of battleship")]
    NewerFormat(u32),
}
