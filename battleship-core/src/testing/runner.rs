//! Runs a check on generated cases, and shrinks the first that fails.
//!
//! Proptest's own loop obeys `PROPTEST_FORK` and `PROPTEST_TIMEOUT`, and panics if either is set
//! outside its macro. Those settings can't be turned off without depending on its `fork` feature.

use alloc::format;
use alloc::string::{String, ToString};
use core::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

const MOST_SHRINKS: usize = 4096;

/// The promise that a strategy broke, and the smallest case found that shows it. `Debug` prints the
/// same text as `Display`, so it reads well from `unwrap` or `?` in a test.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Failure(pub(super) String);

impl fmt::Debug for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

pub(super) fn ensure(holds: bool, complaint: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(complaint.to_string()) }
}

/// Tries the first `count` of `cases`, which are the same on every run.
pub(super) fn run<S: Strategy>(
    count: u32,
    cases: &S,
    check: impl Fn(S::Value) -> Result<(), String>,
) -> Result<(), Failure> {
    let complaint_about = |case| match catch_unwind(AssertUnwindSafe(|| check(case))) {
        Ok(outcome) => outcome.err(),
        Err(panic) => {
            let text = panic.downcast_ref::<String>().map(String::as_str);
            let text = text.or(panic.downcast_ref::<&str>().copied());
            Some(format!("it panicked: {}", text.unwrap_or("with no message")))
        }
    };
    let mut source = TestRunner::deterministic();
    for _ in 0..count {
        let case = cases.new_tree(&mut source);
        let case = case.map_err(|reason| Failure(format!("no case could be made: {reason}")))?;
        if let Some(complaint) = complaint_about(case.current()) {
            return Err(shrink(case, complaint, complaint_about));
        }
    }
    Ok(())
}

fn shrink<T: ValueTree>(
    mut case: T,
    mut complaint: String,
    complaint_about: impl Fn(T::Value) -> Option<String>,
) -> Failure {
    let mut smallest = case.current();
    let mut fails = true;
    for _ in 0..MOST_SHRINKS {
        let has_moved = if fails { case.simplify() } else { case.complicate() };
        if !has_moved {
            break;
        }
        let found = complaint_about(case.current());
        fails = found.is_some();
        if let Some(found) = found {
            smallest = case.current();
            complaint = found;
        }
    }
    Failure(format!("{complaint}\nin {smallest:#?}"))
}
