//! Shooters that work out where `adaptive` will hide, from what they have shown it.

use std::collections::HashMap;

use battleship_core::strategy::{Adaptive, Admiral, Balanced, Debrief, Placer, Shooter};
use battleship_core::{Cell, Dice, FillError, Position, Rules, Ship, View};

use crate::aim::{Weights, heaviest_cell};
use crate::trail::Trail;

/// The lean that [`Method::Formula`] counts on, which was fixed in version 0.1.1.
const FIXED_LEAN: f64 = 2.5;

/// An ambush is sprung at this lean, and lasts until the lean falls to the second.
const AMBUSH_LEANS: (f64, f64) = (3.5, 1.5);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Method {
    /// Takes it that a position's weight falls with a fixed power of its hazard.
    Formula,
    /// Finds that power from the fleets of a copy of `adaptive`.
    Copy,
    /// Loses games as `admiral` to draw the power up, and then reads it for as long as it stays up.
    Ambush,
}

pub struct Reader {
    rules: Rules,
    method: Method,
    /// How often `balanced` uses each position of each ship.
    balance: Vec<Weights>,
    trail: Trail,
    copy: Adaptive,
    bait: Admiral,
    /// The weights for this game, or `None` while it fires as the bait.
    weights: Option<Vec<Weights>>,
}

impl Reader {
    pub fn new(rules: &Rules, method: Method) -> Result<Self, FillError> {
        Ok(Self {
            rules: rules.clone(),
            method,
            balance: measure_balance(rules)?,
            trail: Trail::new(rules.board()),
            copy: Adaptive::new(),
            bait: Admiral::new(0),
            weights: None,
        })
    }

    fn weights_at(&self, lean: f64) -> Vec<Weights> {
        let leant = |&(position, weight): &(Position, f64)| {
            (position, weight * self.trail.hazard(position).powf(-lean))
        };
        self.balance.iter().map(|ship| ship.iter().map(leant).collect()).collect()
    }

    /// The lean under which ships lie in as much hazard as those of the copy do.
    fn lean_of_copy(&mut self, dice: &mut Dice) -> f64 {
        const FLEETS: u32 = 40;
        let mut seen = 0.0;
        for _ in 0..FLEETS {
            let layout = self.copy.place(&self.rules, dice).expect("`balanced` placed this fleet");
            let hazards = layout.positions().iter().map(|&ship| self.trail.hazard(ship).ln());
            seen += hazards.sum::<f64>() / f64::from(FLEETS);
        }
        let mut lean = 0.0;
        for step in [4.0, 2.0, 1.0, 0.5, 0.25, 0.125] {
            let expected: f64 = self.weights_at(lean).iter().map(|it| self.log_hazard(it)).sum();
            lean += if expected > seen { step } else { -step };
        }
        lean
    }

    /// The mean logarithm of a ship's hazard.
    fn log_hazard(&self, ship: &Weights) -> f64 {
        let total: f64 = ship.iter().map(|(_, weight)| weight).sum();
        ship.iter().map(|&(it, weight)| weight / total * self.trail.hazard(it).ln()).sum()
    }
}

impl Shooter for Reader {
    fn shoot(&mut self, view: &View) -> Option<Cell> {
        match &self.weights {
            Some(_) if view.is_fleet_sunk() => None,
            Some(weights) => heaviest_cell(view, weights),
            None => self.bait.shoot(view),
        }
    }

    fn new_game(&mut self, seed: u64) {
        self.bait.new_game(seed);
        let lean = match self.method {
            Method::Formula => FIXED_LEAN,
            Method::Copy | Method::Ambush => self.lean_of_copy(&mut Dice::new(seed)),
        };
        let least_lean = if self.weights.is_some() { AMBUSH_LEANS.1 } else { AMBUSH_LEANS.0 };
        let is_baiting = self.method == Method::Ambush && lean < least_lean;
        self.weights = (!is_baiting).then(|| self.weights_at(lean));
    }

    fn game_over(&mut self, debrief: &Debrief<'_>) {
        self.trail.add(debrief.view());
        self.copy.game_over(&Debrief::new(
            !debrief.won(),
            debrief.incoming(),
            debrief.view(),
            None,
        ));
    }

    fn new_match(&mut self) {
        self.trail = Trail::new(self.rules.board());
        self.copy.new_match();
        self.weights = None;
    }
}

/// Counts the positions in fleets of `balanced`. Those that lie alike to the edges are pooled.
fn measure_balance(rules: &Rules) -> Result<Vec<Weights>, FillError> {
    const FLEETS: usize = 3_000;
    let board = rules.board();
    let kind = |position: Position| {
        let rows = position.start().row().min(board.height() - 1 - position.end().row());
        let columns = position.start().column().min(board.width() - 1 - position.end().column());
        let gaps = if position.is_across() { [rows, columns] } else { [columns, rows] };
        (position.length(), gaps.map(|gap| gap.min(2)))
    };
    let mut uses = HashMap::new();
    let mut dice = Dice::new(0);
    for _ in 0..FLEETS {
        for &position in Balanced.place(rules, &mut dice)?.positions() {
            *uses.entry(kind(position)).or_insert(0.0) += 1.0;
        }
    }
    let of_ship = |ship: &Ship| {
        let positions = board.positions(ship.length());
        let weight = |position| {
            let alike = positions.clone().filter(|&other| kind(other) == kind(position)).count();
            uses.get(&kind(position)).unwrap_or(&0.5) / alike as f64
        };
        positions.clone().map(|position| (position, weight(position))).collect()
    };
    Ok(rules.ships().iter().map(of_ship).collect())
}
