//! What an opponent might go by in choosing a ship's position: its shape, where their fleets have
//! been, and where we have fired.

use alloc::vec;
use alloc::vec::Vec;

use libm::{logf, sqrtf};

use crate::strategy::alternatives::Contacts;
use crate::strategy::balance::{Balance, gaps};
use crate::strategy::past_game::PastGame;
use crate::vocabulary::{Board, Position, Rules};

pub(super) const COUNT: usize = 28;

/// A number for each feature. Each is scaled so that a coefficient of 1 would be no surprise.
pub(super) type Vector = [f32; COUNT];

// Where each feature, or each group of them, starts in a `Vector`.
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
    features[SIDES] = contacts.sides.into();
    features[CORNERS] = contacts.corners.into();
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
        for (index, amount) in amounts {
            self.sums[index] += amount;
        }
    }

    /// The logarithm of each sum over their mean, with `unseen` added to both (additive smoothing).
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
        let board = self.board;
        let all = game.fired.len() as f32;
        let shots = (0_u16..).zip(&game.fired).map(|(before, &(cell, is_hit))| {
            let before = f32::from(before);
            let early = all - before;
            let miss = f32::from(!is_hit);
            let first = 1.0 / (before + 5.0);
            // The tables count how early a cell was tried, whether at all, whether in vain, and
            // whether among the very first. Then come how early lately, and in the last game how
            // early and whether at all.
            (board.index(cell), [early, 1.0, miss, first, early, early, 1.0])
        });
        for (index, table) in self.shots.iter_mut().enumerate() {
            table.add_game(shots.clone().map(|(cell, amounts)| (cell, amounts[index])));
        }
        let Some(fleet) = fleet else { return };
        let cells = |ship: &Position| ship.cells().map(move |cell| (board.index(cell), 1.0));
        for table in &mut self.fleets {
            table.add_game(fleet.iter().flat_map(cells));
        }
        for OfLength { positions, cells: own_cells, uses } in &mut self.lengths {
            let length = positions[0].length();
            let ships = fleet.iter().filter(|ship| ship.length() == length);
            own_cells.add_game(ships.clone().flat_map(cells));
            let used: Vec<usize> =
                ships.filter_map(|ship| positions.iter().position(|it| it == ship)).collect();
            for table in uses {
                table.add_game(used.iter().map(|&number| (number, 1.0)));
            }
        }
    }

    /// The features of each position of each length, as if it touched no other ship.
    pub(super) fn features(&self, balance: &Balance) -> Vec<Vec<Vector>> {
        let board = self.board;
        let [long, lately, last] = &self.fleets;
        let long = long.log_ratios(0.5);
        let lately = lately.log_ratios(0.3);
        let of_length = |ships: &OfLength| {
            let own = ships.cells.log_ratios(0.3);
            let [used_long, used_lately, used_last] = &ships.uses;
            let used_long = used_long.log_ratios(0.1);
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
                    0.5 * used_long[number],
                    used_lately.sums[number].min(1.0),
                    used_last.sums[number],
                ]);
                for (feature, table) in features[SHOTS..].iter_mut().zip(&self.shots) {
                    *feature = mean(&table.sums);
                }
                features
            };
            let mut all: Vec<Vector> =
                ships.positions.iter().enumerate().map(of_position).collect();
            // The last three features rank the positions by the first three tables of shots.
            for feature in SHOT_RANKS..COUNT {
                rank(&mut all, feature - SHOT_TABLES, feature);
            }
            for feature in SHOTS..SHOT_RANKS {
                standardize(&mut all, feature);
            }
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
    [
        f32::from(beside == 0),
        f32::from(at_end == 0),
        f32::from(beside == 1),
        f32::from(beside + at_end == 0),
        f32::from(position.is_across()),
        down,
        along,
        2.0 * (down * down + along * along),
    ]
}

/// Gives a feature a mean of 0 and a set deviation.
fn standardize(all: &mut [Vector], feature: usize) {
    let count = all.len() as f32;
    let mean = all.iter().map(|vector| vector[feature]).sum::<f32>() / count;
    let square = |vector: &Vector| (vector[feature] - mean) * (vector[feature] - mean);
    let deviation = sqrtf(all.iter().map(square).sum::<f32>() / count) + 1e-3;
    for vector in all {
        vector[feature] = DEVIATION * (vector[feature] - mean) / deviation;
    }
}

/// Sets `to` by the share of positions that have less of `from`. Taking the best of a few random
/// positions, as many bots do, is nearly linear in that.
fn rank(all: &mut [Vector], from: usize, to: usize) {
    let mut sorted: Vec<f32> = all.iter().map(|vector| vector[from]).collect();
    sorted.sort_unstable_by(f32::total_cmp);
    for vector in all {
        let below = sorted.partition_point(|&other| other < vector[from]);
        vector[to] = RANK_SPAN * below as f32 / sorted.len() as f32;
    }
}
