use alloc::boxed::Box;
use alloc::vec::Vec;

use super::{Clues, Symmetry};
use crate::bitboard::{Bits, Wide};
use crate::{Cell, Report, Rules, View};

/// A way to choose a shot from clues, on a board of any size.
pub(crate) trait Tactic {
    /// The index of an untried cell.
    fn choose<B: Bits>(&mut self, clues: &Clues<B>) -> Option<usize>;
}

/// Keeps clues in step with whichever view it is shown. It adds only the new reports when the view
/// has gone on from the last one, and starts again after an undo or in another game.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tracker {
    clues: Option<AnyClues>,
    seen: Vec<Report>,
    symmetry: Symmetry,
}

#[derive(Clone, Debug)]
enum AnyClues {
    Narrow(Box<Clues<u128>>),
    Wide(Box<Clues<Wide>>),
}

impl AnyClues {
    fn new(rules: &Rules) -> Self {
        if rules.board().area() <= u128::CAPACITY {
            Self::Narrow(Box::new(Clues::new(rules)))
        } else {
            Self::Wide(Box::new(Clues::new(rules)))
        }
    }

    fn rules(&self) -> &Rules {
        match self {
            Self::Narrow(clues) => &clues.rules,
            Self::Wide(clues) => &clues.rules,
        }
    }
}

impl Tracker {
    /// From now on, shows tactics the board through `symmetry`.
    pub(crate) fn turn_board(&mut self, symmetry: Symmetry) {
        self.symmetry = symmetry;
        self.seen.clear();
    }

    #[inline]
    pub(crate) fn shoot(&mut self, view: &View, tactic: &mut impl Tactic) -> Option<Cell> {
        if view.is_fleet_sunk() {
            return None;
        }
        if self.clues.take_if(|clues| clues.rules() != view.rules()).is_some()
            || !view.reports().starts_with(&self.seen)
        {
            self.seen.clear();
        }
        let (seen, symmetry) = (&mut self.seen, self.symmetry);
        let index = match self.clues.get_or_insert_with(|| AnyClues::new(view.rules())) {
            AnyClues::Narrow(clues) => tactic.choose(catch_up(clues, seen, view, symmetry)),
            AnyClues::Wide(clues) => tactic.choose(catch_up(clues, seen, view, symmetry)),
        };
        let board = view.rules().board();
        Some(symmetry.undo(board, board.cell(index?)))
    }
}

#[inline]
fn catch_up<'a, B: Bits>(
    clues: &'a mut Clues<B>,
    seen: &mut Vec<Report>,
    view: &View,
    symmetry: Symmetry,
) -> &'a Clues<B> {
    if seen.is_empty() {
        clues.clear();
    }
    for &report in &view.reports()[seen.len()..] {
        clues.add(Report::new(symmetry.apply(clues.grid.board, report.cell()), report.effect()));
        seen.push(report);
    }
    clues
}
