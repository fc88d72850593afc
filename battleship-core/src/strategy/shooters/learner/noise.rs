//! What each cell is worth to search is off by some share for a whole game, so that no layout can
//! count on the order of the search.

use core::ops::Range;

use crate::bitboard::Plane;
use crate::dice::Dice;
use crate::strategy::opinion::Opinion;

/// The greatest share, against an opponent who places with care.
const USUAL: f64 = 0.14;

/// The share against one whose ships keep lying where we fire late. Against others it costs shots.
const ALARMED: f64 = 0.45;

/// Between these, the [lateness](Opinion::lateness) raises the share from one to the other.
const ALARM: Range<f32> = 0.02..0.12;

/// A factor for each cell.
pub(super) fn draw(opinion: &Opinion, dice: &mut Dice) -> Plane {
    let usual = USUAL * (1.0 - opinion.trust_in_uniform());
    let alarm = (opinion.lateness() - ALARM.start) / (ALARM.end - ALARM.start);
    let spread = usual + f64::from(alarm.clamp(0.0, 1.0)) * (ALARMED - usual);
    let mut noise = Plane::new(opinion.rules());
    noise.cells_mut().fill_with(|| (1.0 + spread * (2.0 * dice.fraction() - 1.0)) as f32);
    noise
}
