//! Plays a run on the caller's thread, where its context managers and debugger apply to the user's
//! players and `on_game`.

use std::ops::ControlFlow;
use std::task::Poll;
use std::time::Instant;

use battleship_core::arena::{Bout, Computer, Contest, Foul, Referee};
use battleship_core::{Player, Record};
use pyo3::prelude::*;

use super::Run;
use crate::errors::{OrRaise, warn};
use crate::record::PyRecord;
use crate::task::Progress;

pub const fn is_own(player: &Computer) -> bool {
    matches!(player, Computer::Outside(_))
}

pub fn play(
    py: Python<'_>,
    run: &Run,
    players: &mut [Computer],
    on_game: Option<&Py<PyAny>>,
    progress: &mut Progress,
) -> PyResult<()> {
    let Run { contest, plan, raised, .. } = run;
    let mut referee = Referee::new(contest);
    let done = plan.lock().finished_games();
    let mut watcher = Watcher { run, on_game, progress, done, first_forfeit: None };
    loop {
        let Poll::Ready(Some(mut task)) = plan.lock().next_task() else { break };
        while let Some(lineup) = task.lineup() {
            let mut sides: Vec<_> = contest.pick(lineup, &mut *players).collect();
            let needs_gil = sides.iter().any(|side| is_own(side));
            let started = Instant::now();
            let watch = |bout: &Bout| watcher.see(lineup, bout);
            let play_task = || task.play(&mut referee, &mut sides, watch);
            let played = if needs_gil { play_task() } else { py.detach(play_task) };
            plan.lock().count(&mut task, started.elapsed());
            raised.check()?;
            played.or_raise()?;
        }
    }
    watcher.first_forfeit.map_or(Ok(()), |message| warn(py, &message))
}

struct Watcher<'a> {
    run: &'a Run,
    on_game: Option<&'a Py<PyAny>>,
    progress: &'a mut Progress,
    done: u64,
    first_forfeit: Option<String>,
}

impl Watcher<'_> {
    /// Hands a game over. If this breaks, the game's round is not counted.
    fn see(&mut self, lineup: usize, bout: &Bout) -> ControlFlow<()> {
        let Run { contest, raised, is_by_round, .. } = self.run;
        if let Some(cause) = bout.forfeit() {
            if cause.foul() == Foul::Crash {
                // An exception cut it short, so it is no game.
                return ControlFlow::Break(());
            }
            let loser = name(contest, lineup, 1 - bout.outcome().winner());
            let message = || format!("{loser:?} forfeited game {}: {cause}", bout.index());
            self.first_forfeit.get_or_insert_with(message);
        }
        if let Some(on_game) = self.on_game {
            let record = PyRecord(record(contest, lineup, bout));
            if let Err(error) = Python::attach(|py| on_game.call1(py, (record,)).map(drop)) {
                raised.keep(error);
                return ControlFlow::Break(());
            }
        }
        self.done += 1;
        if let Err(error) = self.progress.tick(self.done) {
            raised.keep(error);
        }
        // A round that is whole is counted, whatever stops the run after it.
        let ends_round = contest.batch(bout.index(), 1).end == bout.index() + 1;
        if raised.is_set() && !(*is_by_round && ends_round) {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }
}

/// The game with the notes that the command's `--records` writes.
fn record(contest: &Contest, lineup: usize, bout: &Bout) -> Record {
    let mut record = Record::new(bout.game().clone());
    let index = contest.index(lineup, bout.index());
    let source = format!("{} with seed {}, index {index}", contest.command(), contest.seed());
    record.set_note("source", source);
    for player in Player::ALL {
        let key = format!("player{}", player.number());
        record.set_note(&key, name(contest, lineup, bout.side(player)));
    }
    if let (Some(cause), Some(winner)) = (bout.forfeit(), bout.game().winner()) {
        record.set_note("forfeit", format!("{} ({}): {cause}", winner.opponent(), cause.foul()));
    }
    record
}

/// Who played a side. The second side of a bench is its placer.
fn name(contest: &Contest, lineup: usize, side: usize) -> String {
    match contest.sides(lineup).get(side) {
        Some(&player) => contest.entrants()[player].name().into(),
        None => contest.fleets().map(ToString::to_string).unwrap_or_default(),
    }
}
