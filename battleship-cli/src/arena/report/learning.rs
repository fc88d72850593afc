//! Under `--match`, the tables of the first game of each match against the later ones.

use std::io::{self, Write};

use battleship_core::arena::{BenchTally, DuelTally, Estimate};

use super::page::Page;
use super::table::{Row, Table};

/// Writes the mean shots of the players in `ranking`.
pub fn write_shots(
    page: &Page<'_>,
    tally: &BenchTally,
    ranking: &[usize],
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut rows = Vec::new();
    for &player in ranking {
        let Some(means) = tally.contenders()[player].first_and_later() else { continue };
        let mut row = Row::default();
        row.name("player", page.label(player));
        rows.push(with_estimates(row, means, |shots| format!("{shots:.2}")));
    }
    write(out, "Mean shots", rows)
}

/// Writes the win rates of each pair, or among many those of each player in `ranking`.
pub fn write_wins(
    page: &Page<'_>,
    tally: &DuelTally,
    ranking: &[usize],
    out: &mut dyn Write,
) -> io::Result<()> {
    let pairs = tally.pairs().iter();
    let pairs = pairs.filter_map(|pair| Some((pair.pairing(), pair.first_and_later()?)));
    let mut rows = Vec::new();
    if page.shows_pairs() {
        for (pairing, rates) in pairs {
            let row = Row::of_pair(pairing.map(|player| page.label(player)));
            rows.push(with_estimates(row, rates, percent));
        }
        return write(out, "Win rates", rows);
    }
    let mut rates_of = vec![Vec::new(); ranking.len()];
    for ([one, other], rates) in pairs {
        rates_of[one].push(rates.map(Estimate::value));
        rates_of[other].push(rates.map(|rate| 1.0 - rate.value()));
    }
    for &player in ranking.iter().filter(|&&player| !rates_of[player].is_empty()) {
        let rates = &rates_of[player];
        let mean = |at: usize| rates.iter().map(|rate| rate[at]).sum::<f64>() / rates.len() as f64;
        let mut row = Row::default();
        row.name("player", page.label(player));
        row.figure("first game", percent(mean(0)));
        row.figure("later games", percent(mean(1)));
        rows.push(row);
    }
    write(out, "Win rates", rows)
}

fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

fn with_estimates(mut row: Row, [first, later]: [Estimate; 2], show: fn(f64) -> String) -> Row {
    row.estimate("first game", Some(first), show);
    row.estimate("later games", Some(later), show);
    row
}

fn write(out: &mut dyn Write, what: &str, rows: Vec<Row>) -> io::Result<()> {
    if rows.is_empty() {
        return Ok(());
    }
    let mut table = Table::default();
    for row in rows {
        table.push(row);
    }
    write!(out, "\n{what} in the first game of a match, and in the later ones:\n{table}")
}
