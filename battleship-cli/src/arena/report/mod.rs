//! Printing the results of a run, for people and for programs.

mod bench;
mod cross_table;
mod curves;
mod duel;
mod figures;
mod histogram;
mod html;
mod learning;
mod output_file;
mod page;
mod svg;
mod table;

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::ensure;
use battleship_core::arena::{Contest, Results, Tally};

pub use html::{Games, Sample};

use super::inputs::Inputs;
use html::{Reviews, VIEWER};
use output_file::OutputFile;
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

    /// Compare every two players in the tables, even among more than 8
    #[arg(long)]
    pairs: bool,

    /// Also draw a chart: of a bench, games finished against shots; of a duel, the cross-table;
    /// with - it is printed in place of the tables
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,

    /// Also write a page to publish: the leaderboard, the chart, and a review of each player;
    /// with - it is printed in place of the tables
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

impl ReportArgs {
    pub const fn format(&self) -> Format {
        if self.json { Format::Json } else { Format::Tables }
    }

    /// The files that the report goes to, each with its flag.
    pub fn files(&self) -> Vec<(&'static str, &Path)> {
        let named = [("--svg", self.svg.as_deref()), ("--html", self.html.as_deref())];
        let given = named.into_iter().filter_map(|(flag, path)| Some((flag, path?)));
        given.filter(|(_, path)| *path != "-").collect()
    }

    /// Checks now what could go wrong, so that a long run doesn't end in a typing mistake.
    pub fn prepare(&self, format: Format, inputs: &Inputs) -> anyhow::Result<Report> {
        let prepare = |flag, path: &Option<PathBuf>| {
            path.as_ref().map(|path| OutputFile::prepare(flag, path, inputs)).transpose()
        };
        let chart = prepare("--svg", &self.svg)?;
        let html = prepare("--html", &self.html)?;
        if let Some(html) = &html {
            ensure!(
                !chart.as_ref().is_some_and(|chart| chart.is_same_as(html)),
                "--svg and --html name the same file; choose another name"
            );
            ensure!(
                !html.path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(VIEWER)),
                "--html: {VIEWER} is the game's page, in which the links open; choose another name"
            );
        }
        let report = Report { format, shows_all_pairs: self.pairs, chart, html };
        if let Some(file) = report.file_on_stdout() {
            let flag = file.flag;
            ensure!(
                format == Format::Tables,
                "{flag} - would mix with the other output; name a file"
            );
        }
        Ok(report)
    }
}

pub struct Report {
    format: Format,
    shows_all_pairs: bool,
    chart: Option<OutputFile>,
    html: Option<OutputFile>,
}

impl Report {
    /// A place for the games that the report needs, if it needs any.
    pub fn sample<'a>(&self, contest: &'a Contest) -> Option<Sample<'a>> {
        self.html.as_ref().map(|_| Sample::new(contest))
    }

    /// Prints the results and writes the files. A failure of one doesn't stop the others.
    pub fn publish(&self, results: &Results, games: Option<Games<'_>>) -> anyhow::Result<()> {
        // People are shown every finished game, and the JSON has them under `partial`.
        let page = Page::new(results.partial().unwrap_or(results), self.shows_all_pairs);
        let printed =
            if self.file_on_stdout().is_some() { Ok(()) } else { self.print(results, &page) };
        let drawn = self.write_chart(&page);
        // The reviews take time, so they come when all else is safe.
        self.write_html(&page, games, results.is_complete())?;
        drawn?;
        Ok(printed?)
    }

    fn file_on_stdout(&self) -> Option<&OutputFile> {
        self.chart.iter().chain(&self.html).find(|file| file.is_stdout())
    }

    fn write_chart(&self, page: &Page<'_>) -> anyhow::Result<()> {
        let Some(file) = &self.chart else { return Ok(()) };
        file.write(&match page.results.tally() {
            Tally::Bench(tally) => curves::Curves { page, tally }.to_string(),
            Tally::Duel(tally) => cross_table::CrossTable { page, tally }.to_string(),
        })
    }

    fn write_html(
        &self,
        page: &Page<'_>,
        games: Option<Games<'_>>,
        is_complete: bool,
    ) -> anyhow::Result<()> {
        let Some(file) = &self.html else { return Ok(()) };
        let reviews = games.map(|games| Reviews::of(games, page.results)).transpose()?;
        file.write(&html::document(page, reviews.as_ref(), is_complete))
    }

    fn print(&self, results: &Results, page: &Page<'_>) -> io::Result<()> {
        let mut out = BufWriter::new(anstream::stdout());
        match (self.format, page.results.tally()) {
            (Format::Csv, _) => {}
            // Not through `anstream`, which would take control characters out of the names.
            (Format::Json, _) => {
                writeln!(io::stdout(), "{}", serde_json::to_string(results)?)?;
            }
            _ if page.most_games() == 0 => writeln!(out, "No games to show.")?,
            (_, Tally::Bench(tally)) => bench::write_tables(page, tally, &mut out)?,
            (_, Tally::Duel(tally)) => duel::write_tables(page, tally, &mut out)?,
        }
        out.flush()
    }
}
