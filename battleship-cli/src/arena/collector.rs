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
            ProgressBar::new(contest.index(0, contest.games().end - contest.games().start))
                .with_style(ProgressStyle::with_template(PROGRESS)?)
                .with_finish(ProgressFinish::AndClear)
        };
        progress.tick();
        let mut results = Results::new(contest.clone());
        results.timing.seconds_playing = vec![0.0; contest.lineups()];
        let (labels, rows) =
            (names::labels(contest.entrants()), csv.then(|| RowWriter::new(contest)));
        Ok(Self { results, labels, rows: rows.transpose()?, progress, warned: HashSet::new() })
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
        self.results.add(&batch.into_iter().map(|played| played.part).collect::<Vec<_>>())?;
        if let Some((rows, spool)) = self.rows.as_mut().zip(spool) {
            rows.print(spool)?;
        }
        Ok(())
    }

    /// Tells of each player's first forfeit of each kind, so that a broken bot is noticed at once.
    pub fn warn_of_forfeits(&mut self, played: &Played) {
        let contest = self.results.contest();
        for (outcome, forfeit) in &played.forfeits {
            let (loser, foul) =
                (contest.sides(played.lineup)[1 - outcome.winner()], forfeit.foul());
            if self.warned.insert((loser, foul)) {
                let (label, index) =
                    (&self.labels[loser], contest.index(played.lineup, outcome.index()));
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
