//! The tables of a bench.

use std::io::{self, Write};

use battleship_core::arena::{Estimate, pairings};

use super::figures::{decimals, estimate_cells, write_forfeits};
use super::histogram;
use super::table::Table;
use crate::arena::contest::bench::BenchContest;
use crate::arena::results::Results;

type BenchResults = Results<BenchContest>;

pub fn write_tables(results: &BenchResults, out: &mut dyn Write) -> io::Result<()> {
    let tally = &results.contest.tally;
    let mean = |player: usize| tally.contenders()[player].mean().map_or(0.0, Estimate::value);
    let mut ranking: Vec<usize> = (0..tally.contenders().len()).collect();
    ranking.sort_by(|&one, &other| mean(one).total_cmp(&mean(other)));
    let ranked = ranking.iter().map(|&player| (results.label(player), &tally.contenders()[player]));

    writeln!(out, "{}\n", results.setup.headline(tally.games(), "each").join("\n"))?;
    write!(out, "{}", summary(results, &ranking))?;
    let fouls = ranked.clone().map(|(label, shots)| (label, shots.fouls()));
    write_forfeits(out, fouls, "a shot at every cell")?;
    if ranking.len() > 1 {
        write!(out, "\n{}", comparisons(results, &ranking))?;
    }
    histogram::write(
        out,
        &ranked.map(|(label, shots)| (label, shots.histogram())).collect::<Vec<_>>(),
    )
}

fn summary(results: &BenchResults, ranking: &[usize]) -> Table {
    let has_volleys = results.setup.rules.has_volleys();
    let mut figures = vec!["mean shots", "95% interval"];
    if has_volleys {
        figures.extend(["mean volleys", "95% interval"]);
    }
    figures.extend(["median", "p95", "worst", "in 100 points", "time a game"]);
    let mut table = Table::new(&["player"], &figures);
    let contenders = results.contest.tally.contenders();
    let errors = contenders.iter().filter_map(|shots| Some(shots.mean()?.standard_error()));
    let digits = errors.map(|error| decimals(error, 2)).max().unwrap_or(2);
    for &player in ranking {
        let shots = &contenders[player];
        let mut row = vec![results.label(player)];
        row.extend(estimate_cells(shots.mean(), |shots| format!("{shots:.digits$}")));
        if has_volleys {
            row.extend(estimate_cells(shots.mean_volleys(), |volleys| {
                format!("{volleys:.digits$}")
            }));
        }
        row.extend([50, 95, 100].map(|percent| shots.percentile(percent).unwrap_or(0).to_string()));
        row.push(format!("{:.1}%", 100.0 * shots.share_within_standard_points()));
        row.push(results.seconds_per_game(player).map(duration).unwrap_or_default());
        table.push(row);
    }
    table
}

/// Every two players, or among many only those next to each other in the ranking.
fn comparisons(results: &BenchResults, ranking: &[usize]) -> Table {
    let mut table = Table::new(&["player", "against"], &["shots saved", "95% interval", "clear?"]);
    let is_shown = |&[high, low]: &[usize; 2]| ranking.len() <= 4 || low == high + 1;
    let shown = pairings(ranking.len()).filter(is_shown);
    for [better, worse] in shown.map(|ranks| ranks.map(|rank| ranking[rank])) {
        let Some(saved) = results.contest.tally.difference(worse, better) else { continue };
        let digits = decimals(saved.standard_error(), 2);
        let mut row = vec![results.label(better), results.label(worse)];
        row.extend(estimate_cells(Some(saved), |shots| format!("{shots:.digits$}")));
        row.push(if saved.admits(0.0) { "no" } else { "yes" }.into());
        table.push(row);
    }
    table
}

fn duration(seconds: f64) -> String {
    match seconds {
        ..1e-3 => format!("{:.1} µs", seconds * 1e6),
        1e-3..1.0 => format!("{:.1} ms", seconds * 1e3),
        _ => format!("{seconds:.1} s"),
    }
}
