//! How far to lean away from the opponent's past search, or into it.
//!
//! Under the lean *s*, a position's weight falls with the power *s* of its hazard. Each game shows
//! how long a fleet would have lasted under every lean, whichever was played. So they are weighed
//! as in the Hedge algorithm, by the exponential of what they would have gained.

use alloc::vec;
use alloc::vec::Vec;
use core::array::from_fn;

use libm::{expf, roundf};

use super::hazards::Hazards;
use crate::strategy::balance::Balance;
use crate::strategy::past_game::Turns;
use crate::vocabulary::{Cell, Rules};

/// The leans that are tried are the whole numbers from `-LEAST` on.
const LEAST: usize = 7;
const LEANS: usize = 16;

/// A number for each lean.
pub(super) type ByLean = [f32; LEANS];

/// What is left of a game's gains after each later one.
const FADE: f32 = 0.9;

/// Games older than this weigh too little to count.
pub(super) const MOST_GAMES: usize = 24;

/// A fleet that outlasts the opponent's shots is credited with this many more.
const SHOTS_BEYOND: f32 = 8.0;

/// Any lean can be read, so each must first earn this many shots for its square, and this many for
/// its size.
const SQUARE_TOLL: f32 = 0.08;
const TOLL: f32 = 1.5;

/// The second toll falls by this for each shot that leaning has lately won, and rises for each lost.
/// So against one who knows the lean of every game, it stays near `balanced`.
const TOLL_PER_SHOT: f32 = 0.5;

/// The lean to play, given the [`gains`] of the latest games, from the oldest.
pub(super) fn choose(gains: &[ByLean]) -> f32 {
    let mut scores = [0.0; LEANS];
    let mut winnings = 0.0;
    for gains in gains {
        let played = roundf(mean_lean(&scores, winnings) + LEAST as f32) as usize;
        winnings = FADE * winnings + gains[played];
        scores = from_fn(|at| FADE * scores[at] + gains[at]);
    }
    mean_lean(&scores, winnings)
}

fn mean_lean(scores: &ByLean, winnings: f32) -> f32 {
    let leans: ByLean = from_fn(|at| at as f32 - LEAST as f32);
    let toll = (TOLL - TOLL_PER_SHOT * winnings).max(0.0);
    let tolls = leans.map(|lean| SQUARE_TOLL * lean * lean + toll * lean.abs());
    let scores: ByLean = from_fn(|at| scores[at] - tolls[at]);
    let best = scores.into_iter().fold(f32::MIN, f32::max);
    let weights = scores.map(|score| expf(score - best));
    let moment: f32 = leans.iter().zip(weights).map(|(lean, weight)| lean * weight).sum();
    moment / weights.iter().sum::<f32>()
}

/// How many more of the searches in `shots` a fleet would have lasted under each lean than under
/// none. `hazards` are from before that game. Ships are taken to lie with no regard to each other.
pub(super) fn gains(rules: &Rules, hazards: &Hazards, shots: &[(Cell, bool)]) -> ByLean {
    // After each shot: the chance that every ship has been found, and that a search is wasted.
    let mut all_found = vec![[1.0; LEANS]; shots.len()];
    let mut wasted = vec![[0.0; LEANS]; shots.len()];
    for length in rules.distinct_lengths() {
        let hidden = still_hidden(rules, hazards, shots, length);
        let margin = margin_share(rules, length);
        for _ in rules.ships().iter().filter(|ship| ship.length() == length) {
            for (turn, hidden) in hidden.iter().enumerate() {
                all_found[turn] = from_fn(|at| all_found[turn][at] * (1.0 - hidden[at]));
                wasted[turn] = from_fn(|at| wasted[turn][at] + margin * hidden[at]);
            }
        }
    }
    let last = all_found.last().unwrap_or(&[1.0; LEANS]);
    let mut lasted = last.map(|found| SHOTS_BEYOND * (1.0 - found));
    for turn in (0..shots.len()).filter(|&turn| shots[turn].1) {
        lasted = from_fn(|at| lasted[at] + 1.0 - all_found[turn][at] + wasted[turn][at]);
    }
    lasted.map(|shots| shots - lasted[LEAST])
}

/// The share of the untried cells that sinking a ship of `length` proves to be water. Until then, a
/// search there is a shot that an earlier sinking would have saved.
fn margin_share(rules: &Rules, length: usize) -> f32 {
    if rules.touching() {
        return 0.0;
    }
    // At a typical search, half of the board is left.
    let untried = rules.board().area() as f32 / 2.0;
    (2 * length + 6) as f32 / untried
}

/// After each of `shots`, the chance that no search has hit a ship of `length`. The shots that
/// followed up hits would have gone elsewhere, so they rule positions out but find nothing.
fn still_hidden(
    rules: &Rules,
    hazards: &Hazards,
    shots: &[(Cell, bool)],
    length: usize,
) -> Vec<ByLean> {
    let board = rules.board();
    let never = shots.len();
    let turns = Turns::new(board, shots.iter().map(|&(cell, _)| cell));
    // The weight of the positions that each shot was the first to meet.
    let mut met = vec![[0.0; LEANS]; never + 1];
    let kinds = Balance::FITTED.kinds.map(expf);
    for position in board.positions(length) {
        let turn = turns.first_at(position);
        let weights = leant(kinds[Balance::kind(board, position)], hazards.of(position));
        met[turn] = from_fn(|at| met[turn][at] + weights[at]);
    }
    // The weight that was left before each shot. Summing from the end loses no precision.
    let mut left = met.clone();
    for turn in (0..never).rev() {
        left[turn] = from_fn(|at| met[turn][at] + left[turn + 1][at]);
    }
    let mut hidden = [1.0; LEANS];
    let after_shot = |(turn, &(_, is_search)): (usize, &(Cell, bool))| {
        if is_search && left[turn][LEAST] > 0.0 {
            hidden = from_fn(|at| hidden[at] * (left[turn + 1][at] / left[turn][at]));
        }
        hidden
    };
    shots.iter().enumerate().map(after_shot).collect()
}

/// `weight` times each lean's power of `hazard`.
fn leant(weight: f32, hazard: f32) -> ByLean {
    let mut weights = [weight; LEANS];
    for at in (0..LEAST).rev() {
        weights[at] = weights[at + 1] * hazard;
    }
    let safety = hazard.recip();
    for at in LEAST + 1..LEANS {
        weights[at] = weights[at - 1] * safety;
    }
    weights
}
