//! Guessing at sinkings where the rules never tell of them.

use super::{Clues, Unresolved};
use crate::bitboard::{Axis, Bits};
use crate::vocabulary::{Reveal, ShipId};

impl<B: Bits> Clues<B> {
    /// Asks `choose` for a shot, first on the guess that every finished line of hits is a sunk
    /// ship, and if that leads nowhere on the facts alone. The last resort is any untried cell,
    /// which only reports that contradict each other can need.
    #[inline]
    pub(crate) fn choose_with(
        &self,
        mut choose: impl FnMut(Unresolved<B>) -> Option<usize>,
    ) -> Option<usize> {
        let presumed = (self.rules.reveal() == Reveal::None).then(|| self.presume_sinkings());
        presumed
            .and_then(&mut choose)
            .or_else(|| choose(self.unresolved))
            .or_else(|| self.untried.first())
    }

    fn presume_sinkings(&self) -> Unresolved<B> {
        let mut unresolved = self.unresolved;
        while let Some((ship, cells)) =
            unresolved.ships().find_map(|ship| Some((ship, self.finished_line(ship, unresolved)?)))
        {
            unresolved.afloat &= !ship.bit();
            unresolved.loose_hits = unresolved.loose_hits & !cells;
            unresolved.unknown = unresolved.unknown & !self.exclusion(cells);
        }
        unresolved
    }

    /// A line of hits as long as `ship` that can't become a longer ship.
    fn finished_line(&self, ship: ShipId, unresolved: Unresolved<B>) -> Option<B> {
        let length = self.length(ship);
        let is_longest = unresolved.ships().all(|other| self.length(other) <= length);
        let may_go_on =
            if is_longest { B::EMPTY } else { unresolved.loose_hits | unresolved.unknown };
        Axis::BOTH.into_iter().find_map(|axis| {
            let starts = self.grid.starts(unresolved.loose_hits, length, axis).indices();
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

impl<B: Bits> Unresolved<B> {
    /// Whether to give this up when no ship afloat can go on from its loose hits: it is
    /// a guess, and it has left hits that nothing explains, or no ship to look for.
    #[inline]
    pub(crate) fn is_dead_end(self, clues: &Clues<B>) -> bool {
        self.afloat != clues.unresolved.afloat && (self.afloat == 0 || !self.loose_hits.is_empty())
    }
}
