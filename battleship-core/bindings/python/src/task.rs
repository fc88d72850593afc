//! Long work on other threads, while the calling one lets go of the GIL, tells of progress and
//! listens for Ctrl-C.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::arguments;
use crate::values::Object;

const PAUSE: Duration = Duration::from_millis(50);

/// As much as a main thread has; Rust's default for others is a quarter of it.
const STACK_BYTES: usize = 8 << 20;

/// The threads asked for, or one for each core.
pub fn thread_count(value: Option<&Object<'_>>) -> PyResult<usize> {
    match value {
        Some(value) => Ok(arguments::number("threads", value, 1..=1024)? as usize),
        None => Ok(thread::available_parallelism().map_or(1, NonZero::get)),
    }
}

/// Checks for Ctrl-C and calls a user's `progress(done, total)`, a few times a second.
pub struct Progress {
    callback: Option<Py<PyAny>>,
    total: u64,
    last: Instant,
}

impl Progress {
    pub fn new(callback: Option<Py<PyAny>>, total: u64) -> Self {
        Self { callback, total, last: Instant::now() }
    }

    /// It may be called with or without the GIL.
    pub fn tick(&mut self, done: u64) -> PyResult<()> {
        if self.last.elapsed() < PAUSE { Ok(()) } else { self.tell(done) }
    }

    pub fn tell(&mut self, done: u64) -> PyResult<()> {
        self.last = Instant::now();
        Python::attach(|py| {
            py.check_signals()?;
            self.callback.iter().try_for_each(|it| it.call1(py, (done, self.total)).map(drop))
        })
    }
}

/// What the threads of a task share.
#[derive(Default)]
struct Shared {
    next_job: AtomicU64,
    done: AtomicU64,
    is_stopped: AtomicBool,
}

/// One thread's link to its task.
pub struct Worker<T> {
    shared: Arc<Shared>,
    results: Sender<(u64, PyResult<T>)>,
}

impl<T> Worker<T> {
    /// Counts a step for the progress, and says whether the work is still wanted.
    pub fn step(&self) -> ControlFlow<()> {
        self.shared.done.fetch_add(1, Relaxed);
        if self.is_stopped() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    pub fn is_stopped(&self) -> bool {
        self.shared.is_stopped.load(Relaxed)
    }

    /// Does the jobs that no other thread has taken, numbered from 0, until `job` gives `None`.
    pub fn take_jobs(&self, mut job: impl FnMut(u64) -> PyResult<Option<T>>) {
        while !self.is_stopped() {
            let number = self.shared.next_job.fetch_add(1, Relaxed);
            let Some(result) = job(number).transpose() else { return };
            // Nobody is listening once the task is stopped.
            _ = self.results.send((number, result));
        }
    }
}

/// Numbered jobs under way. Dropping it stops them without waiting: a count can't be broken off,
/// so its thread ends when that does.
pub struct Task<T> {
    shared: Arc<Shared>,
    results: Receiver<(u64, PyResult<T>)>,
    early: BTreeMap<u64, PyResult<T>>,
    next: u64,
}

impl<T: Send + 'static> Task<T> {
    pub fn start(
        threads: usize,
        work: impl Fn(&Worker<T>) + Send + Sync + 'static,
    ) -> PyResult<Self> {
        let ((sender, receiver), work) = (mpsc::channel(), Arc::new(work));
        let task =
            Self { shared: Arc::default(), results: receiver, early: BTreeMap::new(), next: 0 };
        for _ in 0..threads {
            let worker = Worker { shared: task.shared.clone(), results: sender.clone() };
            let work = work.clone();
            thread::Builder::new().stack_size(STACK_BYTES).spawn(move || work(&worker))?;
        }
        Ok(task)
    }

    /// Adds steps that were done before it began to the progress.
    pub fn count_steps(&self, steps: u64) {
        self.shared.done.fetch_add(steps, Relaxed);
    }

    /// The result of the next job in order.
    pub fn next(&mut self, py: Python<'_>, progress: &mut Progress) -> PyResult<T> {
        let ended = || PyRuntimeError::new_err("a thread ended before its work was done");
        let results = &mut self.results;
        let (shared, early, wanted) = (&self.shared, &mut self.early, self.next);
        self.next += 1;
        py.detach(move || {
            loop {
                if let Some(result) = early.remove(&wanted) {
                    return result;
                }
                match results.recv_timeout(PAUSE) {
                    Ok((number, result)) => _ = early.insert(number, result),
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => return Err(ended()),
                }
                progress.tick(shared.done.load(Relaxed))?;
            }
        })
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.shared.is_stopped.store(true, Relaxed);
    }
}

/// Does one job of `steps` steps on another thread.
pub fn run<T: Send + 'static>(
    py: Python<'_>,
    callback: Option<Py<PyAny>>,
    steps: u64,
    job: impl Fn(&Worker<T>) -> PyResult<T> + Send + Sync + 'static,
) -> PyResult<T> {
    let mut progress = Progress::new(callback, steps);
    let work = move |worker: &Worker<T>| {
        worker.take_jobs(|number| (number == 0).then(|| job(worker)).transpose());
    };
    let result = Task::start(1, work)?.next(py, &mut progress)?;
    progress.tell(steps)?;
    Ok(result)
}
