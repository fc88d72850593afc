//! Guessing at sinkings where the rules never tell of them.

use super::{Clues, Waters};
use crate::bitboard::{Axis, Bits};
use crate::{Reveal, ShipId};

impl<B: Bits> Clues<B> {
    /// Asks `choose` for a shot, first on the guess that every finished line of hits is a sunk
    /// ship, and if that leads nowhere on the facts alone. The last resort is any untried cell,
    /// which only reports that contradict each other can need.
    #[inline]
    pub(crate) fn choose_with(
        &self,
        mut choose: impl FnMut(Waters<B>) -> Option<usize>,
    ) -> Option<usize> {
        let presumed = (self.rules.reveal() == Reveal::None).then(|| self.presume_sinkings());
        presumed
            .and_then(&mut choose)
            .or_else(|| choose(self.waters))
            .or_else(|| self.untried.first())
    }

    fn presume_sinkings(&self) -> Waters<B> {
        let mut waters = self.waters;
        while let Some((ship, cells)) =
            waters.ships().find_map(|ship| Some((ship, self.finished_line(ship, waters)?)))
        {
            waters.afloat &= !ship.bit();
            waters.loose_hits = waters.loose_hits & !cells;
            waters.unknown = waters.unknown & !self.exclusion(cells);
        }
        waters
    }

    /// A line of hits as long as `ship` that can't become a longer ship.
    fn finished_line(&self, ship: ShipId, waters: Waters<B>) -> Option<B> {
        let length = self.length(ship);
        let is_longest = waters.ships().all(|other| self.length(other) <= length);
        let may_go_on = if is_longest { B::EMPTY } else { waters.loose_hits | waters.unknown };
        Axis::BOTH.into_iter().find_map(|axis| {
            let starts = self.grid.starts(waters.loose_hits, length, axis).indices();
            starts.map(|start| self.grid.ship(start, length, axis)).find(|&cells| {
                let ends = if length == 1 {
                    self.grid.neighbors(cells)
                } else {
                    self.grid.beside(cells, axis)
                };
                !(ends & !cells).meets(may_go_on)
            })
        })
    }
}

impl<B: Bits> Waters<B> {
    /// Whether to drop these waters when no ship afloat can go on from their loose hits: they are
    /// a guess, and it has left hits that nothing explains, or no ship to look for.
    #[inline]
    pub(crate) fn is_dead_end(self, clues: &Clues<B>) -> bool {
        self.afloat != clues.waters.afloat && (self.afloat == 0 || !self.loose_hits.is_empty())
    }
}
