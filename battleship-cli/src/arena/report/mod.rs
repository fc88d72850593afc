//! Printing the results of a run, for people and for programs.

mod bench;
mod chart_file;
mod cross_table;
mod curves;
mod duel;
mod figures;
mod histogram;
mod page;
mod svg;
mod table;

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::ensure;
use battleship_core::arena::{Results, Tally};

use super::inputs::Inputs;
use chart_file::ChartFile;
use page::Page;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Tables,
    Json,
    /// A row for each game, printed as it is played.
    Csv,
}

#[derive(clap::Args)]
pub struct ReportArgs {
    /// Print the results as JSON
    #[arg(long)]
    json: bool,

    /// Compare every two players in the tables, however many there are
    #[arg(long)]
    pairs: bool,

    /// Also draw a chart: of a bench, games finished against shots; of a duel, the cross-table
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

impl ReportArgs {
    pub const fn format(&self) -> Format {
        if self.json { Format::Json } else { Format::Tables }
    }

    /// The file that the chart goes to, unless it goes to standard output.
    pub fn chart_file(&self) -> Option<&Path> {
        self.svg.as_deref().filter(|path| *path != "-")
    }

    /// Checks now what could go wrong, so that a long run doesn't end in a typing mistake.
    pub fn prepare(&self, format: Format, inputs: &Inputs) -> anyhow::Result<Report> {
        let chart = match &self.svg {
            Some(path) => Some(ChartFile::prepare(path, inputs)?),
            None => None,
        };
        let report = Report { format, shows_all_pairs: self.pairs, chart };
        ensure!(
            format == Format::Tables || !report.is_only_chart(),
            "--svg - would mix the chart with the other output; name a file"
        );
        Ok(report)
    }
}

pub struct Report {
    format: Format,
    shows_all_pairs: bool,
    chart: Option<ChartFile>,
}

impl Report {
    pub fn publish(&self, results: &Results) -> anyhow::Result<()> {
        let page = Page::new(results, self.shows_all_pairs);
        // A failure to print is reported last, so that the chart is written all the same.
        let printed = if self.is_only_chart() { Ok(()) } else { self.print(&page) };
        if let Some(file) = &self.chart {
            let svg = match results.tally() {
                Tally::Bench(tally) => curves::Curves { page: &page, tally }.to_string(),
                Tally::Duel(tally) => cross_table::CrossTable { page: &page, tally }.to_string(),
            };
            file.write(&svg)?;
        }
        Ok(printed?)
    }

    fn is_only_chart(&self) -> bool {
        self.chart.as_ref().is_some_and(ChartFile::is_stdout)
    }

    fn print(&self, page: &Page<'_>) -> io::Result<()> {
        let mut out = BufWriter::new(anstream::stdout());
        match (self.format, page.results.tally()) {
            (Format::Csv, _) => {}
            // Not through `anstream`, which would take control characters out of the names.
            (Format::Json, _) => {
                writeln!(io::stdout(), "{}", serde_json::to_string(page.results)?)?;
            }
            _ if page.results.games() == 0 => writeln!(out, "No games to show.")?,
            (_, Tally::Bench(tally)) => bench::write_tables(page, tally, &mut out)?,
            (_, Tally::Duel(tally)) => duel::write_tables(page, tally, &mut out)?,
        }
        out.flush()
    }
}
