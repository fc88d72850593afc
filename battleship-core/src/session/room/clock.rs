use core::time::Duration;

/// The time for one move. It counts whole milliseconds, so that it is stored exactly.
#[derive(Clone, Copy, Debug)]
pub(super) struct Clock {
    pub(super) seconds: u32,
    pub(super) started_at_millis: u64,
}

impl Clock {
    pub(super) fn started(seconds: u32, now: Duration) -> Self {
        Self { seconds, started_at_millis: now.as_millis().try_into().unwrap_or(u64::MAX) }
    }

    pub(super) fn deadline(self) -> Duration {
        Duration::from_millis(self.started_at_millis) + Duration::from_secs(self.seconds.into())
    }

    /// Rounded up, so that it is 0 only when the time is up.
    pub(super) fn seconds_left(self, now: Duration) -> u32 {
        let left = self.deadline().saturating_sub(now).as_millis().div_ceil(1000);
        left.min(self.seconds.into()) as u32
    }
}
