//! How the tables of a bench and of a duel write their figures.

use std::io::{self, Write};

use battleship_core::arena::{DuelTally, Fouls, Standing};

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

/// A line for each of the `players` that forfeited, with the reasons.
pub fn write_forfeits<'a>(
    out: &mut dyn Write,
    players: impl Iterator<Item = (&'a str, &'a Fouls)>,
    consequence: &str,
) -> io::Result<()> {
    let offenders: Vec<_> = players.filter(|(_, fouls)| fouls.total() > 0).collect();
    if !offenders.is_empty() {
        writeln!(out, "\nForfeited games, each counted as {consequence}:")?;
    }
    for (label, fouls) in offenders {
        writeln!(out, "  {label}: {}", forfeit_reasons(fouls))?;
    }
    Ok(())
}

pub fn forfeit_reasons(fouls: &Fouls) -> String {
    let kinds: Vec<_> = fouls.by_kind().map(|(foul, count)| format!("{count} {foul}")).collect();
    kinds.join(", ")
}

/// The fewest decimals, from `fewest` to 4, that reach the first digit of the error.
pub fn decimals(standard_error: f64, fewest: usize) -> usize {
    if standard_error == 0.0 {
        return fewest;
    }
    let shows_error = |&digits: &usize| standard_error * 10_f64.powi(digits as i32) >= 1.0;
    (fewest..4).find(shows_error).unwrap_or(4)
}
