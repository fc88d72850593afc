//! What an opponent might go by in choosing a ship's position: its shape, where their fleets have
//! been, and where we have fired.

use alloc::vec;
use alloc::vec::Vec;
use core::array::from_fn;

use libm::{logf, sqrtf};

use crate::strategy::alternatives::Contacts;
use crate::strategy::balance::{Balance, gaps};
use crate::strategy::memory::PastGame;
use crate::vocabulary::{Board, Position, Rules};

pub(super) const COUNT: usize = 28;

/// A number for each feature. Each is scaled so that a coefficient of 1 would be no surprise.
pub(super) type Vector = [f32; COUNT];

const BALANCED: usize = 0;
pub(super) const SIDES: usize = 1;
pub(super) const CORNERS: usize = 2;
const SHAPE: usize = 3;
const FLEETS: usize = 11;
const SHOTS: usize = 18;
const SHOT_RANKS: usize = SHOTS + SHOT_TABLES;

const SHOT_TABLES: usize = 7;

/// What is left of a game's weight after each later one, in the long run and lately.
const LONG: f32 = 0.97;
const LATELY: f32 = 0.7;

/// The scales of the features of our shots. They are small, as several say nearly the same.
const DEVIATION: f32 = 0.4;
const RANK_SPAN: f32 = 2.5;

/// The coefficients that give the weights of `balance`, with those of the positions to the power
/// `lean`.
pub(super) fn balanced(balance: &Balance, lean: f32) -> Vector {
    let mut coefficients = [0.0; COUNT];
    coefficients[..SHAPE].copy_from_slice(&[lean, balance.side, balance.corner]);
    coefficients
}

pub(super) fn with_contacts(mut features: Vector, contacts: Contacts) -> Vector {
    (features[SIDES], features[CORNERS]) = (contacts.sides.into(), contacts.corners.into());
    features
}

/// A sum for each cell or position, in which older games fade.
#[derive(Clone, Debug)]
struct Table {
    sums: Vec<f32>,
    fade: f32,
}

impl Table {
    fn new(size: usize, fade: f32) -> Self {
        Self { sums: vec![0.0; size], fade }
    }

    fn add_game(&mut self, amounts: impl Iterator<Item = (usize, f32)>) {
        for sum in &mut self.sums {
            *sum *= self.fade;
        }
        amounts.for_each(|(index, amount)| self.sums[index] += amount);
    }

    /// The logarithm of each sum, with `unseen` more, over their mean.
    fn log_ratios(&self, unseen: f32) -> Vec<f32> {
        let mean = self.sums.iter().sum::<f32>() / self.sums.len() as f32;
        self.sums.iter().map(|sum| logf((sum + unseen) / (mean + unseen))).collect()
    }
}

/// The games so far, summed up.
#[derive(Clone, Debug)]
pub(super) struct History {
    board: Board,
    /// The cells of their fleets: in the long run, lately, and last.
    fleets: [Table; 3],
    lengths: Vec<OfLength>,
    /// Our shots. See [`Self::add`].
    shots: [Table; SHOT_TABLES],
}

/// Their ships of one length.
#[derive(Clone, Debug)]
struct OfLength {
    positions: Vec<Position>,
    cells: Table,
    /// The use of each position: in the long run, lately, and last.
    uses: [Table; 3],
}

impl History {
    pub(super) fn new(rules: &Rules) -> Self {
        let board = rules.board();
        let cells = |fade| Table::new(board.area(), fade);
        let of_length = |length| {
            let positions: Vec<Position> = board.positions(length).collect();
            let uses = [LONG, LATELY, 0.0].map(|fade| Table::new(positions.len(), fade));
            OfLength { positions, cells: cells(LONG), uses }
        };
        Self {
            board,
            fleets: [LONG, LATELY, 0.0].map(cells),
            lengths: rules.distinct_lengths().map(of_length).collect(),
            shots: [1.0, 1.0, 1.0, 1.0, 0.85, 0.0, 0.0].map(cells),
        }
    }

