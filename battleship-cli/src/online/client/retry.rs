//! Asking again, for a while.

use std::thread;
use std::time::{Duration, Instant};

use super::answers::Failure;

const FIRST_PAUSE: Duration = Duration::from_millis(200);
const LONGEST_PAUSE: Duration = Duration::from_secs(2);

/// Makes `attempt`, which is told how many have failed, until it gets an answer or `patience` has
/// passed since the first failure.
pub fn persist<T>(
    patience: Duration,
    mut attempt: impl FnMut(usize) -> Result<T, Failure>,
) -> Result<T, Failure> {
    let mut first_failure = None;
    let mut failures = 0;
    let mut pause = FIRST_PAUSE;
    loop {
        let result = attempt(failures);
        if !matches!(result, Err(Failure::Unanswered(_))) {
            return result;
        }
        let left =
            patience.saturating_sub(first_failure.get_or_insert_with(Instant::now).elapsed());
        if left.is_zero() {
            return result;
        }
        thread::sleep(pause.min(left));
        pause = LONGEST_PAUSE.min(2 * pause);
        failures += 1;
    }
}

/// A text that nobody can guess, which makes a request safe to send twice.
pub fn new_key() -> anyhow::Result<String> {
    let word = || getrandom::u64().map_err(|error| anyhow::anyhow!("no random numbers: {error}"));
    Ok(format!("{:016x}{:016x}", word()?, word()?))
}
