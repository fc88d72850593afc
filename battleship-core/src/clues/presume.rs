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
        if self.rules.reveal() == Reveal::None
            && let Some(cell) = choose(self.presume_sinkings())
        {
            return Some(cell);
        }
        choose(self.unresolved).or_else(|| self.untried.first())
    }

    fn presume_sinkings(&self) -> Unresolved<B> {
        let mut unresolved = self.unresolved;
        while let Some((ship, cells)) =
            unresolved.ships().find_map(|ship| Some((ship, self.finished_line(ship, unresolved)?)))
        {
            unresolved = unresolved.without(ship, cells, self.exclusion(cells));
        }
        unresolved
    }

    /// A line of hits as long as `ship` that can't become a longer ship.
    fn finished_line(&self, ship: ShipId, unresolved: Unresolved<B>) -> Option<B> {
        let length = self.length(ship);
        let is_longest = unresolved.ships().all(|other| self.length(other) <= length);
        let may_go_on =
            if is_longest { B::EMPTY } else { unresolved.loose_hits | unresolved.unknown };
        for axis in Axis::BOTH {
            for start in self.grid.starts(unresolved.loose_hits, length, axis).indices() {
                let cells = self.grid.ship(start, length, axis);
                let ends = if length == 1 {
                    self.grid.neighbors(cells)
                } else {
                    self.grid.beside(cells, axis)
                };
                if !(ends & !cells).meets(may_go_on) {
                    return Some(cells);
                }
            }
        }
        None
    }
}

impl<B: Bits> Unresolved<B> {
    /// Whether this is a guess at sinkings that has proved wrong, because it leaves loose hits or
    /// no ship afloat. Ask it only once no ship afloat can go through the loose hits.
    #[inline]
    pub(crate) fn is_dead_end(self, clues: &Clues<B>) -> bool {
        self.afloat != clues.unresolved.afloat && (self.afloat == 0 || !self.loose_hits.is_empty())
    }
}