    /// Takes in a game on this board, and its fleet if that has these ships.
    pub(super) fn add(&mut self, game: &PastGame, fleet: Option<&[Position]>) {
        let (board, all) = (self.board, game.fired.len() as f32);
        let shots = (0_u16..).zip(&game.fired).map(|(before, &(cell, is_hit))| {
            let (before, miss) = (f32::from(before), f32::from(!is_hit));
            // How early, whether at all, whether in vain, and whether among the very first.
            let (early, first) = (all - before, 1.0 / (before + 5.0));
            (board.index(cell), [early, 1.0, miss, first, early, early, 1.0])
        });
        for (index, table) in self.shots.iter_mut().enumerate() {
            table.add_game(shots.clone().map(|(cell, amounts)| (cell, amounts[index])));
        }
        let Some(fleet) = fleet else { return };
        let cells = |ship: &Position| ship.cells().map(move |cell| (board.index(cell), 1.0));
        self.fleets.iter_mut().for_each(|table| table.add_game(fleet.iter().flat_map(cells)));
        for OfLength { positions, cells: own_cells, uses } in &mut self.lengths {
            let used = positions.iter().enumerate().filter(|(_, it)| fleet.contains(it));
            own_cells.add_game(used.clone().flat_map(|(_, ship)| cells(ship)));
            for table in uses {
                table.add_game(used.clone().map(|(number, _)| (number, 1.0)));
            }
        }
    }

    /// The features of each position of each length, as if it touched no other ship.
    pub(super) fn features(&self, balance: &Balance) -> Vec<Vec<Vector>> {
        let board = self.board;
        let [long, lately, last] = &self.fleets;
        let (long, lately) = (long.log_ratios(0.5), lately.log_ratios(0.3));
        let of_length = |it: &OfLength| {
            let (own, uses) = (it.cells.log_ratios(0.3), it.uses[0].log_ratios(0.1));
            let of_position = |(number, &position): (usize, &Position)| {
                let mean = |table: &[f32]| {
                    let sum: f32 = position.cells().map(|cell| table[board.index(cell)]).sum();
                    sum / position.length() as f32
                };
                let mut features = [0.0; COUNT];
                features[BALANCED] = balance.log_weight(board, position);
                features[SHAPE..FLEETS].copy_from_slice(&shape(board, position));
                features[FLEETS..SHOTS].copy_from_slice(&[
                    mean(&long),
                    0.5 * mean(&lately),
                    mean(&last.sums),
                    0.5 * mean(&own),
                    0.5 * uses[number],
                    it.uses[1].sums[number].min(1.0),
                    it.uses[2].sums[number],
                ]);
                for (feature, table) in features[SHOTS..].iter_mut().zip(&self.shots) {
                    *feature = mean(&table.sums);
                }
                features
            };
            let mut all: Vec<Vector> = it.positions.iter().enumerate().map(of_position).collect();
            (SHOT_RANKS..COUNT).for_each(|to| rank(&mut all, to - SHOT_TABLES, to));
            (SHOTS..SHOT_RANKS).for_each(|feature| standardize(&mut all, feature));
            all
        };
        self.lengths.iter().map(of_length).collect()
    }
}

fn shape(board: Board, position: Position) -> [f32; FLEETS - SHAPE] {
    let (beside, at_end) = gaps(board, position);
    let (start, end) = (position.start(), position.end());
    // From -1 at the top or left to 1 at the bottom or right.
    let down = (start.row() + end.row() + 1) as f32 / board.height() as f32 - 1.0;
    let along = (start.column() + end.column() + 1) as f32 / board.width() as f32 - 1.0;
    let is = [beside == 0, at_end == 0, beside == 1, beside + at_end == 0, position.is_across()];
    let rest = [down, along, 2.0 * (down * down + along * along)];
    from_fn(|at| is.get(at).map_or_else(|| rest[at - is.len()], |&is| f32::from(is)))
}

/// Gives a feature a mean of 0 and a set deviation.
fn standardize(all: &mut [Vector], feature: usize) {
    let count = all.len() as f32;
    let mean = all.iter().map(|it| it[feature]).sum::<f32>() / count;
    let square = |it: &Vector| (it[feature] - mean) * (it[feature] - mean);
    let deviation = sqrtf(all.iter().map(square).sum::<f32>() / count) + 1e-3;
    for it in all {
        it[feature] = DEVIATION * (it[feature] - mean) / deviation;
    }
}

/// Sets `to` by the share of positions that have less of `from`. Taking the best of a few random
/// positions, as many bots do, is nearly linear in that.
fn rank(all: &mut [Vector], from: usize, to: usize) {
    let mut sorted: Vec<f32> = all.iter().map(|it| it[from]).collect();
    sorted.sort_unstable_by(f32::total_cmp);
    for it in all {
        it[to] = RANK_SPAN * sorted.partition_point(|&other| other < it[from]) as f32
            / sorted.len() as f32;
    }
}
