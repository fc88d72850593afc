//! What the outputs need of the games that were played before a run was resumed.

use std::ops::ControlFlow;

use battleship_core::arena::{Contest, Plan, Referee};

use super::players::{Entry, Pool};
use super::records::RecordFolder;
use super::report::Sample;
use super::spool::Spool;
use crate::shared::input;
use crate::shared::output::remark;
use crate::shared::outside::Supervision;

/// Whether the rows and records that are wanted are there for each game that `plan` has finished.
/// If not, only playing those games again can give them. It says which it is.
pub fn can_carry_on(
    contest: &Contest,
    plan: &Plan,
    spool: Option<&Spool>,
    folder: Option<&RecordFolder<'_>>,
) -> anyhow::Result<bool> {
    let games = plan.finished_games();
    let mut missing = None;
    if let Some(spool) = spool {
        let mut rows = 0;
        spool.for_each(contest.games(), |lineup, game, _| {
            rows += u64::from(plan.has_finished(contest.index(lineup, game)));
            Ok(())
        })?;
        if rows < games {
            missing = Some("--csv lacks rows");
        }
    }
    if let Some(folder) = folder
        && folder.count_finished(plan)? < games
    {
        missing = Some("--records lacks records");
    }
    match missing {
        Some(what) => remark(format_args!(
            "{what} of the checkpoint's {games} games, so those are played again"
        )),
        None => remark(format_args!(
            "carrying on after the checkpoint's {games} games; delete it if a player has changed"
        )),
    }
    Ok(missing.is_none())
}

/// Gives `sample` its games that `plan` has finished: from their records, or else by playing them
/// again, if no outside bot makes that slow or unsure.
pub fn refill(
    sample: &Sample<'_>,
    contest: &Contest,
    plan: &Plan,
    entries: &[Entry],
    supervision: &Supervision,
    folder: Option<&RecordFolder<'_>>,
) -> anyhow::Result<()> {
    let mut referee = Referee::new(contest);
    let mut pool = Pool::new(entries, supervision);
    let mut is_short = false;
    for lineup in 0..contest.lineups() {
        let games = sample.games_of(lineup);
        let indices = games.clone().map(|game| contest.index(lineup, game));
        let finished: Vec<_> = indices.filter(|&index| plan.has_finished(index)).collect();
        if finished.is_empty() {
            continue;
        }
        let sides = contest.sides(lineup);
        if let Some(folder) = folder {
            for index in finished {
                sample.restore(index, input::read_file(&folder.path_of(index))?);
            }
        } else if sides.iter().any(|&player| entries[player].program.is_some()) {
            is_short = true;
        } else {
            pool.prepare(sides)?;
            referee.play(lineup, games, &mut pool.sides(contest, lineup), |bout| {
                if supervision.is_halted() {
                    return ControlFlow::Break(());
                }
                sample.offer(lineup, bout);
                ControlFlow::Continue(())
            })?;
        }
    }
    if is_short {
        remark("without --records, --html can't review the earlier games of outside bots");
    }
    Ok(())
}
