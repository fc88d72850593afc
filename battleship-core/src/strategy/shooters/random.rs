use super::shot_order::ShotOrder;
use crate::{Cell, Shooter, View};

/// The shooter that fires at any untried cell. A seed gives the same shots in every release.
#[derive(Clone, Debug)]
pub struct Random(ShotOrder);

impl Random {
    /// A shooter ready for a game with `seed`.
    pub const fn new(seed: u64) -> Self {
        Self(ShotOrder::new(seed))
    }
}

impl Shooter for Random {
    #[inline]
    fn shoot(&mut self, view: &View) -> Option<Cell> {
        if view.is_fleet_sunk() {
            return None;
        }
        let order = self.0.on(view.rules().board());
        // The next cell in the order is untried unless someone else chose the earlier shots.
        let next = *order.get(view.reports().len())?;
        if view.is_untried(next) {
            Some(next)
        } else {
            order.iter().copied().find(|&cell| view.is_untried(cell))
        }
    }

    fn new_game(&mut self, seed: u64) {
        self.0.reseed(seed);
    }
}
