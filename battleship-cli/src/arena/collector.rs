//! What the threads share: the plan, and what follows from it: the CSV, progress and warnings.

use std::collections::{BTreeMap, HashSet};
use std::io::{self, IsTerminal};
use std::mem;
use std::sync::Arc;
use std::time::Duration;

use battleship_core::arena::{Contest, Forfeit, Foul, Outcome, Plan, Results, Task};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::names;
use super::rows::RowWriter;
use super::spool::Spool;
use crate::shared::output::remark;

const PROGRESS: &str = "{wide_bar} {human_pos}/{human_len} games, {eta} left";

/// What a thread saw of some games of one lineup.
pub struct Played {
    pub lineup: usize,
    pub games: u64,
    /// The first forfeit of each kind by each side.
    pub forfeits: Vec<(Outcome, Forfeit)>,
    pub time: Duration,
}

pub struct Collector<'a> {
    pub plan: Plan,
    contest: &'a Contest,
    labels: Vec<String>,
    rows: Option<RowWriter<'a>>,
    progress: ProgressBar,
    /// Whether batches may take minutes, so that warnings should not wait for their end.
    warns_at_once: bool,
    /// The forfeits to warn of once they are in the results, by index, each with its loser.
    unwarned: BTreeMap<u64, (usize, Forfeit)>,
    /// The players and kinds of forfeit that have been warned of.
    warned: HashSet<(usize, Foul)>,
    given_up: HashSet<usize>,
}

impl<'a> Collector<'a> {
    pub fn new(
        contest: &'a Contest,
        plan: Plan,
        rows: Option<RowWriter<'a>>,
        warns_at_once: bool,
    ) -> anyhow::Result<Self> {
        // The bar hides itself unless standard error is a terminal; rows there would tear it.
        let progress = if rows.is_some() && io::stdout().is_terminal() {
            ProgressBar::hidden()
        } else {
            let games = contest.games();
            ProgressBar::new((games.end - games.start) * contest.lineups() as u64)
                .with_style(ProgressStyle::with_template(PROGRESS)?)
                .with_position(plan.finished_games())
                .with_finish(ProgressFinish::AndClear)
        };
        progress.reset_eta();
        progress.tick();
        Ok(Self {
            plan,
            contest,
            labels: names::labels(contest.entrants()),
            rows,
            progress,
            warns_at_once,
            unwarned: BTreeMap::new(),
            warned: HashSet::new(),
            given_up: HashSet::new(),
        })
    }

    /// Where the outcomes of `task` go, under `--csv`.
    pub fn spool_for(&mut self, task: &Task) -> Option<Arc<Spool>> {
        Some(self.rows.as_mut()?.spool_for(task.batch()))
    }

    /// Counts what has just been played of `task`.
    pub fn add(&mut self, task: &mut Task, played: Played) -> io::Result<()> {
        self.plan.count(task, played.time);
        self.progress.inc(played.games);
        let sides = self.contest.sides(played.lineup);
        for (outcome, forfeit) in played.forfeits {
            let loser = sides[1 - outcome.winner()];
            let index = self.contest.index(played.lineup, outcome.index());
            self.unwarned.insert(index, (loser, forfeit));
        }
        let end = self.plan.next_game();
        self.warn_of_forfeits(if self.warns_at_once { u64::MAX } else { end });
        for &player in sides {
            if self.plan.has_given_up_on(player) && self.given_up.insert(player) {
                self.warn_of_forfeits(u64::MAX);
                self.warn(
                    player,
                    "failed in all its first games, so it forfeits the rest unplayed",
                );
            }
        }
        self.print_rows(end)
    }

    /// Tells of each player's first forfeit of each kind in the games before `end`, so that a
    /// broken bot is noticed early.
    fn warn_of_forfeits(&mut self, end: u64) {
        let later = self.unwarned.split_off(&self.contest.index(0, end));
        for (index, (loser, forfeit)) in mem::replace(&mut self.unwarned, later) {
            let foul = forfeit.foul();
            if self.warned.insert((loser, foul)) {
                self.warn(
                    loser,
                    &format!("forfeits the game at index {index} ({foul}): {forfeit}"),
                );
            }
        }
    }

    fn warn(&self, player: usize, warning: &str) {
        self.progress.suspend(|| remark(format_args!("{} {warning}", self.labels[player])));
    }

    fn print_rows(&mut self, end: u64) -> io::Result<()> {
        match &mut self.rows {
            Some(rows) => rows.print_up_to(end),
            None => Ok(()),
        }
    }

    /// The results, and whether the last rows could be printed.
    pub fn finish(&mut self) -> (Results, io::Result<()>) {
        let results = self.plan.results();
        let end = if results.is_complete() { results.next_game() } else { u64::MAX };
        self.warn_of_forfeits(end);
        let printed = self.print_rows(end);
        self.progress.finish_and_clear();
        (results, printed)
    }
}
