//! Optimal resampling (Fearnhead and Clifford, 2003): keeping only so many branches, without bias.
//! A branch whose priority reaches a threshold is always kept, and any other with a chance of its
//! priority over the threshold.

use crate::dice::Dice;

/// Branches of one particle that have the same priority.
pub(super) struct Branches {
    pub(super) particle: u32,
    /// Which of the round's places is taken, if one is.
    pub(super) place: Option<u16>,
    pub(super) count: u16,
    /// For each branch, a guess at the layouts that it leads to, on any scale.
    pub(super) priority: f64,
}

impl Branches {
    fn total(&self) -> f64 {
        f64::from(self.count) * self.priority
    }
}

/// The threshold that keeps nearly `most` branches. It is zero if all can be kept.
pub(super) fn threshold(all: &[Branches], most: usize) -> f64 {
    if all.iter().map(|branches| usize::from(branches.count)).sum::<usize>() <= most {
        return 0.0;
    }
    // Three steps of fixed-point iteration come close enough.
    let mut threshold = f64::INFINITY;
    for _ in 0..3 {
        let mut room = most as f64;
        let mut total_below = 0.0;
        for branches in all {
            if branches.priority >= threshold {
                room -= f64::from(branches.count);
            } else {
                total_below += branches.total();
            }
        }
        if room > 0.0 {
            threshold = (total_below / room).max(f64::MIN_POSITIVE);
        }
    }
    threshold
}

/// Calls `keep` for each branch that is kept, with its index among its equals and the number of
/// branches that it stands for. Those below `threshold` are chosen by systematic resampling.
pub(super) fn resample(
    all: &[Branches],
    threshold: f64,
    dice: &mut Dice,
    mut keep: impl FnMut(&Branches, usize, f64),
) {
    // Each particle keeps the whole part of this, and the fraction is carried to the next.
    let mut expected_kept = dice.fraction();
    for siblings in all.chunk_by(|a, b| a.particle == b.particle) {
        let mut total_below = 0.0;
        for branches in siblings {
            if branches.priority >= threshold {
                for index in 0..branches.count {
                    keep(branches, index.into(), 1.0);
                }
            } else {
                total_below += branches.total();
            }
        }
        if total_below > 0.0 {
            expected_kept += total_below / threshold;
        }
        let mut to_keep = expected_kept as usize;
        if to_keep == 0 {
            continue;
        }
        expected_kept -= to_keep as f64;
        // Each particle rolls its own offset, or those that are alike would keep the same branches.
        let spacing = total_below / to_keep as f64;
        let mut next = dice.fraction() * spacing;
        for branches in siblings.iter().filter(|branches| branches.priority < threshold) {
            while to_keep > 0 && next < branches.total() {
                let index = (next / branches.priority) as usize % usize::from(branches.count);
                keep(branches, index, threshold / branches.priority);
                next += spacing;
                to_keep -= 1;
            }
            next -= branches.total();
        }
    }
}
