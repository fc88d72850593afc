//! What happens to games once they are played: the tally, the CSV, progress and warnings.

use std::collections::HashSet;
use std::io::{self, IsTerminal, Stdout};
use std::ops::Range;

use battleship_core::arena::{Foul, Outcome};
use indicatif::{ProgressBar, ProgressStyle};

use super::batch::Batch;
use super::contest::{Contest, GameIndex, Lineup};
use super::setup::Setup;
use crate::output::remark;

const PROGRESS: &str = "{wide_bar} {human_pos}/{human_len} games, {eta} left";

pub struct Collector<'a, C> {
    setup: &'a Setup,
    contest: C,
    lineups: Vec<Lineup>,
    /// The time spent playing each lineup.
    seconds: Vec<f64>,
    csv: Option<csv::Writer<Stdout>>,
    progress: ProgressBar,
    /// The players and kinds of forfeit that have been warned of.
    warned: HashSet<(usize, Foul)>,
}

impl<'a, C: Contest> Collector<'a, C> {
    /// A collector that expects so many `games` in each lineup.
    pub fn new(setup: &'a Setup, contest: C, games: u64, csv: bool) -> anyhow::Result<Self> {
        let lineups = contest.lineups();
        // The bar hides itself unless standard error is a terminal; rows there would tear it.
        let progress = if csv && io::stdout().is_terminal() {
            ProgressBar::hidden()
        } else {
            ProgressBar::new(games * lineups.len() as u64)
                .with_style(ProgressStyle::with_template(PROGRESS)?)
        };
        progress.tick();
        let mut csv = csv.then(|| csv::Writer::from_writer(io::stdout()));
        if let Some(csv) = &mut csv {
            csv.write_record(["index", "game"].iter().chain(&contest.csv_header()))
                .map_err(io_error)?;
        }
        let seconds = vec![0.0; lineups.len()];
        Ok(Self { setup, contest, lineups, seconds, csv, progress, warned: HashSet::new() })
    }

    pub fn is_settled(&self) -> bool {
        self.contest.is_settled()
    }

    /// Counts the next batch, or as much of it as settles the contest.
    pub fn add(&mut self, batch: &Batch) -> anyhow::Result<()> {
        let games = batch.lineups[0].outcomes.len();
        let mut counted = 0;
        while counted < games && !self.is_settled() {
            let part = counted..games.min(counted.saturating_add(self.games_to_next_stop()));
            let outcomes: Vec<_> =
                batch.lineups.iter().map(|lineup| &lineup.outcomes[part.clone()]).collect();
            self.contest.add(&outcomes)?;
            counted = part.end;
        }
        self.write_rows(batch, 0..counted)?;
        self.warn_of_forfeits(batch, counted);
        for (seconds, lineup) in self.seconds.iter_mut().zip(&batch.lineups) {
            *seconds += lineup.time.as_secs_f64() * counted as f64 / games as f64;
        }
        self.progress.inc((counted * self.lineups.len()) as u64);
        Ok(())
    }

    /// The contest, and the time spent playing each lineup.
    pub fn finish(self) -> (C, Vec<f64>) {
        self.progress.finish_and_clear();
        (self.contest, self.seconds)
    }

    fn games_to_next_stop(&self) -> usize {
        self.contest.rounds_between_stops().map_or(usize::MAX, |rounds| {
            let spacing = rounds * self.contest.schedule().round_length();
            (spacing - self.contest.games() % spacing) as usize
        })
    }

    fn index(&self, lineup: usize, outcome: Outcome) -> u64 {
        GameIndex { lineups: self.lineups.len() }.of(lineup, outcome.index())
    }

    fn write_rows(&mut self, batch: &Batch, games: Range<usize>) -> io::Result<()> {
        let Some(mut csv) = self.csv.take() else { return Ok(()) };
        for game in games {
            for (number, (lineup, played)) in self.lineups.iter().zip(&batch.lineups).enumerate() {
                let outcome = played.outcomes[game];
                let numbers = [self.index(number, outcome), outcome.index()].map(|n| n.to_string());
                let fields = self.contest.csv_fields(self.setup, lineup, outcome);
                csv.write_record(numbers.iter().chain(&fields)).map_err(io_error)?;
            }
        }
        self.csv.insert(csv).flush()
    }

    /// Tells of each player's first forfeit of each kind, so that a broken bot is noticed at once.
    fn warn_of_forfeits(&mut self, batch: &Batch, counted: usize) {
        for (number, played) in batch.lineups.iter().enumerate() {
            let end = played.outcomes[0].index() + counted as u64;
            for (outcome, forfeit) in played.forfeits.iter().filter(|(game, _)| game.index() < end)
            {
                let (player, foul) = (self.lineups[number][1 - outcome.winner()], forfeit.foul());
                if self.warned.insert((player, foul)) {
                    let (label, index) =
                        (&self.setup.players[player].label, self.index(number, *outcome));
                    let warning =
                        format!("{label} forfeits the game at index {index} ({foul}): {forfeit}");
                    self.progress.suspend(|| remark(warning));
                }
            }
        }
    }
}

/// Keeps the kind of an I/O error, by which a closed pipe is known.
fn io_error(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => io::Error::other(error),
    }
}
