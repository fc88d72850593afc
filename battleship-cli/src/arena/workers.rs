//! Playing rounds on many threads, and handing them on in order.
//!
//! Each thread keeps its own players, and takes the next few rounds whenever it is free. Because
//! the ledger sees rounds in order, nothing that it does can depend on the threads.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Context;
use battleship_core::arena::{Forfeit, Outcome};

use super::contest::{Contest, Lane};
use super::entrant::Entrant;
use super::ledger::Ledger;
use super::outside::Supervision;
use super::setup::Setup;

/// How long a batch should take: long enough to hide the cost of sharing out work, and short
/// enough that the threads end together and Ctrl-C loses little.
const BATCH_TIME: Duration = Duration::from_millis(10);

/// The most games in a batch of several rounds.
const LARGEST_BATCH: u64 = 1 << 13;

/// With this many games waiting for an earlier batch, the threads wait too.
const LARGEST_BACKLOG: u64 = 1 << 18;

/// The games of some whole rounds.
pub struct Batch {
    pub rounds: Range<u64>,
    pub lanes: Vec<LaneBatch>,
}

pub struct LaneBatch {
    pub outcomes: Vec<Outcome>,
    /// The first forfeit of each kind by each side.
    pub forfeits: Vec<(Outcome, Forfeit)>,
    pub time: Duration,
}

impl Batch {
    fn games(&self) -> u64 {
        self.lanes.iter().map(|lane| lane.outcomes.len() as u64).sum()
    }
}

/// Plays `rounds` into `ledger`, until they are done, it is settled, or the run is halted. Returns
/// the number of threads.
pub fn play<C: Contest>(
    setup: &Setup,
    rounds: Range<u64>,
    threads: Option<u16>,
    supervision: &Supervision,
    ledger: &mut Ledger<'_, C>,
) -> anyhow::Result<usize> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0).into()).build();
    let pool = pool.context("can't start the threads")?;
    let queue = Queue {
        next_to_count: rounds.start,
        unplayed: rounds,
        waiting: BTreeMap::new(),
        backlog: 0,
        ledger,
    };
    let crew =
        Crew { setup, supervision, threads: pool.current_num_threads(), queue: Mutex::new(queue) };
    pool.broadcast(|_| crew.work()).into_iter().collect::<anyhow::Result<()>>()?;
    Ok(crew.threads)
}

struct Crew<'a, 'b, C> {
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
    ledger: &'a mut Ledger<'b, C>,
}

impl<'a, 'b, C: Contest> Crew<'a, 'b, C> {
    fn work(&self) -> anyhow::Result<()> {
        let mut alarm = HaltOnDrop(Some(&self.supervision.halt));
        let mut contest = C::new(self.setup);
        let lanes = contest.lanes();
        let most_rounds =
            LARGEST_BATCH.div_ceil(contest.schedule().round_length() * lanes.len() as u64);
        let (mut entrants, mut size) = (Vec::new(), 1);
        while let Some(rounds) = self.claim(size) {
            // Only a thread that gets work starts any bots.
            for entry in &self.setup.players[entrants.len()..] {
                entrants.push(Entrant::start(&entry.name, self.supervision)?);
            }
            let games = contest.schedule().games_in(rounds.clone());
            let play = |lane| self.play_lane(&mut contest, lane, games.clone(), &mut entrants);
            let lanes = lanes.iter().map(play).collect::<anyhow::Result<Vec<_>>>()?;
            let time: Duration = lanes.iter().map(|lane| lane.time).sum();
            size = if time < BATCH_TIME { most_rounds.min(size * 2) } else { size.div_ceil(2) };
            self.deliver(Batch { rounds, lanes })?;
        }
        alarm.0 = None;
        Ok(())
    }

    fn play_lane(
        &self,
        contest: &mut C,
        lane: &Lane,
        games: Range<u64>,
        entrants: &mut [Entrant],
    ) -> anyhow::Result<LaneBatch> {
        let start = Instant::now();
        let mut outcomes = Vec::with_capacity((games.end - games.start) as usize);
        let mut forfeits: Vec<(Outcome, Forfeit)> = Vec::new();
        let mut bouts = contest.play(lane, games, entrants);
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
        Ok(LaneBatch { outcomes, forfeits, time: start.elapsed() })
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
            queue.ledger.enter(&batch)?;
            if queue.ledger.is_settled() {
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
