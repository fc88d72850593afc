//! One habit, laid out on the board before any shot.

use alloc::vec::Vec;

use libm::{expf, log};

use crate::analysis::{even_clash, extent_products};
use crate::bitboard::{Axis, Bits, Plane};
use crate::clues::{Clues, Unresolved};
use crate::dice::Dice;
use crate::strategy::alternatives::Contacts;
use crate::strategy::opinion::Habit;
use crate::vocabulary::{Position, Rules};

/// Weights are bounded so that no position is ever ruled out, as the opponent may change.
const LEAST_WEIGHT: f32 = 1e-4;
const MOST_CONTACT: f32 = 10.0;

#[derive(Clone, Debug)]
pub(super) struct Prior {
    /// For each length from the shortest, the weight of each position that touches no ship, by its
    /// start: across, and down.
    pub(super) alone: Vec<[Plane; 2]>,
    /// The factors for touching another ship.
    pub(super) side: f32,
    pub(super) corner: f32,
    /// The factor for an untouched ship with hits on more than one side of it.
    pub(super) pocket: f32,
    /// What it adds to the chance that two ships clash, for each product of their extents.
    pub(super) crowding: f64,
    /// About the weight of all layouts.
    pub(super) whole: f64,
}

/// Every position of one length, with the sum of the weights up to it.
type Totals = Vec<(Position, f32)>;

impl Prior {
    /// A ship in a pocket between others is taken to be `pocket` times as likely as its contacts
    /// make it.
    pub(super) fn new<B: Bits>(clues: &Clues<B>, habit: &Habit, pocket: f32) -> Self {
        let rules = &clues.rules;
        let board = rules.board();
        let [side, corner] =
            [habit.side, habit.corner].map(|it| expf(it).clamp(0.01, MOST_CONTACT));
        let pocket = pocket * side * side;
        let mut prior = Self { alone: Vec::new(), side, corner, pocket, crowding: 0.0, whole: 1.0 };
        let mut lists = Vec::new();
        for (length, weights) in rules.distinct_lengths().zip(&habit.weights) {
            let mut planes = Axis::BOTH.map(|_| Plane::new(rules));
            let mut totals = Totals::with_capacity(weights.len());
            let mut total = 0.0;
            for (position, weight) in board.positions(length).zip(weights) {
                let weight = weight.max(LEAST_WEIGHT);
                let plane = &mut planes[usize::from(!position.is_across())];
                plane.cells_mut()[board.index(position.start())] = weight;
                total += weight;
                totals.push((position, total));
            }
            for _ in rules.ships().iter().filter(|ship| ship.length() == length) {
                prior.whole *= f64::from(total);
            }
            prior.alone.push(planes);
            lists.push(totals);
        }
        let all = clues.grid.all;
        let empty = Unresolved { unknown: all, loose_hits: B::EMPTY, afloat: rules.all_ships() };
        let products = extent_products(clues, empty);
        let ships = rules.ships().len();
        if ships > 1 && !habit.is_uniform {
            let pairs = ships * (ships - 1) / 2;
            let clash = -log(prior.mean_pair_factor(rules, &lists)) * pairs as f64;
            prior.crowding = clash / products - even_clash(all);
        }
        prior.whole *= libm::exp(-(even_clash(all) + prior.crowding) * products);
        prior
    }

    /// What two ships placed with no regard to each other keep of their weight, on average.
    fn mean_pair_factor(&self, rules: &Rules, lists: &[Totals]) -> f64 {
        const PAIRS: usize = 1_000;
        let of_length = |length| lists.iter().filter(move |list| list[0].0.length() == length);
        let ships: Vec<&Totals> =
            rules.ships().iter().flat_map(|it| of_length(it.length())).collect();
        let pairs = ships.len() * (ships.len() - 1) / 2;
        let fleets = PAIRS.div_ceil(pairs);
        let mut dice = Dice::new(0);
        let mut kept = 0.0;
        for _ in 0..fleets {
            let draw = |list: &&Totals| {
                let roll = dice.fraction() as f32 * list.len() as f32;
                let drawn = list.partition_point(|&(_, total)| total < roll);
                list[drawn.min(list.len() - 1)].0
            };
            let fleet: Vec<Position> = ships.iter().map(draw).collect();
            for (later, &one) in fleet.iter().enumerate() {
                for &other in &fleet[..later] {
                    kept += match Contacts::of(&[one, other], 0, one) {
                        Some(Contacts { sides: 0, corners: 0 }) => 1.0,
                        Some(Contacts { sides: 0, .. }) if rules.touching() => self.corner,
                        Some(_) if rules.touching() => self.side,
                        _ => 0.0,
                    };
                }
            }
        }
        f64::from(kept + 1.0) / (fleets * pairs + 1) as f64
    }
}
