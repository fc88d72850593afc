//! Keeping only so many branches, without bias (Fearnhead and Clifford, 2003).

use crate::dice::Dice;

/// The branches of one particle that are equally promising.
pub(super) struct Branches {
    pub(super) particle: u32,
    /// Which of the round's places is taken, if one is.
    pub(super) place: Option<u16>,
    pub(super) count: u16,
    /// The promise of each.
    pub(super) promise: f64,
}

impl Branches {
    fn total(&self) -> f64 {
        f64::from(self.count) * self.promise
    }
}

/// The promise from which a branch is sure to be kept, so that nearly `most` are kept in all.
pub(super) fn sure_promise(all: &[Branches], most: usize) -> f64 {
    if all.iter().map(|it| usize::from(it.count)).sum::<usize>() <= most {
        return 0.0;
    }
    (0..3).fold(f64::INFINITY, |sure, _| {
        let (mut room, mut rest) = (most as f64, 0.0);
        for it in all {
            if it.promise >= sure { room -= f64::from(it.count) } else { rest += it.total() }
        }
        if room > 0.0 { (rest / room).max(f64::MIN_POSITIVE) } else { sure }
    })
}

/// Keeps each branch with a chance of its promise over `sure`. `keep` is shown it, its index among
/// its equals, and how many branches it stands for.
pub(super) fn thin(
    all: &[Branches],
    sure: f64,
    dice: &mut Dice,
    mut keep: impl FnMut(&Branches, usize, f64),
) {
    let mut owed = dice.fraction();
    for own in all.chunk_by(|a, b| a.particle == b.particle) {
        let mut doubtful = 0.0;
        for branches in own {
            if branches.promise >= sure {
                (0..branches.count).for_each(|index| keep(branches, index.into(), 1.0));
            } else {
                doubtful += branches.total();
            }
        }
        owed += if doubtful > 0.0 { doubtful / sure } else { 0.0 };
        let mut kept = owed as usize;
        if kept == 0 {
            continue;
        }
        owed -= kept as f64;
        // Evenly spaced from a fresh roll, or particles that are alike would all keep the same ones.
        let spacing = doubtful / kept as f64;
        let mut next = dice.fraction() * spacing;
        for branches in own.iter().filter(|it| it.promise < sure) {
            while kept > 0 && next < branches.total() {
                keep(
                    branches,
                    (next / branches.promise) as usize % usize::from(branches.count),
                    sure / branches.promise,
                );
                (next, kept) = (next + spacing, kept - 1);
            }
            next -= branches.total();
        }
    }
}
