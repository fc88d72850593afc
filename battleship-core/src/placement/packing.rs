//! A bounded, complete search for fleets too tight to drop at random.
//!
//! The first free cell in reading order either starts a ship or is left as water, and only so
//! many cells can be spared as water. Where ships may not touch, each takes the cells to its right
//! and below it as well, on a board one larger each way, which makes that the same problem.

use alloc::vec::Vec;

use super::{Deployment, FillError};
use crate::dice::Dice;
use crate::vocabulary::{Board, Cell, Position, Positions, Rules, Ship};

/// The steps of the shortest run; a step tries one ship in one place. A bad early choice can waste
/// a whole run, so most runs are short. The long ones can prove that the fleet does not fit.
const SHORTEST_RUN: u32 = 500;

/// The runs' lengths follow the ruler sequence 1, 2, 1, 4, 1, 2, 1, 8, … to about a million steps.
const RUNS: u32 = 2048;

/// The steps that all runs may take together.
const BUDGET: u32 = 7_000_000;

/// How often each ship is offered a new place, to undo the search's drift to the top left.
const SHAKES: usize = 200;

pub(super) fn pack(
    start: &Deployment,
    rules: &Rules,
    dice: &mut Dice,
) -> Result<Deployment, FillError> {
    let mut search = Search::new(start, rules, dice);
    let spare = search.spare_cells().ok_or(FillError::Impossible)?;
    let mut budget = BUDGET;
    for run in 1..=RUNS {
        search.steps_left = budget.min(SHORTEST_RUN << run.trailing_zeros());
        budget -= search.steps_left;
        if search.extend(0, spare) {
            return Ok(search.finish(start));
        }
        if search.steps_left > 0 {
            return Err(FillError::Impossible);
        }
    }
    Err(FillError::GaveUp)
}

/// One way to use a free cell: a ship's length and orientation.
#[derive(Clone, Copy)]
struct Piece {
    length: usize,
    across: bool,
}

/// A rectangle of cells, as the rows that it spans and its bits in each.
#[derive(Clone, Copy)]
struct Block {
    top: usize,
    height: usize,
    columns: u64,
}

struct Search<'a> {
    rules: &'a Rules,
    dice: &'a mut Dice,
    /// A bit for each free cell. The rows below the board are empty, so nothing fits across them.
    free: [u64; 2 * Board::MAX_SIDE + 2],
    pieces: Vec<Piece>,
    wanted_by_length: [u8; Board::MAX_SIDE + 1],
    ships_wanted: usize,
    found: Vec<Position>,
    steps_left: u32,
}

impl<'a> Search<'a> {
    fn new(start: &Deployment, rules: &'a Rules, dice: &'a mut Dice) -> Self {
        let board = rules.board();
        let gap = rules.gap();
        let mut search = Self {
            rules,
            dice,
            free: [0; _],
            pieces: Vec::new(),
            wanted_by_length: [0; _],
            ships_wanted: start.unplaced(rules).count(),
            found: Vec::new(),
            steps_left: 0,
        };
        search.free[..board.height() + gap].fill((1 << (board.width() + gap)) - 1);
        for (_, position) in start.placed() {
            let piece = Piece { length: position.length(), across: position.is_across() };
            let block = search.block(position.start().row(), position.start().column(), piece);
            search.toggle(block);
        }
        for length in start.unplaced(rules).map(Ship::length) {
            if search.wanted_by_length[length] == 0 {
                search.pieces.push(Piece { length, across: true });
                if length > 1 {
                    search.pieces.push(Piece { length, across: false });
                }
            }
            search.wanted_by_length[length] += 1;
        }
        search.pieces.sort_by_key(|piece| core::cmp::Reverse(piece.length));
        search
    }

    /// How many free cells can be left as water. `None` if the ships need more than there are.
    fn spare_cells(&self) -> Option<usize> {
        let gap = self.rules.gap();
        let free: u32 = self.free.iter().map(|row| row.count_ones()).sum();
        let area = |(length, &ships): (usize, &u8)| usize::from(ships) * (length + gap) * (1 + gap);
        let needed = self.wanted_by_length.iter().enumerate().map(area).sum();
        (free as usize).checked_sub(needed)
    }

    fn block(&self, row: usize, column: usize, piece: Piece) -> Block {
        let long = piece.length + self.rules.gap();
        let short = 1 + self.rules.gap();
        let (width, height) = if piece.across { (long, short) } else { (short, long) };
        Block { top: row, height, columns: ((1 << width) - 1) << column }
    }

    fn is_free(&self, block: Block) -> bool {
        self.free[block.top..][..block.height]
            .iter()
            .all(|row| row & block.columns == block.columns)
    }

    fn toggle(&mut self, block: Block) {
        for row in &mut self.free[block.top..][..block.height] {
            *row ^= block.columns;
        }
    }

    /// Places the ships still wanted, from `row` down. On failure it leaves everything as it was.
    fn extend(&mut self, row: usize, spare: usize) -> bool {
        if self.ships_wanted == 0 {
            return true;
        }
        let Some(row) = (row..self.rules.board().height()).find(|&row| self.free[row] != 0) else {
            return false;
        };
        let column = self.free[row].trailing_zeros() as usize;
        // Mostly longest first, as short ships are the easier to fit in at the end.
        let first = if self.dice.below(4) == 0 { self.dice.below(self.pieces.len()) } else { 0 };
        for index in (first..self.pieces.len()).chain(0..first) {
            if self.steps_left == 0 {
                return false;
            }
            self.steps_left -= 1;
            if self.try_piece(row, column, self.pieces[index], spare) {
                return true;
            }
        }
        if spare == 0 {
            return false;
        }
        self.free[row] ^= 1 << column;
        let found = self.extend(row, spare - 1);
        self.free[row] ^= 1 << column;
        found
    }

    fn try_piece(&mut self, row: usize, column: usize, piece: Piece, spare: usize) -> bool {
        let block = self.block(row, column, piece);
        if self.wanted_by_length[piece.length] == 0 || !self.is_free(block) {
            return false;
        }
        self.toggle(block);
        self.wanted_by_length[piece.length] -= 1;
        self.ships_wanted -= 1;
        if self.extend(row, spare) {
            let reach = piece.length - 1;
            let end = if piece.across {
                Cell::at(row, column + reach)
            } else {
                Cell::at(row + reach, column)
            };
            self.found.push(Position::between(Cell::at(row, column), end));
            return true;
        }
        self.ships_wanted += 1;
        self.wanted_by_length[piece.length] += 1;
        self.toggle(block);
        false
    }

    /// Gives the positions found to the ships of their lengths, and then moves ships at random.
    fn finish(mut self, start: &Deployment) -> Deployment {
        let rules = self.rules;
        let mut ships: Vec<&Ship> = start.unplaced(rules).collect();
        self.dice.shuffle(&mut ships);
        ships.sort_by_key(|ship| ship.length());
        self.found.sort_by_key(|position| position.length());
        let mut fleet = start.clone();
        for (ship, &position) in ships.iter().zip(&self.found) {
            fleet.set(ship.id(), position);
        }
        for ship in ships.iter().cycle().take(SHAKES * ships.len()) {
            let positions = Positions::new(rules.board(), ship.length());
            let position = positions.get(self.dice.below(positions.count()));
            if fleet.neighbor(ship.id(), position, rules.gap()).is_none() {
                fleet.set(ship.id(), position);
            }
        }
        fleet
    }
}
