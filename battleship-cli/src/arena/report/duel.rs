//! The tables of a duel.

use std::io::{self, Write};

use battleship_core::arena::{DuelTally, Sprt, Standing, Verdict};

use super::figures::{decimals, rank, ranked, signed, write_forfeits};
use super::learning;
use super::page::Page;
use super::table::{Row, Table};

pub fn write_tables(page: &Page<'_>, tally: &DuelTally, out: &mut dyn Write) -> io::Result<()> {
    let standings = ranked(tally);
    let shows_pairs = page.shows_pairs();
    writeln!(out, "{}", page.headline().join("\n"))?;
    // For two players without names, a leaderboard would only repeat the row of their pair.
    if standings.len() > 2 || page.has_names() {
        write!(out, "\n{}", leaderboard(page, &standings))?;
    }
    if shows_pairs {
        write!(out, "\n{}", pairs(page, tally))?;
    }
    let ranking: Vec<_> = standings.iter().map(|&(player, _)| player).collect();
    learning::write_wins(page, tally, &ranking, out)?;
    let fouls = standings.iter().map(|(player, standing)| (page.label(*player), &standing.fouls));
    write_forfeits(out, fouls, "a loss")?;
    match page.results.contest().sprt() {
        Some(sprt) if shows_pairs => write_verdicts(page, tally, sprt, out)?,
        Some(sprt) => {
            let decided = tally.pairs().iter().filter_map(|pair| sprt.verdict(pair)).count();
            let margin = sprt.margin();
            let pairs = tally.pairs().len();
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

pub fn leaderboard(page: &Page<'_>, standings: &[(usize, Standing)]) -> Table {
    let has_forfeits = standings.iter().any(|(_, standing)| standing.forfeit_wins > 0);
    let mut table = Table::default();
    for (player, standing) in standings {
        let mut row = Row::default();
        row.name("rank", rank(standing));
        row.name("player", page.label(*player));
        row.estimate("Elo rating", Some(standing.rating), signed);
        row.figure("wins", standing.wins);
        if has_forfeits {
            row.figure("by forfeit", standing.forfeit_wins);
        }
        row.figure("losses", standing.losses);
        row.figure("forfeits", standing.fouls.total());
        table.push(row);
    }
    table
}

fn pairs(page: &Page<'_>, tally: &DuelTally) -> Table {
    let pairs = tally.pairs();
    let errors = pairs.iter().filter_map(|pair| Some(100.0 * pair.win_rate()?.standard_error()));
    let digits = decimals(errors.fold(0.0, f64::max), 1);
    let mut table = Table::default();
    for pair in pairs {
        let [won, lost] = pair.wins();
        let mut row = Row::of_pair(pair.pairing().map(|player| page.label(player)));
        row.figure("won", won);
        row.figure("lost", lost);
        row.estimate("win rate", pair.win_rate(), |rate| format!("{:.digits$}%", 100.0 * rate));
        row.estimate("Elo lead", pair.elo(), |elo| format!("{elo:+.*}", digits - 1));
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
        let [one, other] = pair.pairing().map(|player| page.label(player));
        let verdict = match sprt.verdict(pair) {
            Some(Verdict::Stronger(0)) => format!("{one} is stronger than {other}"),
            Some(Verdict::Stronger(_)) => format!("{other} is stronger than {one}"),
            Some(Verdict::Even) => format!("{one} and {other} are even, within the margin"),
            None => format!("{one} against {other} is undecided; it takes more games"),
        };
        writeln!(out, "  {verdict}")?;
    }
    Ok(())
}
