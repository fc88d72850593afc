//! The tables of a bench.

use std::io::{self, Write};

use battleship_core::Scoring;
use battleship_core::arena::{BenchTally, Estimate, ShotTally, pairings};

use super::figures::{NO_RANK, decimals, write_forfeits};
use super::page::Page;
use super::table::{Row, Table};
use super::{histogram, learning};

pub const TIME_HEADING: &str = "time a game";

/// The players, from the fewest shots to the most.
pub fn ranking(tally: &BenchTally) -> Vec<usize> {
    let contenders = tally.contenders();
    let mut ranking: Vec<usize> = (0..contenders.len()).collect();
    ranking.sort_by(|&one, &other| mean(&contenders[one]).total_cmp(&mean(&contenders[other])));
    ranking
}

pub fn write_tables(page: &Page<'_>, tally: &BenchTally, out: &mut dyn Write) -> io::Result<()> {
    let contenders = tally.contenders();
    let ranking = ranking(tally);
    let ranked = ranking.iter().map(|&player| (page.label(player), &contenders[player]));

    writeln!(out, "{}\n", page.headline().join("\n"))?;
    write!(out, "{}", summary(page, tally, &ranking))?;
    learning::write_shots(page, tally, &ranking, out)?;
    let fouls = ranked.clone().map(|(label, shots)| (label, shots.fouls()));
    write_forfeits(out, fouls, "a shot at every cell")?;
    if ranking.len() > 1 && page.shows_pairs() {
        write!(out, "\n{}", comparisons(page, tally, &ranking))?;
    } else if !page.has_few_players() {
        writeln!(out, "\n--pairs compares every two players, and --svg draws their curves.")?;
    }
    if page.has_few_players() {
        let histograms: Vec<_> = ranked.map(|(label, shots)| (label, shots.histogram())).collect();
        histogram::write(out, &histograms)?;
    }
    Ok(())
}

/// The mean shots, or infinity for a player that has finished no game.
fn mean(shots: &ShotTally) -> f64 {
    let has_finished = shots.games() > shots.fouls().total();
    shots.mean().filter(|_| has_finished).map_or(f64::INFINITY, Estimate::value)
}

pub fn summary(page: &Page<'_>, tally: &BenchTally, ranking: &[usize]) -> Table {
    let rules = page.results.contest().rules();
    let contenders = tally.contenders();
    let is_leaderboard = page.has_names() || !page.has_few_players();
    let has_own_points = rules.scoring() != Some(Scoring::STANDARD);
    let errors = contenders.iter().filter_map(|shots| Some(shots.mean()?.standard_error()));
    let digits = errors.map(|error| decimals(error, 2)).max().unwrap_or(2);
    let show = |value: f64| format!("{value:.digits$}");
    let percent = |share: f64| format!("{:.1}%", 100.0 * share);

    let mut table = Table::default();
    for &player in ranking {
        let shots = &contenders[player];
        let mut row = Row::default();
        if is_leaderboard {
            let better = contenders.iter().filter(|other| mean(other) < mean(shots)).count();
            let has_rank = mean(shots).is_finite();
            row.name("rank", if has_rank { (better + 1).to_string() } else { NO_RANK.into() });
        }
        row.name("player", page.label(player));
        row.estimate("mean shots", shots.mean(), show);
        if rules.has_volleys() {
            row.estimate("mean volleys", shots.mean_volleys(), show);
        }
        for (heading, percentile) in [("median", 50), ("p95", 95), ("worst", 100)] {
            row.figure(heading, shots.percentile(percentile).unwrap_or(0));
        }
        row.figure("in 100 points", percent(shots.share_within_standard_points()));
        if has_own_points && let Some(share) = shots.share_within_rules_points() {
            row.figure("in the rules' points", percent(share));
        }
        if is_leaderboard {
            row.figure("forfeits", shots.fouls().total());
        }
        let time = page.results.seconds_per_game(player).map(duration);
        row.figure(TIME_HEADING, time.unwrap_or_default());
        table.push(row);
    }
    table
}

/// Every two players, or among more than four only those next to each other in the ranking.
fn comparisons(page: &Page<'_>, tally: &BenchTally, ranking: &[usize]) -> Table {
    let shows_all = page.shows_all_pairs || ranking.len() <= 4;
    let mut table = Table::default();
    for [high, low] in pairings(ranking.len()) {
        if !shows_all && low != high + 1 {
            continue;
        }
        let better = ranking[high];
        let worse = ranking[low];
        let Some(saved) = tally.difference(worse, better) else { continue };
        let digits = decimals(saved.standard_error(), 2);
        let mut row = Row::of_pair([page.label(better), page.label(worse)]);
        row.estimate("shots saved", Some(saved), |shots| format!("{shots:.digits$}"));
        row.figure("clear?", if saved.admits(0.0) { "no" } else { "yes" });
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
