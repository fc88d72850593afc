//! The tables of a bench.

use std::io::{self, Write};

use battleship_core::Scoring;
use battleship_core::arena::{BenchTally, Estimate, ShotTally, pairings};

use super::figures::{decimals, estimate_cells, write_forfeits};
use super::histogram;
use super::page::Page;
use super::table::Table;

pub fn write_tables(page: &Page<'_>, tally: &BenchTally, out: &mut dyn Write) -> io::Result<()> {
    let mut ranking: Vec<usize> = (0..tally.contenders().len()).collect();
    ranking.sort_by(|&one, &other| {
        mean(&tally.contenders()[one]).total_cmp(&mean(&tally.contenders()[other]))
    });
    let ranked =
        ranking.iter().map(|&player| (page.labels[player].clone(), &tally.contenders()[player]));

    writeln!(out, "{}\n", page.headline().join("\n"))?;
    write!(out, "{}", summary(page, tally, &ranking))?;
    write_forfeits(
        out,
        ranked.clone().map(|(label, shots)| (label, shots.fouls())),
        "a shot at every cell",
    )?;
    if page.shows_all_pairs || page.has_few_players() && ranking.len() > 1 {
        write!(out, "\n{}", comparisons(page, tally, &ranking))?;
    } else if !page.has_few_players() {
        writeln!(out, "\n--pairs compares every two players, and --svg draws their curves.")?;
    }
    let histograms =
        ranked.filter(|_| page.has_few_players()).map(|(label, shots)| (label, shots.histogram()));
    histogram::write(out, &histograms.collect::<Vec<_>>())
}

fn mean(shots: &ShotTally) -> f64 {
    shots.mean().map_or(0.0, Estimate::value)
}

fn summary(page: &Page<'_>, tally: &BenchTally, ranking: &[usize]) -> Table {
    let (rules, contenders) = (page.results.contest().rules(), tally.contenders());
    let is_leaderboard = page.has_names() || !page.has_few_players();
    let has_own_points = rules.scoring() != Some(Scoring::STANDARD);
    let errors = contenders.iter().filter_map(|shots| Some(shots.mean()?.standard_error()));
    let digits = errors.map(|error| decimals(error, 2)).max().unwrap_or(2);
    let cells = |estimate| estimate_cells(estimate, |value| format!("{value:.digits$}"));
    let percent = |share: f64| format!("{:.1}%", 100.0 * share);

    let row = |&player: &usize| {
        let (shots, mut row) = (&contenders[player], Vec::new());
        if is_leaderboard {
            let rank = 1 + contenders.iter().filter(|other| mean(other) < mean(shots)).count();
            row.push(("rank", rank.to_string()));
        }
        row.push(("player", page.labels[player].clone()));
        row.extend(["mean shots", "95% interval"].into_iter().zip(cells(shots.mean())));
        if rules.has_volleys() {
            row.extend(
                ["mean volleys", "95% interval"].into_iter().zip(cells(shots.mean_volleys())),
            );
        }
        for (heading, percentile) in [("median", 50), ("p95", 95), ("worst", 100)] {
            row.push((heading, shots.percentile(percentile).unwrap_or(0).to_string()));
        }
        row.push(("in 100 points", percent(shots.share_within_standard_points())));
        let own_share = shots.share_within_rules_points().filter(|_| has_own_points);
        row.extend(own_share.map(|share| ("in the rules' points", percent(share))));
        if is_leaderboard {
            row.push(("forfeits", shots.fouls().total().to_string()));
        }
        row.push((
            "time a game",
            page.results.seconds_per_game(player).map(duration).unwrap_or_default(),
        ));
        row
    };
    let rows: Vec<_> = ranking.iter().map(row).collect();
    let headings: Vec<_> = rows[0].iter().map(|&(heading, _)| heading).collect();
    let (names, figures) = headings.split_at(1 + usize::from(is_leaderboard));
    let mut table = Table::new(names, figures);
    for row in rows {
        table.push(row.into_iter().map(|(_, cell)| cell).collect());
    }
    table
}

/// Every two players, or among more than four only those next to each other in the ranking.
fn comparisons(page: &Page<'_>, tally: &BenchTally, ranking: &[usize]) -> Table {
    let mut table = Table::new(&["player", "against"], &["shots saved", "95% interval", "clear?"]);
    let shows_all = page.shows_all_pairs || ranking.len() <= 4;
    let shown = pairings(ranking.len()).filter(|&[high, low]| shows_all || low == high + 1);
    for [better, worse] in shown.map(|ranks| ranks.map(|rank| ranking[rank])) {
        let Some(saved) = tally.difference(worse, better) else { continue };
        let digits = decimals(saved.standard_error(), 2);
        let mut row = [better, worse].map(|player| page.labels[player].clone()).to_vec();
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
