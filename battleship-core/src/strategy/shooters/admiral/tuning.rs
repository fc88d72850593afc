//! The admiral's weights. They were found by trial: each `classic` game of several million was
//! played with every weight nudged up or down and again with the opposite nudges, and the weights
//! moved towards the shorter games. The mean is flat near them, so they are rounded.

use libm::{exp, pow};

use crate::vocabulary::{Reveal, Rules};

/// The weights that depend on how much the rules reveal.
pub(super) struct Tuning {
    /// The part of a shot that a miss gives back, on the cell that is best to search.
    pub(super) miss_refund: f64,
    smallest_cover: f64,
    /// The bonus for the checkerboard with three ships at large, and its growth with each more.
    checkerboard: (f64, f64),
}

impl Tuning {
    pub(super) fn of(rules: &Rules) -> Self {
        if rules.reveal() == Reveal::Hit {
            // From `standard` games. Keeping closer to the checkerboard costs nothing on average
            // there, and cuts the long games, which are lost on points.
            Self { miss_refund: 0.7, smallest_cover: 2.0, checkerboard: (0.6, 0.2) }
        } else {
            Self { miss_refund: 0.47, smallest_cover: 1.3, checkerboard: (0.31, 0.375) }
        }
    }

    /// The worth of a cell's share in a cover, beside that of its plain chance.
    pub(super) fn cover(&self, rank: Rank) -> f64 {
        match rank {
            Rank::Smallest => self.smallest_cover,
            Rank::OneLonger => 0.42,
            Rank::Large => 0.0,
        }
    }

    /// How much more a chance is worth on the lattice for `length`, with `ships` at large.
    pub(super) fn lattice(&self, rank: Rank, length: usize, ships: f64) -> f64 {
        match (rank, length) {
            (_, 2) => self.checkerboard.0 * exp(self.checkerboard.1 * (ships.min(5.0) - 3.0)),
            (Rank::Smallest, _) => 0.09,
            (Rank::OneLonger, _) => 0.2,
            (Rank::Large, _) => 0.0,
        }
    }
}

/// Above this chance, a follow-up is fired without more thought.
pub(super) const SURE_HIT: f64 = 0.999;

/// Below this chance, no follow-up is better than searching.
pub(super) const WORTH_FOLLOWING: f64 = 0.15;

/// How [`Tuning::miss_refund`] falls off for a cell that is worse to search.
pub(super) const MISS_REFUND_POWER: f64 = 0.75;

/// Ships of a length count as at large if this many are untouched, on average.
pub(super) const AT_LARGE: f64 = 0.3;

/// What it costs that a ship found on a cell could lie either way.
pub(super) const CROSSING_COST: f64 = 0.46;

/// How strongly open water is avoided while one-cell ships are at large. Tuned on `russian`.
pub(super) const OPEN_WATER_POWER: f64 = 0.6;

/// How hard a cell draws the chance of a place, given its `share` of what a cell can have.
pub(super) fn pull(share: f64) -> f64 {
    let square = share * share;
    square * (0.6 + 0.4 * square)
}

/// How a ship's length compares with that of the smallest at large.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rank {
    Smallest,
    OneLonger,
    Large,
}

impl Rank {
    pub(super) fn of(length: usize, smallest: usize) -> Self {
        match length.saturating_sub(smallest) {
            0 => Self::Smallest,
            1 => Self::OneLonger,
            _ => Self::Large,
        }
    }

    /// How much finding a ship of `length` is worth, when it has `room` times the places of the
    /// smallest and `ships` are at large.
    pub(super) fn priority(self, length: usize, smallest: usize, room: f64, ships: f64) -> f64 {
        let size = pow(smallest as f64 / length as f64, 1.66 + 0.58 * (ships.min(5.0) - 3.0));
        size * pow(room, 0.75) * if self == Self::Large { 3.5 } else { 1.0 }
    }

    pub(super) fn cover_rounds(self) -> usize {
        if self == Self::Large { 0 } else { 4 }
    }
}
