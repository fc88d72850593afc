//! How outside bots are run.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

#[derive(Clone, Debug)]
pub struct Supervision {
    /// The longest wait for one reply.
    pub timeout: Duration,
    /// Whether a bot shares our standard error. If not, only its last line there is kept.
    pub shows_stderr: bool,
    /// Setting this ends every wait at once, as a stall.
    pub halt: Arc<AtomicBool>,
}

impl Default for Supervision {
    fn default() -> Self {
        Self { timeout: Duration::from_secs(2), shows_stderr: false, halt: Arc::default() }
    }
}
