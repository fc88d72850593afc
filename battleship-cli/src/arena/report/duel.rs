//! The tables of a duel.

use std::io::{self, Write};

use battleship_core::arena::{DuelTally, Sprt, Standing, Verdict};

use super::figures::{decimals, estimate_cells, ranked, signed, write_forfeits};
use super::page::Page;
use super::table::Table;

pub fn write_tables(page: &Page<'_>, tally: &DuelTally, out: &mut dyn Write) -> io::Result<()> {
    let (standings, shows_pairs) = (ranked(tally), page.shows_all_pairs || page.has_few_players());
    writeln!(out, "{}", page.headline().join("\n"))?;
    // Between two players, their pair says it all.
    if standings.len() > 2 || page.has_names() {
        write!(out, "\n{}", leaderboard(page, &standings))?;
    }
    if shows_pairs {
        write!(out, "\n{}", pairs(page, tally))?;
    }
    let offenders = standings.iter().map(|(player, it)| (page.labels[*player].clone(), &it.fouls));
    write_forfeits(out, offenders, "a loss")?;
    match page.results.contest().sprt() {
        Some(sprt) if shows_pairs => write_verdicts(page, tally, sprt, out)?,
        Some(sprt) => {
            let decided = tally.pairs().iter().filter_map(|pair| sprt.verdict(pair)).count();
            let (margin, pairs) = (sprt.margin(), tally.pairs().len());
            writeln!(
                out,
                "\nSequential test, with a margin of {margin} Elo: {decided} of {pairs} pairs decided."
            )?;
        }
        None => {}
    }
    if !shows_pairs {
        writeln!(out, "\n--pairs lists all {} pairs, and --svg draws them.", tally.pairs().len())?;
    }
    Ok(())
}

fn leaderboard(page: &Page<'_>, standings: &[(usize, Standing)]) -> Table {
    let mut table = Table::new(
        &["rank", "player"],
        &["Elo rating", "95% interval", "wins", "losses", "forfeits"],
    );
    for (player, standing) in standings {
        let mut row = vec![standing.rank.to_string(), page.labels[*player].clone()];
        row.extend(estimate_cells(Some(standing.rating), signed));
        row.extend([standing.wins, standing.losses, standing.fouls.total()].map(|n| n.to_string()));
        table.push(row);
    }
    table
}

fn pairs(page: &Page<'_>, tally: &DuelTally) -> Table {
    let mut table = Table::new(
        &["player", "against"],
        &["won", "lost", "win rate", "95% interval", "Elo lead", "95% interval"],
    );
    let pairs = tally.pairs();
    let errors = pairs.iter().filter_map(|pair| Some(100.0 * pair.win_rate()?.standard_error()));
    let digits = decimals(errors.fold(0.0, f64::max), 1);
    for pair in pairs {
        let mut row = pair.pairing().map(|player| page.labels[player].clone()).to_vec();
        row.extend(pair.wins().map(|wins| wins.to_string()));
        row.extend(estimate_cells(pair.win_rate(), |rate| format!("{:.digits$}%", 100.0 * rate)));
        row.extend(estimate_cells(pair.elo(), |elo| format!("{elo:+.*}", digits - 1)));
        table.push(row);
    }
    table
}

fn write_verdicts(
    page: &Page<'_>,
    tally: &DuelTally,
    sprt: Sprt,
    out: &mut dyn Write,
) -> io::Result<()> {
    writeln!(out, "\nSequential test, with a margin of {} Elo:", sprt.margin())?;
    for pair in tally.pairs() {
        let labels @ [one, other] = pair.pairing().map(|player| &page.labels[player]);
        match sprt.verdict(pair) {
            Some(Verdict::Stronger(side)) => {
                writeln!(out, "  {} is stronger than {}", labels[side], labels[1 - side])
            }
            Some(Verdict::Even) => writeln!(out, "  {one} and {other} are even, within the margin"),
            None => writeln!(out, "  {one} against {other} is undecided; it takes more games"),
        }?;
    }
    Ok(())
}
