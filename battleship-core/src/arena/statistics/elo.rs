use alloc::vec;
use alloc::vec::Vec;
use core::f64::consts::LN_10;

use super::Estimate;
use crate::arena::PairTally;

/// Elo points for each unit of log-odds: 400 points are odds of ten to one.
const SCALE: f64 = 400.0 / LN_10;

/// Each side of a pairing is granted half a win, which keeps a clean sweep finite.
const GRANTED: f64 = 0.5;

/// The win rate that a lead of `points` predicts.
pub(super) fn expected_score(points: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-points / SCALE))
}

/// Side 0's lead, from the wins and the interval of its win rate.
pub(crate) fn elo_difference(wins: [u64; 2], rate: Estimate) -> Estimate {
    let lead = |won: f64, lost: f64| SCALE * (libm::log(won) - libm::log(lost));
    let [won, lost] = wins.map(|wins| wins as f64 + GRANTED);
    let slope = SCALE * (won + lost) * (won + lost) / (won * lost);
    Estimate {
        value: lead(won, lost),
        standard_error: slope * rate.standard_error,
        low: lead(rate.low, 1.0 - rate.low),
        high: lead(rate.high, 1.0 - rate.high),
    }
}

/// The ratings, averaging zero, under which the wins are likeliest (the Bradley-Terry model).
///
/// This is Newton's method: the usual fixed-point iteration crawls when some pairings are sweeps.
pub(crate) fn ratings(contenders: usize, pairs: &[PairTally]) -> Vec<f64> {
    const MOST_STEPS: usize = 500;
    let mut ratings = vec![0.0; contenders];
    for _ in 0..MOST_STEPS {
        let step = newton_step(&ratings, pairs);
        let longest = step.iter().fold(0.0, |longest, change| change.abs().max(longest));
        // Far from the answer the likelihood is nearly flat, and a whole step would overshoot.
        let damping = SCALE / longest.max(1.0);
        ratings.iter_mut().zip(step).for_each(|(rating, change)| *rating += damping * change);
        if longest < 1e-10 {
            break;
        }
    }
    let mean = ratings.iter().sum::<f64>() / contenders as f64;
    ratings.into_iter().map(|rating| rating - mean).collect()
}

/// The change to each rating, in log-odds.
fn newton_step(ratings: &[f64], pairs: &[PairTally]) -> Vec<f64> {
    // Only differences matter; starting from ones makes the changes sum to zero.
    let mut curvature = vec![vec![1.0; ratings.len()]; ratings.len()];
    let mut surprise = vec![0.0; ratings.len()];
    for pair in pairs {
        let ([a, b], [won, lost]) = (pair.pairing(), pair.wins().map(|wins| wins as f64 + GRANTED));
        let [p, q] = [1.0, -1.0].map(|sign| expected_score(sign * (ratings[a] - ratings[b])));
        for (one, other, sign) in [(a, b, 1.0), (b, a, -1.0)] {
            surprise[one] += sign * (won * q - lost * p);
            curvature[one][one] += (won + lost) * p * q;
            curvature[one][other] -= (won + lost) * p * q;
        }
    }
    solve(curvature, surprise)
}

/// Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
fn solve(mut matrix: Vec<Vec<f64>>, mut right: Vec<f64>) -> Vec<f64> {
    for pivot in 0..right.len() {
        let pivot_row = matrix[pivot].clone();
        for row in (0..right.len()).filter(|&row| row != pivot) {
            let factor = matrix[row][pivot] / pivot_row[pivot];
            matrix[row]
                .iter_mut()
                .zip(&pivot_row)
                .for_each(|(entry, above)| *entry -= factor * above);
            right[row] -= factor * right[pivot];
        }
    }
    right.iter().enumerate().map(|(row, value)| value / matrix[row][row]).collect()
}
