mod rollouts;
mod worlds;

use alloc::vec::Vec;

use rollouts::Rollouts;
use worlds::{MOST_SHIPS, Outline, World};

use super::{Admiral, Shooter};
use crate::analysis::{Layouts, Work};
use crate::bitboard::Bits;
use crate::clues::{Clues, Symmetry};
use crate::game::View;
use crate::vocabulary::Cell;

const MILLISECOND: Work = 100_000;

/// A list is searched if there is this much work for each layout, which tries about ten cells.
const WORK_FOR_A_LAYOUT: Work = 150;
/// The part of that which goes on making the list.
const WORK_TO_LIST: Work = 8;
/// This keeps a search to about 500 MB.
const MOST_LAYOUTS: Work = 10_000_000;

/// How many cells are tried at each level of [`Rollouts`]. The best go on to the next.
const CELLS_BY_LEVEL: [usize; 3] = [24, 4, 3];
/// On a short list more go on, up to this many cells times layouts.
const SHORT_LIST: usize = 1_200;

/// The strongest shooter against a fleet placed uniformly at random, and by far the slowest.
///
/// Once it can list the layouts that are left, it plays each of them out after each of several
/// shots, and fires the one that does best. Until then it plays as [`Admiral`] does. So it does in
/// volleys, on boards of over 128 cells, and against over 16 ships.
///
/// ```
/// use battleship_core::View;
/// use battleship_core::strategy::{Lookahead, Shooter};
///
/// let view = View::new("classic board=4x4 fleet=3,2".parse()?);
/// let cell = Lookahead::within(7, 50).shoot(&view);
/// assert!(cell.is_some_and(|cell| view.is_untried(cell)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Lookahead {
    admiral: Admiral,
    /// The admiral's, so that the games played out are those that it would play.
    symmetry: Symmetry,
    work: Work,
}

impl Lookahead {
    /// The budget of [`Self::new`].
    pub const DEFAULT_BUDGET: u32 = 1_000;

    /// A shooter ready for a game with `seed`, which takes up to about a second for a shot.
    pub fn new(seed: u64) -> Self {
        Self::within(seed, Self::DEFAULT_BUDGET)
    }

    /// As [`Self::new`], with up to about `budget` milliseconds' work for a shot. With more it
    /// searches sooner and further. The work is counted and not timed, so the shots are the same
    /// everywhere.
    pub fn within(seed: u64, budget: u32) -> Self {
        Self {
            admiral: Admiral::new(seed),
            symmetry: Symmetry::random(seed),
            work: Work::from(budget) * MILLISECOND,
        }
    }

    /// The cell that a search finds, where `admiral` would fire at `usual`, if it can search.
    fn search(&self, view: &View, usual: Cell) -> Option<Cell> {
        let rules = view.rules();
        let board = rules.board();
        let is_too_large = board.area() > u128::CAPACITY || rules.ships().len() > MOST_SHIPS;
        if is_too_large || rules.has_volleys() {
            return None;
        }
        let mut turned = View::new(rules.clone());
        for report in view.reports() {
            turned.record(report.moved_to(self.symmetry.apply(board, report.cell())));
        }
        let limit = (self.work / WORK_FOR_A_LAYOUT).min(MOST_LAYOUTS);
        let layouts = Layouts::up_to(&turned, limit as usize).ok()?;
        let work = self.work - layouts.len() as Work * WORK_TO_LIST;
        let clues = Clues::of(rules, turned.reports());
        let mut worlds = World::all(&clues, &layouts);
        let usual = board.index(self.symmetry.apply(board, usual));
        let best = best_cell(&clues, &mut worlds, usual, work)?;
        Some(self.symmetry.undo(board, board.cell(best)))
    }
}

impl Shooter for Lookahead {
    fn shoot(&mut self, view: &View) -> Option<Cell> {
        let usual = self.admiral.shoot(view)?;
        Some(self.search(view, usual).unwrap_or(usual))
    }

    fn volley(&mut self, view: &View, count: usize) -> Vec<Cell> {
        match count {
            1 => self.shoot(view).into_iter().collect(),
            _ => self.admiral.volley(view, count),
        }
    }

    fn new_game(&mut self, seed: u64) {
        self.admiral.new_game(seed);
        self.symmetry = Symmetry::random(seed);
    }
}

/// Ranks cells at one level after another. Each level starts with the best so far, which wins a
/// tie, so the work may run out at any point.
fn best_cell(clues: &Clues<u128>, worlds: &mut [World], usual: usize, work: Work) -> Option<usize> {
    let certain = Outline::of(worlds, clues.untried).certain;
    if !certain.is_empty() {
        return (certain & u128::bit(usual)).or_else(certain).first();
    }
    let mut rollouts = Rollouts::new(clues, worlds.len(), work);
    let mut cells = rollouts.candidates(clues, worlds, usual, CELLS_BY_LEVEL[0])?;
    for (level, width) in CELLS_BY_LEVEL.into_iter().enumerate() {
        cells.truncate(width.max(SHORT_LIST / worlds.len()));
        let mut ranked_misses = Vec::new();
        for tried in 0..cells.len() {
            let Some(misses) = rollouts.misses_from(clues, worlds, cells[tried], level) else {
                return cells.first().copied();
            };
            let rank = ranked_misses.partition_point(|&other| other <= misses);
            ranked_misses.insert(rank, misses);
            cells[rank..=tried].rotate_right(1);
        }
        // The next level costs several times as much, and half of one is worth little.
        if work - rollouts.work_left() > work / 8 {
            break;
        }
    }
    cells.first().copied()
}
