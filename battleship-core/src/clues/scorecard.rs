//! What a frontend shows of a view, beyond the reports themselves.

use crate::bitboard::{Axis, Bits, Wide};
use crate::clues::Clues;
use crate::game::View;
use crate::vocabulary::CellSet;

impl View {
    /// The share of shots that hit, from 0 to 1, or `None` before the first.
    pub fn hit_rate(&self) -> Option<f64> {
        (self.shots() > 0).then(|| self.hit_count() as f64 / self.shots() as f64)
    }

    /// The first name of [`hit_rate`](Self::hit_rate).
    #[deprecated = "call `hit_rate`; a review's accuracy is another measure"]
    pub fn accuracy(&self) -> Option<f64> {
        self.hit_rate()
    }

    /// The hits that the reports pin on a sunk ship. A hit that could still belong to a ship afloat
    /// is left out, so drawing these as wrecks gives nothing away.
    ///
    /// ```
    /// use battleship_core::{Report, Rules, View};
    ///
    /// let mut view = View::new(Rules::classic());
    /// for report in ["A1 hit", "A3 hit", "A2 sunk destroyer"] {
    ///     view.push(Report::parse(view.rules(), report)?)?;
    /// }
    /// // The destroyer's other cell may be A1 or A3.
    /// assert_eq!(view.wreckage().iter().collect::<Vec<_>>(), ["A2".parse()?]);
    /// assert_eq!(view.hit_rate(), Some(1.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn wreckage(&self) -> CellSet {
        if self.is_fleet_sunk() {
            return self.hits();
        }
        let clues = Clues::<Wide>::of(self.rules(), self.reports());
        clues.grid.cell_set(clues.hits & !clues.unresolved.loose_hits)
    }

    /// The untried cells where no ship can lie, such as those round a wreck when ships may not
    /// touch. Each ship is tried on its own, which is quick; an [`Analysis`](crate::Analysis) may
    /// rule out more.
    ///
    /// ```
    /// use battleship_core::{Report, Rules, View};
    ///
    /// let mut view = View::new(Rules::classic());
    /// for report in ["A2 miss", "B1 miss"] {
    ///     view.push(Report::parse(view.rules(), report)?)?;
    /// }
    /// assert_eq!(view.proven_water().iter().collect::<Vec<_>>(), ["A1".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn proven_water(&self) -> CellSet {
        let clues = Clues::<Wide>::of(self.rules(), self.reports());
        let grid = &clues.grid;
        let unresolved = clues.unresolved;
        let open = clues.open_water();
        let cells_left = self.rules().fleet_cells() - self.hit_count();
        let mut possible = Wide::EMPTY;
        for (ship, _) in clues.kinds(unresolved) {
            let length = clues.length(ship);
            for cells in clues.places_through(unresolved.loose_hits, ship, unresolved) {
                if (cells & clues.untried).count() <= cells_left {
                    possible = possible | cells;
                }
            }
            if clues.named(ship).is_empty() && length <= cells_left {
                for axis in Axis::BOTH {
                    let starts = grid.starts(open, length, axis);
                    possible = possible | grid.covered(starts, length, axis);
                }
            }
        }
        grid.cell_set(clues.untried & !possible)
    }
}
