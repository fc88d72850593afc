//! How the tables of a bench and of a duel write their figures.

use std::io::{self, Write};

use battleship_core::arena::{DuelTally, Fouls, Standing};

/// The players of a duel and their standings, from the first place down. Those who have
/// [no rank](rank) come last, and take no place from the others.
pub fn ranked(tally: &DuelTally) -> Vec<(usize, Standing)> {
    let mut standings: Vec<_> = tally.standings().into_iter().enumerate().collect();
    standings.sort_by_key(|(_, standing)| (!has_rank(standing), standing.rank));
    let ranks: Vec<_> =
        standings.iter().filter(|(_, it)| has_rank(it)).map(|(_, it)| it.rank).collect();
    for (_, standing) in &mut standings {
        standing.rank = 1 + ranks.partition_point(|&rank| rank < standing.rank);
    }
    standings
}

/// A player's rank, or a dash if it has not played, or has forfeited and never finished a game.
pub fn rank(standing: &Standing) -> String {
    if has_rank(standing) { standing.rank.to_string() } else { NO_RANK.into() }
}

pub const NO_RANK: &str = "-";

fn has_rank(standing: &Standing) -> bool {
    let games = standing.wins + standing.losses;
    let forfeits = standing.fouls.total();
    let finished = games - forfeits - standing.forfeit_wins;
    finished > 0 || (games > 0 && forfeits == 0)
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
