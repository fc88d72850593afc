//! Playing rounds on many threads, and handing them on in order.
//!
//! Each thread keeps its own players, and takes the next few rounds whenever it is free. Because
//! the collector sees rounds in order, nothing that it does can depend on the threads.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Context;
use battleship_core::arena::{Computer, Forfeit, Outcome};

use super::batch::{Batch, LineupBatch};
use super::collector::Collector;
use super::contest::{Contest, Lineup};
use super::setup::Setup;
use crate::outside::{Supervision, start_player};

/// How long a batch should take: long enough to hide the cost of sharing out work, and short
/// enough that the threads end together and Ctrl-C loses little.
const BATCH_TIME: Duration = Duration::from_millis(10);

/// The most games in a batch of several rounds.
const LARGEST_BATCH: u64 = 1 << 13;

/// With this many games waiting for an earlier batch, the threads wait too.
const LARGEST_BACKLOG: u64 = 1 << 18;

/// Plays `rounds` into `collector`, until they are done, it is settled, or the run is halted. Returns
/// the number of threads.
pub fn play<C: Contest>(
    setup: &Setup,
    rounds: Range<u64>,
    threads: Option<u16>,
    supervision: &Supervision,
    collector: &mut Collector<'_, C>,
) -> anyhow::Result<usize> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0).into()).build();
    let pool = pool.context("can't start the threads")?;
    let queue = Queue {
        next_to_count: rounds.start,
        unplayed: rounds,
        waiting: BTreeMap::new(),
        backlog: 0,
        collector,
    };
    let workers = Workers {
        setup,
        supervision,
        threads: pool.current_num_threads(),
        queue: Mutex::new(queue),
    };
    pool.broadcast(|_| workers.work()).into_iter().collect::<anyhow::Result<()>>()?;
    Ok(workers.threads)
}

struct Workers<'a, 'b, C> {
    setup: &'a Setup,
    supervision: &'a Supervision,
    threads: usize,
    queue: Mutex<Queue<'a, 'b, C>>,
}

struct Queue<'a, 'b, C> {
    unplayed: Range<u64>,
    next_to_count: u64,
    /// Batches that finished before an earlier one, by their first round.
    waiting: BTreeMap<u64, Batch>,
    /// The games in `waiting`.
    backlog: u64,
    collector: &'a mut Collector<'b, C>,
}

impl<'a, 'b, C: Contest> Workers<'a, 'b, C> {
    fn work(&self) -> anyhow::Result<()> {
        let mut halt_on_failure = HaltOnDrop(Some(&self.supervision.halt));
        let mut contest = C::new(self.setup);
        let lineups = contest.lineups();
        let most_rounds =
            LARGEST_BATCH.div_ceil(contest.schedule().round_length() * lineups.len() as u64);
        let (mut computers, mut size) = (Vec::new(), 1);
        while let Some(rounds) = self.claim(size) {
            // Only a thread that gets work starts any bots.
            for entry in &self.setup.players[computers.len()..] {
                computers.push(start_player(&entry.name, self.supervision)?);
            }
            let games = contest.schedule().games_in(rounds.clone());
            let play =
                |lineup| self.play_lineup(&mut contest, lineup, games.clone(), &mut computers);
            let lineups = lineups.iter().map(play).collect::<anyhow::Result<Vec<_>>>()?;
            let time: Duration = lineups.iter().map(|lineup| lineup.time).sum();
            size = if time < BATCH_TIME { most_rounds.min(size * 2) } else { size.div_ceil(2) };
            self.deliver(Batch { rounds, lineups })?;
        }
        halt_on_failure.0 = None;
        Ok(())
    }

    fn play_lineup(
        &self,
        contest: &mut C,
        lineup: &Lineup,
        games: Range<u64>,
        computers: &mut [Computer],
    ) -> anyhow::Result<LineupBatch> {
        let start = Instant::now();
        let mut outcomes = Vec::with_capacity((games.end - games.start) as usize);
        let mut forfeits: Vec<(Outcome, Forfeit)> = Vec::new();
        let mut bouts = contest.play(lineup, games, computers);
        while !self.is_halted()
            && let Some(bout) = bouts.next()
        {
            let bout = bout?;
            let outcome = bout.outcome();
            let kind = |outcome: Outcome| (outcome.winner(), outcome.foul());
            if let Some(forfeit) = bout.forfeit()
                && forfeits.iter().all(|&(earlier, _)| kind(earlier) != kind(outcome))
            {
                forfeits.push((outcome, forfeit.clone()));
            }
            outcomes.push(outcome);
        }
        Ok(LineupBatch { outcomes, forfeits, time: start.elapsed() })
    }

    /// Takes up to `size` rounds, or `None` if this thread is done.
    fn claim(&self, size: u64) -> Option<Range<u64>> {
        loop {
            let mut queue = self.queue();
            let Range { start, end } = queue.unplayed;
            if start == end || self.is_halted() {
                return None;
            }
            if queue.backlog < LARGEST_BACKLOG {
                queue.unplayed.start += size.min((end - start).div_ceil(self.threads as u64));
                return Some(start..queue.unplayed.start);
            }
            drop(queue);
            thread::sleep(BATCH_TIME);
        }
    }

    fn deliver(&self, batch: Batch) -> anyhow::Result<()> {
        let queue = &mut *self.queue();
        // A halt cuts a batch short, and makes a bot that was thinking seem to have stalled.
        if self.is_halted() {
            return Ok(());
        }
        queue.backlog += batch.games();
        queue.waiting.insert(batch.rounds.start, batch);
        while let Some(batch) = queue.waiting.remove(&queue.next_to_count) {
            (queue.next_to_count, queue.backlog) =
                (batch.rounds.end, queue.backlog - batch.games());
            queue.collector.add(&batch)?;
            if queue.collector.is_settled() {
                self.supervision.halt.store(true, Ordering::Relaxed);
                break;
            }
        }
        Ok(())
    }

    fn queue(&self) -> MutexGuard<'_, Queue<'a, 'b, C>> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn is_halted(&self) -> bool {
        self.supervision.halt.load(Ordering::Relaxed)
    }
}

/// Halts the run if a thread fails, so that the others don't wait for its rounds.
struct HaltOnDrop<'a>(Option<&'a AtomicBool>);

impl Drop for HaltOnDrop<'_> {
    fn drop(&mut self) {
        self.0.inspect(|halt| halt.store(true, Ordering::Relaxed));
    }
}
