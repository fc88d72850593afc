use core::f64::consts::LN_10;

use super::Estimate;

/// Elo points for each unit of log-odds: 400 points are odds of ten to one.
pub(super) const SCALE: f64 = 400.0 / LN_10;

/// Each side of a pairing is granted half a win, which keeps a clean sweep finite.
pub(super) const GRANTED: f64 = 0.5;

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
