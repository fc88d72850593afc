//! Ratings fitted to all the pairings of a duel at once: the Bradley-Terry model.

use alloc::vec;
use alloc::vec::Vec;

use super::elo::{GRANTED, SCALE, expected_score};
use super::estimate::{Estimate, critical_value};
use super::sums::Sums;

/// Two contenders, and the first one's wins.
type Pair = ([usize; 2], Sums);

type Matrix = Vec<Vec<f64>>;

/// The most wins, and losses, that a contender is granted in all, as in Agresti and Coull's rule.
const MOST_GRANTED: f64 = 2.0;

/// The wins granted to each side of a pairing. Half a win against every one of many opponents would
/// outweigh the few real losses of the best, and pull its rating far below the truth.
fn granted(contenders: usize) -> f64 {
    GRANTED.min(MOST_GRANTED / contenders.saturating_sub(1).max(1) as f64)
}

/// The ratings, averaging zero, under which the wins are likeliest.
///
/// This is Newton's method: the usual fixed-point iteration crawls when some pairings are sweeps.
pub(crate) fn ratings(contenders: usize, pairs: &[Pair]) -> Vec<f64> {
    const MOST_STEPS: usize = 500;
    let mut ratings = vec![0.0; contenders];
    for _ in 0..MOST_STEPS {
        if newton_step(&mut ratings, pairs, |_| granted(contenders)) < 1e-10 {
            break;
        }
    }
    let mean = ratings.iter().sum::<f64>() / contenders as f64;
    ratings.into_iter().map(|rating| rating - mean).collect()
}

/// The ratings, each with a 95% interval.
///
/// The granted wins pull a rating a little towards zero, so the interval is centred two Newton steps
/// nearer to the fit without them. Its width is the sandwich estimate, from the scatter of each
/// pairing's rounds, which holds whatever a match does to its games.
pub(crate) fn ratings_with_intervals(contenders: usize, pairs: &[Pair]) -> Vec<Estimate> {
    let ratings = ratings(contenders, pairs);

    // Between groups of which one never beat the other, only the grant keeps the gap finite.
    let beats = chains_of_wins(contenders, pairs);
    let granted = granted(contenders);
    let grant = |[a, b]: [usize; 2]| if beats[a][b] && beats[b][a] { 0.0 } else { granted };
    let mut centres = ratings.clone();
    for _ in 0..2 {
        newton_step(&mut centres, pairs, grant);
    }

    let variances: Vec<f64> = pairs.iter().map(|pair| variance_of_wins(pair, &centres)).collect();
    let unit_row = |row| (0..contenders).map(|column| f64::from(row == column)).collect();
    let identity = (0..contenders).map(unit_row).collect();
    let inverse = solve(derivatives(&centres, pairs, grant).curvature, identity);
    let estimate = |contender: usize| {
        let value = ratings[contender];
        let degrees_of_freedom = degrees_of_freedom(contender, pairs);
        if degrees_of_freedom == 0 {
            let standard_error = f64::INFINITY;
            return Estimate { value, standard_error, low: f64::NEG_INFINITY, high: f64::INFINITY };
        }
        let centre = centres[contender];
        let row = &inverse[contender];
        let effects = pairs.iter().map(|&([a, b], _)| SCALE * (row[a] - row[b]));
        let variance = effects.zip(&variances).map(|(effect, wins)| effect * effect * wins).sum();
        let standard_error = libm::sqrt(variance);
        let reach = critical_value(degrees_of_freedom) * standard_error;
        // Rounds that all came out alike can leave an error that is smaller than the pull.
        let low = (centre - reach).min(value - standard_error);
        let high = (centre + reach).max(value + standard_error);
        Estimate { value, standard_error, low, high }
    };
    (0..contenders).map(estimate).collect()
}

/// Those within a contender's pairings, or if none has two rounds, those between them. After a run
/// that was stopped, pairings may differ in their rounds.
fn degrees_of_freedom(contender: usize, pairs: &[Pair]) -> u64 {
    let own = pairs.iter().filter(|(pairing, _)| pairing.contains(&contender));
    let rounds = own.map(|(_, wins)| wins.rounds()).filter(|&rounds| rounds > 0);
    let within: u64 = rounds.clone().map(|rounds| rounds - 1).sum();
    within.max(rounds.count().saturating_sub(1) as u64)
}

