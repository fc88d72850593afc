//! The tables of a duel.

use std::io::{self, Write};

use battleship_core::arena::{Sprt, Verdict};

use super::figures::{decimals, estimate_cells, write_forfeits};
use super::table::Table;
use crate::arena::contest::duel::DuelContest;
use crate::arena::results::Results;

type DuelResults = Results<DuelContest>;

pub fn write_tables(results: &DuelResults, out: &mut dyn Write) -> io::Result<()> {
    let tally = &results.contest.tally;
    writeln!(out, "{}\n", results.setup.headline(tally.games(), "for each pair").join("\n"))?;
    write!(out, "{}", pairs(results))?;
    if results.setup.players.len() > 2 {
        write!(out, "\n{}", standings(results))?;
    }
    let offenders = tally.pairs().iter().flat_map(|pair| {
        let labels = pair.pairing().map(|player| results.label(player));
        [0, 1].map(|side| {
            (format!("{} against {}", labels[side], labels[1 - side]), &pair.fouls()[side])
        })
    });
    write_forfeits(out, offenders, "a loss")?;
    results.contest.sprt.map_or(Ok(()), |sprt| write_verdicts(results, sprt, out))
}

fn pairs(results: &DuelResults) -> Table {
    let mut table = Table::new(
        &["player", "against"],
        &["won", "lost", "win rate", "95% interval", "Elo lead", "95% interval"],
    );
    let pairs = results.contest.tally.pairs();
    let errors = pairs.iter().filter_map(|pair| Some(100.0 * pair.win_rate()?.standard_error()));
    let digits = decimals(errors.fold(0.0, f64::max), 1);
    for pair in pairs {
        let mut row = pair.pairing().map(|player| results.label(player)).to_vec();
        row.extend(pair.wins().map(|wins| wins.to_string()));
        row.extend(estimate_cells(pair.win_rate(), |rate| format!("{:.digits$}%", 100.0 * rate)));
        row.extend(estimate_cells(pair.elo(), |elo| format!("{elo:+.*}", digits - 1)));
        table.push(row);
    }
    table
}

fn standings(results: &DuelResults) -> Table {
    let mut ratings: Vec<_> = results.contest.tally.ratings().into_iter().enumerate().collect();
    ratings.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    let mut table = Table::new(&["player"], &["Elo"]);
    for (player, elo) in ratings {
        table.push(vec![results.label(player), format!("{elo:+.0}")]);
    }
    table
}

fn write_verdicts(results: &DuelResults, sprt: Sprt, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "\nSequential test, with a margin of {} Elo:", sprt.margin())?;
    for pair in results.contest.tally.pairs() {
        let labels = pair.pairing().map(|player| results.label(player));
        let [one, other] = &labels;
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
