//! Playing a run on many threads, and handing it on in order.
//!
//! A *batch* is the same few rounds of every lineup. A thread takes one *group* of lineups of a
//! batch whenever it is free. Because the collector sees whole batches in order, nothing that it
//! does can depend on the threads.

use std::collections::BTreeMap;
use std::ops::{ControlFlow, Range};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{panic, thread};

use anyhow::{Context, bail};
use battleship_core::arena::{Bout, Contest, Forfeit, Outcome, Referee};

use super::collector::{Collector, Played};
use super::players::{Entry, MOST_RUNNING, Pool};
use super::records::RecordFolder;
use super::rows::{self, ROWS_IN_MEMORY, Spool};
use crate::shared::outside::Supervision;

/// The most games of a lineup in a batch of several rounds.
const LARGEST_BATCH: u64 = 1 << 13;

/// With this many groups for each thread waiting on an earlier batch, the threads wait too.
const LARGEST_BACKLOG: usize = 8;

/// Plays `contest` into `collector`, until it is complete or the run is halted.
pub fn play(
    contest: &Contest,
    entries: &[Entry],
    threads: usize,
    supervision: &Supervision,
    records: Option<&RecordFolder<'_>>,
    collector: &mut Collector<'_>,
) -> anyhow::Result<()> {
    let groups = groups(contest);
    let restarts_bots = entries.iter().filter(|it| it.program.is_some()).count() > MOST_RUNNING;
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
        groups,
        restarts_bots,
        pace,
        queue,
    };
    thread::scope(|scope| {
        let halt_on_failure = HaltOnDrop(supervision);
        let handles =
            (0..threads).map(|_| thread::Builder::new().spawn_scoped(scope, || workers.work()));
        let handles = handles.collect::<Result<Vec<_>, _>>().context("can't start the threads")?;
        std::mem::forget(halt_on_failure);
        handles
            .into_iter()
            .try_for_each(|it| it.join().unwrap_or_else(|it| panic::resume_unwind(it)))
    })
}

/// The lineups in groups of [`MOST_RUNNING`] players at most. In a duel, a run of groups has all
/// but one player in common, so that a thread starts one bot for each.
fn groups(contest: &Contest) -> Vec<Vec<usize>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for lineup in 0..contest.lineups() {
        let sides = contest.sides(lineup);
        groups
            .entry((sides[0] / (MOST_RUNNING - 1), sides[sides.len() - 1]))
            .or_default()
            .push(lineup);
    }
    groups.into_values().collect()
}

/// How large a batch should be: enough to hide the cost of sharing out work and of starting bots,
/// and no more, so that the threads end together and Ctrl-C loses little.
struct Pace {
    fewest_games: u64,
    time: Duration,
}

impl Pace {
    fn new(groups: usize, restarts_bots: bool) -> Self {
        let (fewest_games, time_for_a_group) = if restarts_bots {
            (50, Duration::from_secs(1))
        } else {
            (1, Duration::from_micros(500))
        };
        Self {
            fewest_games,
            time: (time_for_a_group * groups as u32).max(Duration::from_millis(10)),
        }
    }

    /// The games of the next batch, after one of so many `games` took `time`.
    fn next_size(&self, games: u64, time: Duration) -> u64 {
        (if time < self.time { games * 2 } else { games / 2 })
            .clamp(self.fewest_games, LARGEST_BATCH)
    }
}

