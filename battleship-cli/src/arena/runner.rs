//! A bench or duel, from its setup to its printed results.

use std::sync::Mutex;
use std::time::Instant;

use anyhow::Context;
use battleship_core::arena::{Contest, Plan, Results, Task};

use super::args::RunArgs;
use super::checkpoint::CheckpointFile;
use super::collector::Collector;
use super::inputs::Inputs;
use super::names;
use super::players::Entry;
use super::records::{self, RecordFolder};
use super::report::{Format, Games, Sample};
use super::resume::{can_carry_on, refill};
use super::rows::RowWriter;
use super::signals::Signals;
use super::workers::Workers;
use crate::shared::output::{conclude, is_closed_pipe, remark};
use crate::shared::outside::Supervision;
use crate::shared::threads::lock;

/// What a run has before it has a contest, whose seed may come from the checkpoint.
pub struct Runner<'a> {
    args: &'a RunArgs,
    entries: &'a [Entry],
    inputs: Inputs,
    checkpoint: Option<CheckpointFile>,
    pub supervision: Supervision,
}

impl<'a> Runner<'a> {
    pub fn new(
        args: &'a RunArgs,
        entries: &'a [Entry],
        mut inputs: Inputs,
    ) -> anyhow::Result<Self> {
        let checkpoint = match &args.checkpoint {
            Some(path) => Some(CheckpointFile::open(path, &mut inputs)?),
            None => None,
        };
        Ok(Self { args, entries, inputs, checkpoint, supervision: args.bots.supervision() })
    }

    /// The seed asked for, or the checkpoint's, or a new one.
    pub fn seed(&self) -> u64 {
        let saved = self.checkpoint.as_ref().and_then(CheckpointFile::seed);
        self.args.seed.seed.or(saved).unwrap_or_else(|| self.args.seed.resolve())
    }

    /// Runs `contest` as the flags say, and prints its results.
    pub fn run(mut self, contest: Contest) -> anyhow::Result<()> {
        let args = self.args;
        let contest = &self.with_flags(contest)?;
        if let Some(index) = args.record {
            records::print(contest, self.entries, index, &self.supervision)?;
            self.warn_of_kills(contest);
            return Ok(());
        }
        let report = args.report.prepare(args.format(), &self.inputs)?;
        let resumed = match &mut self.checkpoint {
            Some(file) => file.resume(contest, args.bots.threads())?,
            None => None,
        };
        let mut folder = None;
        if let Some(path) = &args.records {
            let files = args.report.files();
            folder =
                Some(RecordFolder::open(path, contest, &self.inputs, &files, resumed.is_some())?);
        }
        // The other formats hold the seed themselves.
        if args.seed.seed.is_none() && args.format() == Format::Csv {
            remark(format_args!("seed {}", contest.seed()));
        }

        let signals = Signals::watch(&self.supervision.halt)?;
        let collector = self.start(contest, resumed, folder.as_ref())?;
        let sample = report.sample(contest);
        if let Some(sample) = &sample {
            let plan = &collector.plan;
            refill(sample, contest, plan, self.entries, &self.supervision, folder.as_ref())?;
        }
        let (results, played) = self.play(contest, collector, folder.as_ref(), sample.as_ref());
        self.warn_of_kills(contest);
        let is_interrupted = played.is_ok() && !results.is_complete();
        let ending = match played {
            Err(error) if is_closed_pipe(&error) || finished_games(&results) == 0 => Err(error),
            played => {
                let threads = args.bots.threads();
                let games = sample.map(|sample| Games { sample, threads, stop: &signals.had_any });
                let published = report.publish(&results, games);
                self.explain_early_end(&results);
                played.and(published)
            }
        };
        if is_interrupted || signals.had_ctrl_c() {
            conclude(ending);
            drop(self);
            signals.exit();
        }
        ending
    }

    fn with_flags(&self, mut contest: Contest) -> anyhow::Result<Contest> {
        if let Some(shard) = self.args.shard {
            contest = contest.with_shard(shard).context("--shard")?;
        }
        if self.outside_bots() > 0 {
            contest = contest.with_timeout(self.args.bots.timeout.as_secs_f64());
        }
        if self.args.hide_fleets {
            contest = contest.with_hidden_fleets();
        }
        Ok(contest)
    }

    fn outside_bots(&self) -> usize {
        self.entries.iter().filter(|entry| entry.program.is_some()).count()
    }

    /// Settles the plan, and saves it before any record is written.
    fn start<'b>(
        &mut self,
        contest: &'b Contest,
        resumed: Option<Plan>,
        folder: Option<&RecordFolder<'_>>,
    ) -> anyhow::Result<Collector<'b>> {
        let prints_rows = self.args.format() == Format::Csv;
        let mut spool = None;
        if let Some(file) = &self.checkpoint {
            file.clear_if_new();
            if prints_rows {
                spool = Some(file.spool(contest)?);
            }
        }
        let mut plan = match resumed {
            Some(plan) if can_carry_on(contest, &plan, spool.as_ref(), folder)? => plan,
            _ => Plan::new(contest.clone(), self.args.bots.threads()),
        };
        let restarts_bots = self.outside_bots() > Task::MAX_PLAYERS;
        if restarts_bots {
            plan = plan.with_slow_starts();
        }
        if let Some(file) = &mut self.checkpoint {
            file.save(file.news(&plan))?;
        }
        let rows = if prints_rows { Some(RowWriter::new(contest, spool)?) } else { None };
        Collector::new(contest, plan, rows, restarts_bots)
    }

    /// The results of what was finished, and the failure that ended the run, if one did.
    fn play(
        &mut self,
        contest: &Contest,
        collector: Collector<'_>,
        records: Option<&RecordFolder<'_>>,
        sample: Option<&Sample<'_>>,
    ) -> (Results, anyhow::Result<()>) {
        let start = Instant::now();
        let collector = &Mutex::new(collector);
        let supervision = &self.supervision;
        let workers =
            Workers { contest, entries: self.entries, supervision, records, sample, collector };
        let played = workers.play(self.args.bots.threads(), self.checkpoint.as_mut());
        let (mut results, printed) = lock(collector).finish();
        results.timing.seconds = start.elapsed().as_secs_f64();
        if let Some(folder) = records
            && results.is_complete()
        {
            folder.discard_from(results.next_game());
        }
        (results, played.and(printed.map_err(Into::into)))
    }

    fn explain_early_end(&self, results: &Results) {
        if results.is_complete() {
            return;
        }
        let finished = finished_games(results);
        let advice = match self.checkpoint {
            Some(_) => "the same command carries on",
            None => "with --checkpoint, a run can carry on",
        };
        remark(format_args!("interrupted: the results are of {finished} finished games; {advice}"));
    }

    fn warn_of_kills(&self, contest: &Contest) {
        for (entry, label) in self.entries.iter().zip(names::labels(contest.entrants())) {
            if entry.program.as_ref().is_some_and(|program| program.was_killed()) {
                remark(format_args!("{label} {}", self.args.bots.kill_warning()));
            }
        }
    }
}

fn finished_games(results: &Results) -> u64 {
    let all = results.partial().unwrap_or(results);
    (0..all.contest().lineups()).map(|lineup| all.games_of(lineup)).sum()
}
