//! The threads of a run. Each takes a task from the plan whenever it is free.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::task::Poll;
use std::time::{Duration, Instant};
use std::{mem, thread};

use anyhow::Context;
use battleship_core::arena::{Bout, Contest, Forfeit, Outcome, Referee, Task};

use super::checkpoint::CheckpointFile;
use super::collector::{Collector, Played};
use super::players::{Entry, Pool};
use super::records::RecordFolder;
use super::report::Sample;
use super::spool::{self, Packed, ROWS_IN_MEMORY, Spool};
use crate::shared::outside::Supervision;
use crate::shared::threads::{join, lock};

const TIME_BETWEEN_SAVES: Duration = Duration::from_secs(1);

pub struct Workers<'a, 'b> {
    pub contest: &'a Contest,
    pub entries: &'a [Entry],
    pub supervision: &'a Supervision,
    pub records: Option<&'a RecordFolder<'a>>,
    pub sample: Option<&'a Sample<'a>>,
    pub collector: &'a Mutex<Collector<'b>>,
}

impl Workers<'_, '_> {
    /// Plays until the plan is complete, the run is halted or something fails.
    pub fn play(
        &self,
        threads: usize,
        checkpoint: Option<&mut CheckpointFile>,
    ) -> anyhow::Result<()> {
        thread::scope(|scope| {
            let halt_on_failure = HaltOnDrop(self.supervision);
            // Nothing is sent: the channel closes when the last thread ends.
            let (working, ending) = mpsc::channel::<()>();
            let mut handles = Vec::new();
            for _ in 0..threads {
                let working = working.clone();
                let handle = thread::Builder::new().spawn_scoped(scope, move || {
                    let _working = working;
                    self.work()
                });
                handles.push(handle.context("can't start the threads")?);
            }
            drop(working);
            if let Some(file) = checkpoint {
                let mut is_playing = true;
                while is_playing {
                    let waited = ending.recv_timeout(TIME_BETWEEN_SAVES);
                    is_playing = waited == Err(RecvTimeoutError::Timeout);
                    let news = file.news(&lock(self.collector).plan);
                    file.save(news)?;
                }
            }
            halt_on_failure.disarm();
            handles.into_iter().try_for_each(join)
        })
    }

    fn work(&self) -> anyhow::Result<()> {
        let mut referee = Referee::new(self.contest);
        let mut pool = Pool::new(self.entries, self.supervision);
        let halt_on_failure = HaltOnDrop(self.supervision);
        while let Some((mut task, spool)) = self.claim() {
            pool.prepare(task.players())?;
            while let Some(lineup) = task.lineup() {
                let rows = spool.as_deref().map(|spool| Rows::new(spool, lineup));
                self.play_lineup(&mut task, lineup, rows, &mut referee, &mut pool)?;
            }
        }
        halt_on_failure.disarm();
        Ok(())
    }

    /// Takes the next task, or `None` if this thread is done.
    fn claim(&self) -> Option<(Task, Option<Arc<Spool>>)> {
        while !self.supervision.is_halted() {
            let mut collector = lock(self.collector);
            if let Poll::Ready(task) = collector.plan.next_task() {
                let task = task?;
                let spool = collector.spool_for(&task);
                return Some((task, spool));
            }
            drop(collector);
            thread::sleep(Duration::from_millis(2));
        }
        None
    }

    fn play_lineup(
        &self,
        task: &mut Task,
        lineup: usize,
        mut rows: Option<Rows<'_>>,
        referee: &mut Referee<'_>,
        pool: &mut Pool<'_>,
    ) -> anyhow::Result<()> {
        let mut forfeits = Vec::new();
        let mut games = 0;
        // Every finished game is handed over here, before it is counted.
        let mut keep = |bout: &Bout| -> anyhow::Result<()> {
            if let Some(forfeit) = bout.forfeit() {
                self.supervision.ensure_no_shortage()?;
                keep_first_of_its_kind(&mut forfeits, bout.outcome(), forfeit);
            }
            if let Some(folder) = self.records {
                folder.write(lineup, bout)?;
            }
            if let Some(rows) = &mut rows {
                rows.add(bout)?;
            }
            if let Some(sample) = self.sample {
                sample.offer(lineup, bout);
            }
            games += 1;
            Ok(())
        };
        let start = Instant::now();
        let mut failure = None;
        let played = task.play(referee, &mut pool.sides(self.contest, lineup), |bout| {
            // A game that ends after a halt is dropped, as a bot that was thinking seems to stall.
            if self.supervision.is_halted() {
                return ControlFlow::Break(());
            }
            if let Err(error) = keep(bout) {
                failure = Some(error);
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        });
        let time = start.elapsed();
        // After a halt, a placer that was thinking seems to have failed.
        let played = if self.supervision.is_halted() { Ok(()) } else { played };
        if let Some(rows) = &mut rows {
            rows.flush()?;
        }
        let mut collector = lock(self.collector);
        let printed = collector.add(task, Played { lineup, games, forfeits, time });
        if collector.plan.is_over() {
            self.supervision.halt();
        }
        if let Some(error) = failure {
            return Err(error);
        }
        played?;
        Ok(printed?)
    }
}

/// Under `--csv`, a lineup's outcomes on their way to the spool.
struct Rows<'a> {
    spool: &'a Spool,
    lineup: usize,
    /// The game of the first of them.
    first: u64,
    outcomes: Vec<Packed>,
}

impl<'a> Rows<'a> {
    const fn new(spool: &'a Spool, lineup: usize) -> Self {
        Self { spool, lineup, first: 0, outcomes: Vec::new() }
    }

    fn add(&mut self, bout: &Bout) -> anyhow::Result<()> {
        self.first = bout.index() - self.outcomes.len() as u64;
        self.outcomes.push(spool::pack(bout.outcome()));
        if self.outcomes.len() == ROWS_IN_MEMORY {
            self.flush()?;
        }
        Ok(())
    }

    fn flush(&mut self) -> anyhow::Result<()> {
        let outcomes = mem::take(&mut self.outcomes);
        let written = self.spool.write(self.lineup, self.first, &outcomes);
        written.context("--csv: can't keep the rows in a file")
    }
}

/// Adds a forfeit, unless that side has already forfeited for that foul.
fn keep_first_of_its_kind(kept: &mut Vec<(Outcome, Forfeit)>, outcome: Outcome, forfeit: &Forfeit) {
    let is_repeat = kept.iter().any(|(earlier, _)| {
        earlier.winner() == outcome.winner() && earlier.foul() == outcome.foul()
    });
    if !is_repeat {
        kept.push((outcome, forfeit.clone()));
    }
}

/// Halts the run if a thread fails, so that the others don't wait for its rounds.
struct HaltOnDrop<'a>(&'a Supervision);

impl HaltOnDrop<'_> {
    /// Lets the run go on, as nothing failed.
    const fn disarm(self) {
        mem::forget(self);
    }
}

impl Drop for HaltOnDrop<'_> {
    fn drop(&mut self) {
        self.0.halt();
    }
}
