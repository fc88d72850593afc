use super::shot::{Grade, ShotReview};
use crate::game::View;
use crate::text::catalog;
use crate::vocabulary::{Cell, CellSet};

catalog! {
    /// What was wrong with a shot that was graded weak, poor or wasted.
    ///
    /// It is the first of these that fits:
    ///
    /// 1. `beside-wreck`: it was wasted beside a sunk ship, where ships may not touch.
    /// 2. `unfinished-hit`: the best cell was beside a hit on a ship afloat, and it was not.
    /// 3. `no-room`: it was wasted, as no ship could lie there.
    /// 4. `wrong-side`: it was beside such a hit, as the best cell was, but on an unlikely side.
    /// 5. `poor-search`: any other.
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
        if !known.rules().touching() && shot.grade() == Grade::Wasted && touches(cell, wreckage) {
            return Some(Self::BesideWreck);
        }
        let open_hits = known.hits() - wreckage;
        let follows_up = |cell| known.board().neighbors(cell).any(|it| open_hits.contains(it));
        let had_hit_to_finish = follows_up(shot.best());
        // Once the last ship is hit, no ship fits anywhere else, but the fault is in leaving it.
        Some(if had_hit_to_finish && !follows_up(cell) {
            Self::UnfinishedHit
        } else if shot.grade() == Grade::Wasted {
            Self::NoRoom
        } else if had_hit_to_finish {
            Self::WrongSide
        } else {
            Self::PoorSearch
        })
    }
}

/// Whether `cell` meets one of `others` at a side or a corner.
fn touches(cell: Cell, others: CellSet) -> bool {
    others.iter().any(|other| {
        cell.row().abs_diff(other.row()) <= 1 && cell.column().abs_diff(other.column()) <= 1
    })
}
