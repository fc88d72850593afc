use alloc::vec::Vec;

use libm::expf;

use super::Placer;
use crate::dice::Dice;
use crate::placement::FillError;
use crate::strategy::alternatives::alternatives;
use crate::strategy::balance::Balance;
use crate::vocabulary::{Layout, Position, Rules};

/// The placer that no shooter can exploit much. It favours the edges and corners, and ships side by
/// side, just enough that they are as worth searching as the middle.
#[derive(Clone, Copy, Debug, Default)]
pub struct Balanced;

impl Placer for Balanced {
    fn place(&mut self, rules: &Rules, dice: &mut Dice) -> Result<Layout, FillError> {
        place_weighted(rules, dice, &Balance::FITTED, |_| 1.0)
    }
}

/// A layout in which each position has its weight in `balance`, times its `factor`.
///
/// It starts from a random fleet and draws each ship again given the others (Gibbs sampling), so
/// the fleet is legal at every step however tight it is.
pub(crate) fn place_weighted(
    rules: &Rules,
    dice: &mut Dice,
    balance: &Balance,
    factor: impl Fn(Position) -> f32,
) -> Result<Layout, FillError> {
    const SWEEPS: usize = 2;
    let board = rules.board();
    let ships = rules.ships().len();
    let kinds = balance.kinds.map(expf);
    let contact_factors = balance.contact_factors();

    let mut layout = Layout::random(rules, dice)?;
    let mut totals = Vec::new();
    for ship in (0..ships).cycle().take(SWEEPS * ships) {
        let mut total = 0.0;
        totals.clear();
        for (_, position, contacts) in alternatives(rules, layout.positions(), ship) {
            let alone = kinds[Balance::kind(board, position)] * factor(position);
            let weight = alone * contacts.factor(contact_factors);
            total += f64::from(weight);
            totals.push((total, position));
        }
        let roll = dice.fraction() * total;
        if let Some(&(_, position)) = totals.iter().find(|(total, _)| roll < *total) {
            layout.slots_mut()[ship] = position;
        }
    }
    Ok(layout)
}
