//! Plays a run of built-in players on other threads.

use std::sync::Arc;
use std::task::Poll;
use std::thread;
use std::time::{Duration, Instant};

use battleship_core::arena::Referee;
use battleship_core::strategy::Bot;
use pyo3::prelude::*;

use super::Run;
use crate::errors::OrRaise;
use crate::task::{Progress, Task, Worker};

pub fn play(
    py: Python<'_>,
    run: &Arc<Run>,
    threads: usize,
    progress: &mut Progress,
) -> PyResult<()> {
    let finished = run.plan.lock().finished_games();
    let shared = run.clone();
    // Each job is one thread's whole share of the run.
    let mut jobs = Task::start(threads, move |worker| {
        worker.take_jobs(|job| (job < threads as u64).then(|| work(&shared, worker)).transpose());
    })?;
    jobs.count_steps(finished);
    for _ in 0..threads {
        jobs.next(py, progress)?;
    }
    run.raised.check()
}

/// Plays tasks until there are no more.
fn work(Run { contest, plan, raised, .. }: &Run, worker: &Worker<()>) -> PyResult<()> {
    let mut players = Vec::new();
    for entrant in contest.entrants() {
        players.push(entrant.player().parse::<Bot>().or_raise()?);
    }
    let mut referee = Referee::new(contest);
    while !worker.is_stopped() && !raised.is_set() {
        let next = plan.lock().next_task();
        let Poll::Ready(task) = next else {
            thread::sleep(Duration::from_millis(2));
            continue;
        };
        let Some(mut task) = task else { break };
        while let Some(lineup) = task.lineup() {
            let mut sides: Vec<_> = contest.pick(lineup, &mut players).collect();
            let started = Instant::now();
            let played = task.play(&mut referee, &mut sides, |_| worker.step());
            let time = started.elapsed();
            plan.lock().count(&mut task, time);
            played.or_raise()?;
        }
    }
    Ok(())
}
