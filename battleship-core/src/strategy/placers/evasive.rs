use alloc::vec::Vec;

use super::Placer;
use super::ship_by_ship::place_ship_by_ship;
use crate::dice::Dice;
use crate::placement::FillError;
use crate::strategy::Debrief;
use crate::vocabulary::{Board, Layout, Position, Rules};

/// The placer that learns, over a match, where this opponent fires late, and hides there. In the
/// first game it knows nothing, and places as [`Uniform`](super::Uniform) does.
#[derive(Clone, Debug, Default)]
pub struct Evasive {
    /// The board on which `danger` was learned.
    pub(crate) board: Option<Board>,
    /// For each cell, the sum over past games of how early the opponent fired at it.
    pub(crate) danger: Vec<u64>,
}

impl Evasive {
    /// Each ship takes the safest of this many random positions. Always taking the very safest
    /// would be easy to learn in turn.
    const CANDIDATES: usize = 16;

    /// A placer that has met nobody yet.
    pub fn new() -> Self {
        Self::default()
    }
}

impl Placer for Evasive {
    fn place(&mut self, rules: &Rules, dice: &mut Dice) -> Result<Layout, FillError> {
        let board = rules.board();
        if self.board != Some(board) {
            return Layout::random(rules, dice);
        }
        let danger = |position: &Position| -> u64 {
            position.cells().map(|cell| self.danger[board.index(cell)]).sum()
        };
        place_ship_by_ship(rules, dice, |legal, dice| {
            (0..Self::CANDIDATES).filter_map(|_| dice.pick(legal).copied()).min_by_key(danger)
        })
    }

    fn game_over(&mut self, debrief: &Debrief<'_>) {
        let board = debrief.incoming().board();
        let shots = debrief.incoming().reports();
        if self.board != Some(board) {
            self.board = Some(board);
            self.danger.clear();
            self.danger.resize(board.area(), 0);
        }
        for (earliness, report) in (1..).zip(shots.iter().rev()) {
            self.danger[board.index(report.cell())] += earliness;
        }
    }

    fn new_match(&mut self) {
        self.board = None;
        self.danger.clear();
    }
}
