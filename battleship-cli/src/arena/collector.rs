//! What happens to games once they are played: the tally, the CSV, progress and warnings.

use std::collections::HashSet;
use std::io::{self, IsTerminal};
use std::time::Duration;

use battleship_core::arena::{Contest, Forfeit, Foul, Outcome, Part, Results};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::names;
use super::rows::{RowWriter, Spool};
use crate::shared::output::remark;

const PROGRESS: &str = "{wide_bar} {human_pos}/{human_len} games, {eta} left";

/// One lineup's games of a batch.
pub struct Played {
    pub lineup: usize,
    pub part: Part,
    /// The first forfeit of each kind by each side.
    pub forfeits: Vec<(Outcome, Forfeit)>,
    pub time: Duration,
}

pub struct Collector<'a> {
    results: Results,
    labels: Vec<String>,
    rows: Option<RowWriter<'a>>,
    pub progress: ProgressBar,
    /// The players and kinds of forfeit that have been warned of.
    warned: HashSet<(usize, Foul)>,
}

impl<'a> Collector<'a> {
    pub fn new(contest: &'a Contest, csv: bool) -> anyhow::Result<Self> {
        // The bar hides itself unless standard error is a terminal; rows there would tear it.
        let progress = if csv && io::stdout().is_terminal() {
            ProgressBar::hidden()
        } else {
            let games = contest.games();
            ProgressBar::new((games.end - games.start) * contest.lineups() as u64)
                .with_style(ProgressStyle::with_template(PROGRESS)?)
                .with_finish(ProgressFinish::AndClear)
        };
        progress.tick();
        let mut results = Results::new(contest.clone());
        results.timing.seconds_playing = vec![0.0; contest.lineups()];
        let labels = names::labels(contest.entrants());
        let rows = if csv { Some(RowWriter::new(contest)?) } else { None };
        Ok(Self { results, labels, rows, progress, warned: HashSet::new() })
    }

    pub const fn prints_rows(&self) -> bool {
        self.rows.is_some()
    }

    pub fn is_complete(&self) -> bool {
        self.results.is_complete()
    }

    /// Counts the next batch.
    pub fn add(&mut self, mut batch: Vec<Played>, spool: Option<&Spool>) -> anyhow::Result<()> {
        batch.sort_by_key(|played| played.lineup);
        for played in &batch {
            self.warn_of_forfeits(played);
            self.results.timing.seconds_playing[played.lineup] += played.time.as_secs_f64();
        }
        let parts: Vec<_> = batch.into_iter().map(|played| played.part).collect();
        self.results.add(&parts)?;
        if let Some(rows) = &mut self.rows
            && let Some(spool) = spool
        {
            rows.print(spool)?;
        }
        Ok(())
    }

    /// Tells of each player's first forfeit of each kind, so that a broken bot is noticed at once.
    pub fn warn_of_forfeits(&mut self, played: &Played) {
        let contest = self.results.contest();
        for (outcome, forfeit) in &played.forfeits {
            let loser = contest.sides(played.lineup)[1 - outcome.winner()];
            let foul = forfeit.foul();
            let is_first = self.warned.insert((loser, foul));
            if is_first {
                let label = &self.labels[loser];
                let index = contest.index(played.lineup, outcome.index());
                let warning =
                    format!("{label} forfeits the game at index {index} ({foul}): {forfeit}");
                self.progress.suspend(|| remark(warning));
            }
        }
    }

    pub fn finish(self) -> Results {
        self.results
    }
}
