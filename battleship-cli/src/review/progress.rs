//! Working out a review, with its progress on standard error.

use battleship_core::review::Review;
use battleship_core::session::Replay;

use super::text;
use crate::shared::progress::ProgressLine;

/// Judges the shots for as long as `goes_on` says to.
pub fn showing_progress(replay: &Replay, mut goes_on: impl FnMut() -> bool) -> Review {
    let mut progress = ProgressLine::new();
    let mut review = Review::default();
    for shot in replay.reviewer() {
        if !goes_on() {
            break;
        }
        review.extend([shot]);
        progress.show(|| text::progress(review.shots().len(), replay.shots()) + "; Ctrl-C cancels");
    }
    review
}
