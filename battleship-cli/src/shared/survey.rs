//! Doing the work of a survey on many threads.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::thread;

use battleship_core::review::{PlayerSummary, Survey, SurveyTask};

use super::progress::ProgressLine;
use super::threads::{join, lock};

/// The summaries of `survey`, after the work that `budget` allows. Once `stop` is set, they are of
/// the work done so far.
pub fn summaries(
    survey: &Survey,
    budget: u32,
    threads: usize,
    stop: &AtomicBool,
) -> Vec<PlayerSummary> {
    let mut tasks = survey.tasks(budget);
    let helpers = threads.min(tasks.len()).saturating_sub(1);
    let steps: usize = tasks.iter().map(SurveyTask::steps_left).sum();
    let steps_taken = AtomicUsize::new(0);
    let progress = Mutex::new(ProgressLine::new());
    let queue = Mutex::new(tasks.iter_mut());
    let next_task = || lock(&queue).next();
    let work = || {
        while let Some(task) = next_task() {
            while task.steps_left() > 0 && !stop.load(Ordering::Relaxed) {
                task.step();
                let taken = steps_taken.fetch_add(1, Ordering::Relaxed);
                lock(&progress).show(|| format!("Reviewing the games: {}%", 100 * taken / steps));
            }
        }
    };
    thread::scope(|scope| {
        // If a thread can't be started, the others do its share.
        let start = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
        let helpers: Vec<_> = (0..helpers).map_while(start).collect();
        work();
        helpers.into_iter().for_each(join);
    });
    survey.summaries(&tasks)
}
