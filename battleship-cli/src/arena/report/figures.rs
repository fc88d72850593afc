//! How the tables of a bench and of a duel write their figures.

use std::io::{self, Write};

use battleship_core::arena::{DuelTally, Estimate, Fouls, Standing};

/// The players of a duel and their standings, from the first place down.
pub fn ranked(tally: &DuelTally) -> Vec<(usize, Standing)> {
    let mut standings: Vec<_> = tally.standings().into_iter().enumerate().collect();
    standings.sort_by_key(|(_, standing)| standing.rank);
    standings
}

/// A rating in whole points, which is never `-0`.
pub fn signed(elo: f64) -> String {
    format!("{:+}", elo.round() as i64)
}

/// A line for each player that forfeited, with the reasons.
pub fn write_forfeits<'a>(
    out: &mut dyn Write,
    offenders: impl Iterator<Item = (String, &'a Fouls)>,
    consequence: &str,
) -> io::Result<()> {
    for (number, (who, fouls)) in offenders.filter(|(_, fouls)| fouls.total() > 0).enumerate() {
        if number == 0 {
            writeln!(out, "\nForfeited games, each counted as {consequence}:")?;
        }
        let kinds: Vec<_> =
            fouls.by_kind().map(|(foul, count)| format!("{count} {foul}")).collect();
        writeln!(out, "  {who}: {}", kinds.join(", "))?;
    }
    Ok(())
}

/// The cells for an estimate's value and its interval.
pub fn estimate_cells(estimate: Option<Estimate>, show: impl Fn(f64) -> String) -> [String; 2] {
    let Some(estimate) = estimate else { return Default::default() };
    let interval = match (estimate.low(), estimate.high()) {
        (f64::NEG_INFINITY, f64::INFINITY) => "unknown".into(),
        (f64::NEG_INFINITY, high) => format!("{} or less", show(high)),
        (low, f64::INFINITY) => format!("{} or more", show(low)),
        (low, high) => format!("{} to {}", show(low), show(high)),
    };
    [show(estimate.value()), interval]
}

/// The decimals that show an error to two figures or so, from `fewest` to 4.
pub fn decimals(standard_error: f64, fewest: usize) -> usize {
    (fewest..4)
        .find(|&digits| standard_error * 10_f64.powi(digits as i32) >= 1.0 || standard_error == 0.0)
        .unwrap_or(4)
}
