//! Printing the results of a run, for people and for programs.

mod bench;
mod chart;
mod chart_file;
mod duel;
mod figures;
mod format;
mod histogram;
mod table;

use std::io::{self, BufWriter, Write};

use chart::Chart;
pub use chart_file::ChartFile;
pub use format::Format;

use super::contest::Contest;
use super::contest::bench::BenchContest;
use super::contest::duel::DuelContest;
use super::results::Results;

/// Prints the results and draws `chart`, which takes their place if it goes to standard output.
pub fn publish_bench(
    results: &Results<BenchContest>,
    format: Format,
    chart: Option<ChartFile>,
) -> anyhow::Result<()> {
    let is_displaced = chart.as_ref().is_some_and(ChartFile::is_stdout);
    // Neither failure may cost the other its output.
    let printed = if is_displaced { Ok(()) } else { print(results, format, bench::write_tables) };
    chart.map_or(Ok(()), |file| file.write(&Chart(results).to_string()))?;
    Ok(printed?)
}

pub fn publish_duel(results: &Results<DuelContest>, format: Format) -> anyhow::Result<()> {
    Ok(print(results, format, duel::write_tables)?)
}

fn print<C: Contest>(
    results: &Results<C>,
    format: Format,
    write_tables: fn(&Results<C>, &mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = BufWriter::new(anstream::stdout());
    match format {
        Format::Tables if results.contest.games() == 0 => writeln!(out, "No games to show.")?,
        Format::Tables => write_tables(results, &mut out)?,
        // Past `anstream`, which would take control characters out of the names.
        Format::Json => writeln!(io::stdout(), "{}", results.to_json())?,
        Format::Csv => {}
    }
    out.flush()
}