/// The variance of a pairing's wins. A single round has no scatter of its own, so it is measured
/// against what the ratings predict.
fn variance_of_wins(&([a, b], wins): &Pair, ratings: &[f64]) -> f64 {
    let contenders = ratings.len() as f64;
    let rounds = wins.rounds() as f64;
    let (mean, allowance_for_fitting) = match wins.rounds() {
        0 => return 0.0,
        1 => (expected_score(ratings[a] - ratings[b]), contenders / (contenders - 2.0)),
        _ => (wins.total() as f64 / wins.games() as f64, rounds / (rounds - 1.0)),
    };
    // Rounds that all came out alike don't prove that every round would.
    wins.scatter(mean).max(1.0 / (contenders - 1.0)) * allowance_for_fitting
}

/// Whether each contender beat each other, or beat one who did, and so on: Warshall's algorithm.
fn chains_of_wins(contenders: usize, pairs: &[Pair]) -> Vec<Vec<bool>> {
    let mut beats = vec![vec![false; contenders]; contenders];
    for &([a, b], wins) in pairs {
        beats[a][b] = wins.total() > 0;
        beats[b][a] = (wins.total() as u64) < wins.games();
    }
    for middle in 0..contenders {
        let onward = beats[middle].clone();
        for row in beats.iter_mut().filter(|row| row[middle]) {
            for (beats, onward) in row.iter_mut().zip(&onward) {
                *beats |= onward;
            }
        }
    }
    beats
}

/// The derivatives of the log-likelihood by the ratings, in log-odds.
struct Derivatives {
    /// Each contender's wins beyond those expected.
    gradient: Vec<f64>,
    curvature: Matrix,
}

/// The derivatives at `ratings`, with `grant` wins added to both sides of a pairing.
fn derivatives(ratings: &[f64], pairs: &[Pair], grant: impl Fn([usize; 2]) -> f64) -> Derivatives {
    // Only differences matter; starting from ones makes the changes sum to zero.
    let mut curvature = vec![vec![1.0; ratings.len()]; ratings.len()];
    let mut gradient = vec![0.0; ratings.len()];
    for &([a, b], wins) in pairs {
        let granted = grant([a, b]);
        let won = wins.total() as f64 + granted;
        let lost = (wins.games() as i64 - wins.total()) as f64 + granted;
        let lead = ratings[a] - ratings[b];
        let p = expected_score(lead);
        let q = expected_score(-lead);
        for (one, other, sign) in [(a, b, 1.0), (b, a, -1.0)] {
            gradient[one] += sign * (won * q - lost * p);
            curvature[one][one] += (won + lost) * p * q;
            curvature[one][other] -= (won + lost) * p * q;
        }
    }
    Derivatives { gradient, curvature }
}

/// Takes one Newton step, and returns the longest change that it called for, in log-odds.
fn newton_step(ratings: &mut [f64], pairs: &[Pair], grant: impl Fn([usize; 2]) -> f64) -> f64 {
    let Derivatives { gradient, curvature } = derivatives(ratings, pairs, grant);
    let column = gradient.into_iter().map(|wins| vec![wins]).collect();
    let step = solve(curvature, column).concat();
    let longest = step.iter().fold(0.0, |longest, change| change.abs().max(longest));
    // Far from the answer the likelihood is nearly flat, and a whole step would overshoot.
    let damping = SCALE / longest.max(1.0);
    for (rating, change) in ratings.iter_mut().zip(step) {
        *rating += damping * change;
    }
    longest
}

/// Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
fn solve(mut matrix: Matrix, mut right: Matrix) -> Matrix {
    let subtract = |row: &mut [f64], factor: f64, other: &[f64]| {
        for (entry, other) in row.iter_mut().zip(other) {
            *entry -= factor * other;
        }
    };
    for pivot in 0..right.len() {
        let pivot_row = matrix[pivot].clone();
        let pivot_right = right[pivot].clone();
        for row in (0..right.len()).filter(|&row| row != pivot) {
            let factor = matrix[row][pivot] / pivot_row[pivot];
            subtract(&mut matrix[row], factor, &pivot_row);
            subtract(&mut right[row], factor, &pivot_right);
        }
    }
    for (row, values) in right.iter_mut().enumerate() {
        for value in values {
            *value /= matrix[row][row];
        }
    }
    right
}
