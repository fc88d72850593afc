//! Playing a run on many threads, and handing it on in order.
//!
//! A *batch* is the same few rounds of every lineup. A thread takes one *group* of lineups of a
//! batch whenever it is free. Because the collector sees whole batches in order, nothing that it
//! does can depend on the threads.

use std::collections::BTreeMap;
use std::ops::{ControlFlow, Range};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{mem, thread};

use anyhow::Context;
use battleship_core::arena::{Bout, Contest, Forfeit, Outcome, Referee};

use super::collector::{Collector, Played};
use super::players::{Entry, MOST_RUNNING, Pool};
use super::records::RecordFolder;
use super::report::Sample;
use super::rows::{self, Packed, ROWS_IN_MEMORY, Spool};
use crate::shared::outside::Supervision;
use crate::shared::threads::{join, lock};

/// The most games of a lineup in a batch of several rounds.
const LARGEST_BATCH: u64 = 1 << 13;

/// How far the threads may run ahead of a batch that is not finished, in groups for each thread.
const LARGEST_BACKLOG: usize = 8;

/// Plays `contest` into `collector`, until it is complete or the run is halted.
pub fn play(
    contest: &Contest,
    entries: &[Entry],
    threads: usize,
    supervision: &Supervision,
    records: Option<&RecordFolder<'_>>,
    sample: Option<&Sample<'_>>,
    collector: &mut Collector<'_>,
) -> anyhow::Result<()> {
    let groups = groups(contest);
    let outside_bots = entries.iter().filter(|entry| entry.program.is_some()).count();
    let restarts_bots = outside_bots > MOST_RUNNING;
    let pace = Pace::new(groups.len(), restarts_bots);
    let queue = Mutex::new(Queue {
        open: BTreeMap::new(),
        next_game: contest.games().start,
        batch_size: pace.fewest_games,
        collector,
    });
    let workers = Workers {
        contest,
        entries,
        threads,
        supervision,
        records,
        sample,
        groups,
        restarts_bots,
        pace,
        queue,
    };
    thread::scope(|scope| {
        let halt_on_failure = HaltOnDrop(supervision);
        let mut handles = Vec::new();
        for _ in 0..threads {
            let handle = thread::Builder::new().spawn_scoped(scope, || workers.work());
            handles.push(handle.context("can't start the threads")?);
        }
        halt_on_failure.disarm();
        handles.into_iter().try_for_each(join)
    })
}

/// The lineups in groups of [`MOST_RUNNING`] players at most. In a duel, a group is a block of
/// players against one opponent. The next group has the same block and another opponent, so a
/// thread that goes on to it starts only one bot.
fn groups(contest: &Contest) -> Vec<Vec<usize>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for lineup in 0..contest.lineups() {
        let sides = contest.sides(lineup);
        let block = sides[0] / (MOST_RUNNING - 1);
        let opponent = sides[sides.len() - 1];
        groups.entry((block, opponent)).or_default().push(lineup);
    }
    groups.into_values().collect()
}

/// How large a batch should be: enough to hide the cost of sharing out work and of starting bots,
/// and no more, so that the threads end together and Ctrl-C loses little.
struct Pace {
    fewest_games: u64,
    /// How long a batch should take.
    target: Duration,
}

impl Pace {
    fn new(groups: usize, restarts_bots: bool) -> Self {
        let (fewest_games, time_for_a_group) = if restarts_bots {
            (50, Duration::from_secs(1))
        } else {
            (1, Duration::from_micros(500))
        };
        let target = (time_for_a_group * groups as u32).max(Duration::from_millis(10));
        Self { fewest_games, target }
    }

    /// The games of the next batch, after one of so many `games` took `time`.
    fn next_size(&self, games: u64, time: Duration) -> u64 {
        let size = if time < self.target { games * 2 } else { games / 2 };
        size.clamp(self.fewest_games, LARGEST_BATCH)
    }
}

struct Workers<'a, 'b> {
    contest: &'a Contest,
    entries: &'a [Entry],
    threads: usize,
    supervision: &'a Supervision,
    records: Option<&'a RecordFolder<'a>>,
    sample: Option<&'a Sample<'a>>,
    groups: Vec<Vec<usize>>,
    /// Whether there are more outside bots than a thread keeps running.
    restarts_bots: bool,
    pace: Pace,
    queue: Mutex<Queue<'a, 'b>>,
}

struct Queue<'a, 'b> {
    /// The batches that are begun and not yet counted, by their first game.
    open: BTreeMap<u64, Batch>,
    next_game: u64,
    batch_size: u64,
    collector: &'a mut Collector<'b>,
}

struct Batch {
    /// The next task to hand out. None is left once its `group` is past the last.
    next: Task,
    played: Vec<Played>,
}

/// One group's share of a batch.
#[derive(Clone)]
struct Task {
    games: Range<u64>,
    group: usize,
    spool: Option<Arc<Spool>>,
}

