//! Working out a review, with its progress on standard error.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use battleship_core::review::Review;
use battleship_core::session::Replay;

use super::text;

/// A review that takes longer than this shows how far it has come.
const QUIET_WAIT: Duration = Duration::from_millis(500);

/// Judges the shots for as long as `goes_on` says to. The review is still wanted if its progress
/// can't be written, so that failure is passed over.
pub fn showing_progress(replay: &Replay, mut goes_on: impl FnMut() -> bool) -> Review {
    let start = Instant::now();
    let mut stderr = io::stderr();
    let mut review = Review::default();
    let mut shown = String::new();
    for shot in replay.reviewer() {
        if !goes_on() {
            break;
        }
        review.extend([shot]);
        if stderr.is_terminal() && start.elapsed() > QUIET_WAIT {
            shown = text::progress(review.shots().len(), replay.shots()) + "; Ctrl-C cancels";
            let _ = write!(stderr, "\r{shown}");
        }
    }
    if !shown.is_empty() {
        let _ = write!(stderr, "\r{:1$}\r", "", shown.len());
    }
    review
}
