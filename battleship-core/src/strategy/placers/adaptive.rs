use alloc::vec;
use alloc::vec::Vec;

use super::Placer;
use super::balanced::place_weighted;
use crate::dice::Dice;
use crate::placement::FillError;
use crate::strategy::balance::Balance;
use crate::strategy::memory::PastGame;
use crate::strategy::{Debrief, Memory};
use crate::vocabulary::{Board, Cell, CellSet, Layout, Position, Rules};

/// What is left of a game's weight after each later one.
const FADE: f32 = 0.9;

/// Games older than this weigh too little to count.
const MOST_GAMES: usize = 40;

/// It starts as if it had seen this many searching shots at every cell.
const EVEN_SHOTS: f32 = 0.5;

/// A position's weight falls with this power of its hazard. A higher power costs `admiral` more
/// shots, but is easier for `learner` to predict.
const SHARPNESS: f32 = 2.5;

/// The placer that starts as [`Balanced`](super::Balanced), and over a match leans away from where
/// this opponent has been searching. It only leans, as a fleet that always took the safest water
/// would be found there.
#[derive(Clone, Debug, Default)]
pub struct Adaptive {
    memory: Memory,
}

impl Adaptive {
    /// A placer that has met nobody yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// For each cell, the chance that a searching shot goes there while it is untried, times the
    /// board's area.
    fn hazards(&self, board: Board) -> Vec<f32> {
        let mut cells = vec![Searches::default(); board.area()];
        let mut all_searches = 0.0;
        let mut weight = 1.0;
        let games = self.memory.games().rev().filter(|game| game.board == board);
        for game in games.take(MOST_GAMES) {
            let mut later = 0.0;
            for (cell, is_search) in searching_shots(game).into_iter().rev() {
                let search = if is_search { weight } else { 0.0 };
                let searches = &mut cells[board.index(cell)];
                searches.here += search;
                searches.after += later;
                later += search;
            }
            all_searches += later;
            weight *= FADE;
        }
        let area = board.area() as f32;
        let even = EVEN_SHOTS * area;
        let hazard =
            |cell: &Searches| (cell.here * area + even) / (all_searches - cell.after + even);
        cells.iter().map(hazard).collect()
    }
}

/// Weighted counts of the opponent's searching shots, for one cell.
#[derive(Clone, Copy, Default)]
struct Searches {
    /// Fired at the cell.
    here: f32,
    /// Fired after the cell had been tried.
    after: f32,
}

/// Each of the opponent's shots, and whether it was a search: one that is beside no earlier hit.
fn searching_shots(game: &PastGame) -> Vec<(Cell, bool)> {
    let mut beside_hits = CellSet::new();
    let mut shots = Vec::with_capacity(game.incoming.len());
    for &(cell, is_hit) in &game.incoming {
        shots.push((cell, !beside_hits.contains(cell)));
        if is_hit {
            for neighbor in game.board.neighbors(cell) {
                beside_hits.insert(neighbor);
            }
        }
    }
    shots
}

impl Placer for Adaptive {
    fn place(&mut self, rules: &Rules, dice: &mut Dice) -> Result<Layout, FillError> {
        let board = rules.board();
        let hazards = self.hazards(board);
        place_weighted(rules, dice, &Balance::FITTED, |position: Position| {
            let hazard: f32 = position.cells().map(|cell| hazards[board.index(cell)]).sum();
            libm::powf(hazard / position.length() as f32, -SHARPNESS)
        })
    }

    fn game_over(&mut self, debrief: &Debrief<'_>) {
        self.memory.add(debrief);
    }

    fn new_match(&mut self) {
        self.memory = Memory::new();
    }

    fn memory(&self) -> Option<&Memory> {
        Some(&self.memory)
    }

    fn recall(&mut self, memory: &Memory) {
        self.memory.clone_from(memory);
    }
}
