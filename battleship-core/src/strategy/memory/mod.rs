mod error;
mod text;

use alloc::string::String;
use alloc::vec::Vec;

pub use error::MemoryError;

use super::Debrief;
use super::opinion::Opinion;
use super::past_game::PastGame;
use crate::vocabulary::Rules;

/// The latest games against one opponent: all that [`Learner`](crate::strategy::Learner) and
/// [`Adaptive`](crate::strategy::Adaptive) know of them. It displays as one line of text, which
/// reads back.
///
/// It holds up to 128 games on a 10x10 board, and fewer on a larger one. When it is full, the older
/// half is dropped. It holds games and not conclusions, so it serves any later version. From eight
/// games on it also caches what was learnt from them, which makes a restored bot ready much sooner
/// and changes none of its moves. Memories are equal if their games are.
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
#[derive(Clone, Debug, Default)]
pub struct Memory {
    games: Vec<PastGame>,
    /// From [`Opinion::cache`]. One that was read is not checked until it is used.
    cache: Option<String>,
}

impl Memory {
    /// The most cells that the boards of its games have together.
    const MOST_CELLS: usize = 12_800;

    /// Fewer games are learnt again so quickly that a cache is not worth its room.
    const WORTH_CACHING: usize = 8;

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

    /// Adds a finished game, and brings the cache up to date, which takes a millisecond or two. If
    /// the opponent's fleet is not shown, it keeps one that agrees with the shots at it.
    pub fn add(&mut self, debrief: &Debrief<'_>) {
        self.add_and_learn(debrief, &mut None);
    }

    /// As [`Self::add`], for a caller that keeps the `opinion` of these games between calls.
    pub(crate) fn add_and_learn(&mut self, debrief: &Debrief<'_>, opinion: &mut Option<Opinion>) {
        let rules = debrief.view().rules();
        if self.cache.is_some() {
            self.learn(rules, opinion);
        }
        let before = self.len();
        self.add_uncached(debrief);
        let has_dropped_games = self.len() <= before;
        if has_dropped_games {
            *opinion = None;
        }
        if self.len() >= Self::WORTH_CACHING {
            self.learn(rules, opinion);
        }
    }

    /// As [`Self::add`], for a caller that has no use for the cache.
    pub(crate) fn add_uncached(&mut self, debrief: &Debrief<'_>) {
        self.cache = None;
        self.games.push(PastGame::of(debrief));
        if self.cells() > Self::MOST_CELLS {
            while self.cells() > Self::MOST_CELLS / 2 {
                self.games.remove(0);
            }
        }
    }

    /// Brings `opinion`, which is of the first of these games, and the cache up to date.
    pub(crate) fn learn(&mut self, rules: &Rules, opinion: &mut Option<Opinion>) {
        opinion.take_if(|opinion| opinion.rules() != rules);
        let opinion = opinion.get_or_insert_with(|| {
            let cached = self.cache.as_ref().and_then(|it| Opinion::cached(rules, &self.games, it));
            cached.unwrap_or_else(|| Opinion::new(rules))
        });
        if opinion.games() < self.len() {
            for game in &self.games[opinion.games()..] {
                opinion.learn(game);
            }
            self.cache = (self.len() >= Self::WORTH_CACHING).then(|| opinion.cache(&self.games));
        }
    }

    /// A copy whose cache serves under `rules`.
    pub(crate) fn cached_for(&self, rules: &Rules) -> Self {
        let mut memory = self.clone();
        let serves = |cache: &String| Opinion::is_cache_of(rules, &self.games, cache);
        if self.len() >= Self::WORTH_CACHING && !self.cache.as_ref().is_some_and(serves) {
            memory.learn(rules, &mut None);
        }
        memory
    }

    /// The games, oldest first.
    pub(crate) fn games(&self) -> &[PastGame] {
        &self.games
    }

    /// The room that its games take. A small board counts as 10x10, which bounds their number.
    fn cells(&self) -> usize {
        self.games.iter().map(|game| game.board.area().max(100)).sum()
    }
}

impl PartialEq for Memory {
    fn eq(&self, other: &Self) -> bool {
        self.games == other.games
    }
}

impl Eq for Memory {}
