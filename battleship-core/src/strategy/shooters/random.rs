use alloc::vec::Vec;

use super::Shooter;
use super::shot_order::ShotOrder;
use crate::game::View;
use crate::vocabulary::Cell;

/// The shooter that fires at any untried cell. A seed gives the same shots in every release.
#[derive(Clone, Debug)]
pub struct Random(ShotOrder);

impl Random {
    /// A shooter ready for a game with `seed`.
    pub fn new(seed: u64) -> Self {
        Self(ShotOrder::new(seed))
    }

    #[cold]
    fn first_untried(&mut self, view: &View) -> Option<Cell> {
        self.0.on(view.board()).iter().copied().find(|&cell| view.is_untried(cell))
    }
}

impl Shooter for Random {
    #[inline]
    fn shoot(&mut self, view: &View) -> Option<Cell> {
        if view.is_fleet_sunk() {
            return None;
        }
        // The next cell in the order is untried unless someone else chose the earlier shots.
        let next = self.0.at(view.board(), view.shots());
        if view.is_untried(next) { Some(next) } else { self.first_untried(view) }
    }

    fn volley(&mut self, view: &View, count: usize) -> Vec<Cell> {
        if view.is_fleet_sunk() {
            return Vec::new();
        }
        let order = self.0.on(view.board()).iter().copied();
        order.filter(|&cell| view.is_untried(cell)).take(count).collect()
    }

    #[inline]
    fn plan(&mut self, view: &View) -> &[Cell] {
        if view.shots() == 0 { self.0.on(view.board()) } else { &[] }
    }

    fn new_game(&mut self, seed: u64) {
        self.0.reseed(seed);
    }
}
