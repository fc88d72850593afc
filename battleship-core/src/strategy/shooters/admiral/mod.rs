mod search;
mod tuning;

use alloc::vec::Vec;

use super::density::Crossings;
use super::{first_best, highest};
use crate::analysis::Forecast;
use crate::bitboard::Bits;
use crate::clues::{Clues, Tactic, Tracker};
use crate::game::View;
use crate::strategy::shooters::Shooter;
use crate::vocabulary::Cell;

/// The strongest shooter.
///
/// A game lasts until the last ship is found, and large ships turn up on the way. So it searches
/// where that best corners the smallest ship, and follows up a hit in the order that wastes least
/// if a shot misses. Where the hits have too many explanations to list, it plays as
/// [`Density`](crate::Density) does.
#[derive(Clone, Debug)]
pub struct Admiral(Tracker<AdmiralTactic>);

impl Admiral {
    /// A shooter ready for a game with `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Tracker::turned(AdmiralTactic, seed))
    }
}

impl Shooter for Admiral {
    fn shoot(&mut self, view: &View) -> Option<Cell> {
        self.0.shoot(view)
    }

    fn new_game(&mut self, seed: u64) {
        self.0.turn_board(seed);
    }
}

#[derive(Clone, Debug)]
struct AdmiralTactic;

impl Tactic for AdmiralTactic {
    type Cache<B: Bits> = ();

    fn cache<B: Bits>(_: &Clues<B>) {}

    fn choose<B: Bits>(&mut self, clues: &Clues<B>, (): &mut ()) -> Option<usize> {
        Forecast::rough(clues)
            .and_then(|forecast| first_best(&scores(clues, &forecast)))
            .or_else(|| Crossings.choose(clues, &mut ()))
    }
}

/// How good a shot each cell is.
fn scores<B: Bits>(clues: &Clues<B>, forecast: &Forecast<B>) -> Vec<f64> {
    let (touched, untouched): (Vec<_>, Vec<_>) =
        forecast.positions.iter().copied().partition(|position| position.cells.meets(clues.hits));
    let mut follow_ups = Forecast::by_cell(clues, touched.iter());
    for weight in &mut follow_ups {
        *weight /= forecast.whole;
    }
    let likeliest = highest(&follow_ups);
    if likeliest > tuning::SURE_HIT {
        return follow_ups;
    }
    let search = search::values(clues, &untouched, forecast.whole);
    let best_search = highest(&search);
    if best_search == 0.0 {
        return follow_ups;
    }
    if likeliest < tuning::WORTH_FOLLOWING {
        return search;
    }
    // A hit has to be made some time, so only a miss costs, and less where the search would go.
    let best_refund = tuning::Tuning::of(&clues.rules).miss_refund;
    let score = |(&chance, &value): (&f64, &f64)| {
        let refund = best_refund * libm::pow(value / best_search, tuning::MISS_REFUND_POWER);
        if chance > 0.0 { chance + (1.0 - chance) * refund } else { 0.0 }
    };
    follow_ups.iter().zip(&search).map(score).collect()
}
