use alloc::vec::Vec;
use core::cmp::Reverse;

use crate::dice::Dice;
use crate::placement::{Deployment, FillError};
use crate::vocabulary::{Layout, Position, Rules, Ship};

/// Places the ships longest first, each where `choose` says among the positions still legal. If
/// that leaves a ship no room, the fleet is too tight to offer much choice, and is placed at random.
pub(super) fn place_ship_by_ship(
    rules: &Rules,
    dice: &mut Dice,
    mut choose: impl FnMut(&[Position], &mut Dice) -> Option<Position>,
) -> Result<Layout, FillError> {
    let mut ships: Vec<&Ship> = rules.ships().iter().collect();
    ships.sort_by_key(|ship| Reverse(ship.length()));
    let mut fleet = Deployment::EMPTY;
    let mut legal = Vec::new();
    for ship in ships {
        let is_free = |&at: &Position| fleet.neighbor(ship.id(), at, rules.gap()).is_none();
        legal.clear();
        legal.extend(rules.board().positions(ship.length()).filter(is_free));
        match choose(&legal, dice) {
            Some(position) => fleet.set(ship.id(), position),
            None => return Layout::random(rules, dice),
        }
    }
    Ok(fleet.into_layout(rules))
}
