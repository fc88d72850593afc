use super::shot::{Grade, ShotReview};
use crate::game::View;
use crate::text::catalog;
use crate::vocabulary::{Cell, CellSet};

catalog! {
    /// What was wrong with a shot that was graded weak, poor or wasted.
    pub enum Mistake: "mistake" {
        UnfinishedHit = "unfinished-hit", "leaving a hit unfinished";
        WrongSide = "wrong-side", "following up a hit on an unlikely side";
        NoRoom = "no-room", "firing where no ship fits";
        BesideWreck = "beside-wreck", "firing beside a wreck, where no ship may lie";
        PoorSearch = "poor-search", "searching where ships are unlikely";
    }
}

impl Mistake {
    /// The mistake in `shot`, if there was one. `known` is what its player had been told.
    pub(super) fn in_shot(shot: &ShotReview, known: &View) -> Option<Self> {
        if matches!(shot.grade(), Grade::Good | Grade::Unknown) {
            return None;
        }
        let cell = shot.report().cell();
        let wreckage = known.wreckage();
        if shot.grade() == Grade::Wasted {
            let is_ruled_out = !known.rules().touching() && touches(cell, wreckage);
            return Some(if is_ruled_out { Self::BesideWreck } else { Self::NoRoom });
        }
        let open_hits = known.hits() - wreckage;
        let follows_up = |cell| known.board().neighbors(cell).any(|it| open_hits.contains(it));
        Some(match (follows_up(shot.best()), follows_up(cell)) {
            (true, false) => Self::UnfinishedHit,
            (true, true) => Self::WrongSide,
            (false, _) => Self::PoorSearch,
        })
    }
}

/// Whether `cell` meets one of `others` at a side or a corner.
fn touches(cell: Cell, others: CellSet) -> bool {
    others.iter().any(|other| {
        cell.row().abs_diff(other.row()) <= 1 && cell.column().abs_diff(other.column()) <= 1
    })
}
