//! What `battleship review` and both ways of playing share of a review.

pub mod chart;
pub mod text;

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use anyhow::ensure;
use battleship_core::Game;
use battleship_core::review::{Review, Reviewer};
use battleship_core::session::{Session, Stage};

/// A review that takes longer than this shows how far it has come.
const QUIET_WAIT: Duration = Duration::from_millis(500);

/// Before the end, a review would be a hint.
pub fn ensure_due(session: &Session) -> anyhow::Result<()> {
    ensure!(session.stage() == Stage::Over, "a game is reviewed once it is over");
    ensure!(session.game().history().len() > 0, "no shot was fired, so there is nothing to review");
    Ok(())
}

/// Judges the shots for as long as `goes_on` says to.
pub fn showing_progress(game: &Game, mut goes_on: impl FnMut() -> bool) -> Review {
    let (start, shots, mut shown) = (Instant::now(), game.history().len(), String::new());
    let mut stderr = io::stderr();
    // The review is still wanted if its progress can't be written.
    let review = Reviewer::new(game)
        .take_while(|_| goes_on())
        .inspect(|shot| {
            if stderr.is_terminal() && start.elapsed() > QUIET_WAIT {
                shown = text::progress(shot.index() + 1, shots) + "; Ctrl-C cancels";
                let _ = write!(stderr, "\r{shown}");
            }
        })
        .collect();
    if !shown.is_empty() {
        let _ = write!(stderr, "\r{:1$}\r", "", shown.len());
    }
    review
}