impl Task {
    /// Under `--csv`, adds a game to `rows`, and moves them to the spool when they are many or the
    /// game is the task's last.
    fn spool_row(&self, lineup: usize, bout: &Bout, rows: &mut Vec<Packed>) -> anyhow::Result<()> {
        let Some(spool) = &self.spool else { return Ok(()) };
        rows.push(rows::pack(bout.outcome()));
        let end = bout.index() + 1;
        if rows.len() == ROWS_IN_MEMORY || end == self.games.end {
            let written = spool.write(lineup, end - rows.len() as u64, rows);
            written.context("--csv: can't keep the rows in a temporary file")?;
            rows.clear();
        }
        Ok(())
    }
}

impl Workers<'_, '_> {
    fn work(&self) -> anyhow::Result<()> {
        let mut referee = Referee::new(self.contest);
        let mut pool = Pool::new(self.entries, self.supervision);
        let halt_on_failure = HaltOnDrop(self.supervision);
        while let Some(task) = self.claim() {
            let lineups = &self.groups[task.group];
            let players: Vec<usize> =
                lineups.iter().flat_map(|&lineup| self.contest.sides(lineup)).copied().collect();
            pool.prepare(&players)?;
            for &lineup in lineups {
                if let Some(played) = self.play_lineup(&task, lineup, &mut referee, &mut pool)? {
                    self.deliver(&task, played)?;
                }
            }
        }
        halt_on_failure.disarm();
        Ok(())
    }

    /// Returns `None` if the run was halted.
    fn play_lineup(
        &self,
        task: &Task,
        lineup: usize,
        referee: &mut Referee<'_>,
        pool: &mut Pool<'_>,
    ) -> anyhow::Result<Option<Played>> {
        let mut forfeits = Vec::new();
        let mut rows = Vec::new();
        let mut keep = |bout: &Bout| -> anyhow::Result<()> {
            if let Some(forfeit) = bout.forfeit() {
                self.supervision.ensure_no_shortage()?;
                keep_first_of_its_kind(&mut forfeits, bout.outcome(), forfeit);
            }
            task.spool_row(lineup, bout, &mut rows)?;
            if let Some(folder) = self.records {
                folder.write(lineup, bout)?;
            }
            if let Some(sample) = self.sample {
                sample.offer(lineup, bout);
            }
            Ok(())
        };
        let start = Instant::now();
        let mut failure = None;
        let mut sides = pool.sides(self.contest, lineup);
        let part = referee.play(lineup, task.games.clone(), &mut sides, |bout| {
            // A game that ends after a halt is dropped, as a bot that was thinking seems to stall.
            if self.supervision.is_halted() {
                return ControlFlow::Break(());
            }
            if let Err(error) = keep(bout) {
                failure = Some(error);
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        })?;
        if let Some(error) = failure {
            return Err(error);
        }
        Ok(part.map(|part| Played { lineup, part, forfeits, time: start.elapsed() }))
    }

    /// Takes the next task, or `None` if this thread is done.
    fn claim(&self) -> Option<Task> {
        let groups = self.groups.len();
        let end = self.contest.games().end;
        let most_open = (LARGEST_BACKLOG * self.threads / groups).max(2);
        while !self.supervision.is_halted() {
            let mut queue = lock(&self.queue);
            if let Some(newest) = queue.open.values_mut().next_back()
                && newest.next.group < groups
            {
                let task = newest.next.clone();
                newest.next.group += 1;
                return Some(task);
            }
            if queue.next_game >= end {
                break;
            }
            if queue.open.len() < most_open {
                self.open_batch(&mut queue, end);
            } else {
                drop(queue);
                thread::sleep(Duration::from_millis(2));
            }
        }
        None
    }

    /// Begins the next batch of the games before `end`.
    fn open_batch(&self, queue: &mut Queue<'_, '_>, end: u64) {
        let first = queue.next_game;
        // Near the end batches shrink, so that there is still a task for every thread.
        let batches_at_once = self.threads.div_ceil(self.groups.len());
        let share = (end - first).div_ceil(batches_at_once as u64);
        let games = self.contest.batch(first, queue.batch_size.min(share));
        let spool = queue.collector.prints_rows().then(|| Arc::new(Spool::new(games.clone())));
        queue.next_game = games.end;
        let next = Task { games, group: 0, spool };
        queue.open.insert(first, Batch { next, played: Vec::new() });
    }

    /// Adds a lineup's games to their batch, and hands on the batches that are now whole and due.
    fn deliver(&self, task: &Task, played: Played) -> anyhow::Result<()> {
        let queue = &mut *lock(&self.queue);
        queue.collector.progress.inc(task.games.end - task.games.start);
        if self.restarts_bots {
            // Such a batch may take minutes, so the warnings don't wait for its end.
            queue.collector.warn_of_forfeits(&played);
        }
        if let Some(batch) = queue.open.get_mut(&task.games.start) {
            batch.played.push(played);
        }
        while !queue.collector.is_complete()
            && let Some(first) = queue.open.first_entry()
            && first.get().played.len() == self.contest.lineups()
        {
            let Batch { next: Task { games, spool, .. }, played } = first.remove();
            let time = played.iter().map(|played| played.time).sum();
            queue.batch_size = self.pace.next_size(games.end - games.start, time);
            queue.collector.add(played, spool.as_deref())?;
            if queue.collector.is_complete() {
                self.supervision.halt();
            }
        }
        Ok(())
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