struct Workers<'a, 'b> {
    contest: &'a Contest,
    entries: &'a [Entry],
    threads: usize,
    supervision: &'a Supervision,
    records: Option<&'a RecordFolder<'a>>,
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
    /// What is left to claim, from its `group` on.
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

impl<'a, 'b> Workers<'a, 'b> {
    fn work(&self) -> anyhow::Result<()> {
        let (mut referee, mut pool) =
            (Referee::new(self.contest), Pool::new(self.entries, self.supervision));
        let halt_on_failure = HaltOnDrop(self.supervision);
        while let Some(task) = self.claim() {
            let lineups = &self.groups[task.group];
            pool.prepare(
                &lineups.iter().flat_map(|&it| self.contest.sides(it)).copied().collect::<Vec<_>>(),
            )?;
            for &lineup in lineups {
                let played = self.play_lineup(&task, lineup, &mut referee, &mut pool)?;
                played.map(|played| self.deliver(&task, played)).transpose()?;
            }
        }
        std::mem::forget(halt_on_failure);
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
        let (mut forfeits, mut rows) = (Vec::<(Outcome, Forfeit)>::new(), Vec::new());
        let mut keep = |bout: &Bout| -> anyhow::Result<()> {
            if let Some(forfeit) = bout.forfeit() {
                if let Some(shortage) = self.supervision.shortage.get() {
                    bail!("{shortage}; try fewer --threads");
                }
                let kind = |outcome: Outcome| (outcome.winner(), outcome.foul());
                if forfeits.iter().all(|&(earlier, _)| kind(earlier) != kind(bout.outcome())) {
                    forfeits.push((bout.outcome(), forfeit.clone()));
                }
            }
            if let Some(spool) = &task.spool {
                rows.push(rows::pack(bout.outcome()));
                let end = bout.index() + 1;
                if rows.len() == ROWS_IN_MEMORY || end == task.games.end {
                    let written = spool.write(lineup, end - rows.len() as u64, &rows);
                    written.context("--csv: can't keep the rows in a temporary file")?;
                    rows.clear();
                }
            }
            self.records.map_or(Ok(()), |folder| folder.write(lineup, bout))
        };
        let (start, mut failure) = (Instant::now(), None);
        let mut sides = pool.sides(self.contest, lineup);
        let part = referee.play(lineup, task.games.clone(), &mut sides, |bout| {
            // A halt makes a bot that was thinking seem to have stalled.
            if self.supervision.is_halted() {
                return ControlFlow::Break(());
            }
            keep(bout).map_or_else(
                |error| {
                    failure = Some(error);
                    ControlFlow::Break(())
                },
                ControlFlow::Continue,
            )
        })?;
        failure.map_or(
            Ok(part.map(|part| Played { lineup, part, forfeits, time: start.elapsed() })),
            Err,
        )
    }

    /// Takes the next task, or `None` if this thread is done.
    fn claim(&self) -> Option<Task> {
        let (groups, end) = (self.groups.len(), self.contest.games().end);
        while !self.supervision.is_halted() {
            let mut queue = self.queue();
            if let Some(batch) =
                queue.open.values_mut().next_back().filter(|it| it.next.group < groups)
            {
                let task = batch.next.clone();
                batch.next.group += 1;
                return Some(task);
            }
            let first = queue.next_game;
            if first >= end {
                break;
            }
            if queue.open.len() < (LARGEST_BACKLOG * self.threads / groups).max(2) {
                let share = (end - first).div_ceil(self.threads.div_ceil(groups) as u64);
                let games = self.contest.batch(first, queue.batch_size.min(share));
                let spool = queue.collector.prints_rows().then(|| Spool::new(games.clone()).into());
                queue.next_game = games.end;
                queue.open.insert(
                    first,
                    Batch { next: Task { games, group: 0, spool }, played: Vec::new() },
                );
            } else {
                drop(queue);
                thread::sleep(Duration::from_millis(2));
            }
        }
        None
    }

    fn deliver(&self, task: &Task, played: Played) -> anyhow::Result<()> {
        let queue = &mut *self.queue();
        queue.collector.progress.inc(task.games.end - task.games.start);
        if self.restarts_bots {
            // Such a batch may take minutes.
            queue.collector.warn_of_forfeits(&played);
        }
        queue.open.entry(task.games.start).and_modify(|batch| batch.played.push(played));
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

    fn queue(&self) -> MutexGuard<'_, Queue<'a, 'b>> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Halts the run if a thread fails, so that the others don't wait for its rounds.
struct HaltOnDrop<'a>(&'a Supervision);

impl Drop for HaltOnDrop<'_> {
    fn drop(&mut self) {
        self.0.halt();
    }
}
