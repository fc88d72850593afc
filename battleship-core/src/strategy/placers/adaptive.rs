use alloc::vec;
use alloc::vec::Vec;
use core::iter::successors;

use super::Placer;
use super::balanced::place_weighted;
use crate::dice::Dice;
use crate::placement::FillError;
use crate::strategy::balance::Balance;
use crate::strategy::{Debrief, Memory};
use crate::vocabulary::{Board, CellSet, Layout, Position, Rules};

/// What is left of a game's weight after each later one, and when that is too little to count.
const FADE: f32 = 0.9;
const MOST_GAMES: usize = 40;

/// It starts as if it had seen this many searching shots at every cell.
const EVEN_SHOTS: f32 = 0.5;

/// A position's weight falls with this power of its hazard. More costs `admiral` more, but lets
/// `learner` in.
const SHARPNESS: f32 = 2.5;

/// The placer that starts as [`Balanced`](crate::strategy::Balanced), and over a match leans away from where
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
        // For each cell: the searching shots at it, and those fired after it had been tried.
        let (mut cells, mut all) = (vec![(0.0, 0.0); board.area()], 0.0);
        let games = self.memory.games().rev().filter(|game| game.board == board);
        for (game, weight) in
            games.zip(successors(Some(1.0), |it| Some(it * FADE))).take(MOST_GAMES)
        {
            let mut beside_hits = CellSet::new();
            let searches = game.incoming.iter().map(|&(cell, is_hit)| {
                let is_search = !beside_hits.contains(cell);
                board.neighbors(cell).filter(|_| is_hit).for_each(|it| beside_hits.insert(it));
                (board.index(cell), if is_search { weight } else { 0.0 })
            });
            let mut later = 0.0;
            for (cell, search) in searches.collect::<Vec<_>>().into_iter().rev() {
                cells[cell] = (cells[cell].0 + search, cells[cell].1 + later);
                later += search;
            }
            all += later;
        }
        let area = board.area() as f32;
        let even = EVEN_SHOTS * area;
        cells.iter().map(|(shots, after)| (shots * area + even) / (all - after + even)).collect()
    }
}

impl Placer for Adaptive {
    fn place(&mut self, rules: &Rules, dice: &mut Dice) -> Result<Layout, FillError> {
        let (board, hazards) = (rules.board(), self.hazards(rules.board()));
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
