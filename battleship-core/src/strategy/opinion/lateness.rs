//! Whether the opponent's ships lie where we fire late, as they do if the fleets are tried out on a
//! copy of us first.

use alloc::vec;

use libm::expf;

use crate::strategy::alternatives::alternatives;
use crate::strategy::balance::Balance;
use crate::strategy::past_game::{PastGame, Turns};
use crate::vocabulary::{Position, Rules};

/// For the average ship of `fleet`: how many times we should have found it by when we did, or by the
/// end, less the once that we did (its martingale residual). Against `balanced` the mean is zero.
pub(super) fn lateness(rules: &Rules, game: &PastGame, fleet: &[Position]) -> f32 {
    let board = rules.board();
    let balance = &Balance::FITTED;
    let kinds = balance.kinds.map(expf);
    let contact_factors = balance.contact_factors();
    let turns = Turns::new(board, game.fired.iter().map(|&(cell, _)| cell));
    let never = game.fired.len();
    let of_ship = |ship: usize| {
        // The weight of the other places for it that each shot was the first to meet.
        let mut met = vec![0.0; never + 1];
        for (_, position, contacts) in alternatives(rules, fleet, ship) {
            let weight = kinds[Balance::kind(board, position)] * contacts.factor(contact_factors);
            met[turns.first_at(position)] += weight;
        }
        let found = turns.first_at(fleet[ship]);
        let mut left: f32 = met[found + 1..].iter().sum();
        let mut expected = 0.0;
        for weight in met[..=found].iter().rev() {
            left += weight;
            expected += weight / left;
        }
        // For a ship that was never found, the sum has a last term of 1 too many.
        expected - 1.0
    };
    (0..fleet.len()).map(of_ship).sum::<f32>() / fleet.len() as f32
}
