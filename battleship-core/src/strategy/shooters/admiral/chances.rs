use alloc::vec::Vec;

use crate::analysis::Forecast;
use crate::bitboard::{Axis, Bits, Block, Plane};
use crate::clues::Clues;

/// The chance of each position of the ships afloat.
#[derive(Clone, Debug)]
pub(crate) struct Chances<B> {
    /// The positions of ships that have been hit. One may be listed many times.
    pub(crate) wounded: Vec<(B, f32)>,
    /// For each length in the fleet, from the shortest.
    pub(crate) untouched: Vec<Untouched<B>>,
}

/// The ships of one length that no shot has touched.
#[derive(Clone, Debug)]
pub(crate) struct Untouched<B> {
    pub(crate) length: usize,
    /// How many there are, on average. If it is 0, the other fields are stale.
    pub(crate) ships: f32,
    /// The effective number of positions: so many equally likely ones would be as hard to search.
    pub(super) room: f32,
    /// Every cell where one may lie.
    pub(super) cells: B,
    /// The chance that one starts at each cell: across, and down.
    pub(crate) starts: [Plane; 2],
}

impl<B: Bits> Chances<B> {
    pub(crate) fn new(clues: &Clues<B>) -> Self {
        let untouched = clues.rules.distinct_lengths().map(|length| Untouched {
            length,
            ships: 0.0,
            room: 0.0,
            cells: B::EMPTY,
            starts: Axis::BOTH.map(|_| Plane::new(&clues.rules)),
        });
        Self { wounded: Vec::new(), untouched: untouched.collect() }
    }

    /// Takes the chances from `forecast`, with each untouched ship as likely in one place as another.
    #[inline]
    pub(super) fn set_even(&mut self, clues: &Clues<B>, forecast: &Forecast<B>) {
        self.wounded.clear();
        let scale = 1.0 / forecast.whole;
        let chance = |&(cells, weight): &(B, f64)| (cells, (weight * scale) as f32);
        self.wounded.extend(forecast.wounded.iter().map(chance));
        let open = clues.open_water();
        for group in &mut self.untouched {
            group.ships = (forecast.untouched[group.length] / forecast.whole) as f32;
            if group.ships == 0.0 {
                continue;
            }
            let starts = group.find_cells(clues, open);
            group.room = (starts[0].count() + starts[1].count()) as u32 as f32;
            let chance = group.ships / group.room.max(1.0);
            for (plane, mut starts) in group.starts.iter_mut().zip(starts) {
                plane.blocks().for_each(|at| plane.set(at, Block::take(&mut starts) * chance));
            }
        }
    }

    /// How many ships are untouched, on average.
    #[inline]
    pub(super) fn ships_at_large(&self) -> f32 {
        self.untouched.iter().map(|group| group.ships).sum()
    }

    /// Scales the chance of each position through `cell`, for wounded ships and untouched ones.
    pub(super) fn discount(&mut self, clues: &Clues<B>, cell: usize, wounded: f32, untouched: f32) {
        for (cells, chance) in &mut self.wounded {
            if cells.has(cell) {
                *chance *= wounded;
            }
        }
        for group in self.untouched.iter_mut().filter(|group| group.ships > 0.0) {
            for (axis, plane) in Axis::BOTH.into_iter().zip(&mut group.starts) {
                let starts =
                    clues.grid.starts_through(B::bit(cell), group.cells, group.length, axis);
                for start in starts.indices() {
                    plane.cells_mut()[start] *= untouched;
                }
            }
        }
    }
}

impl<B: Bits> Untouched<B> {
    /// Works out `ships`, `room` and `cells` from `starts`.
    pub(crate) fn measure(&mut self, clues: &Clues<B>) {
        let [across, down] = &self.starts;
        let squares = across.sum(|it| it * it) + down.sum(|it| it * it);
        let ships = across.sum(|it| it) + down.sum(|it| it);
        self.ships = if squares.is_normal() { ships } else { 0.0 };
        self.room = ships * ships / squares;
        self.find_cells(clues, clues.open_water());
    }

    /// Sets `cells`, and returns the starts of the positions on them.
    #[inline]
    fn find_cells(&mut self, clues: &Clues<B>, open: B) -> [B; 2] {
        let grid = &clues.grid;
        let length = self.length;
        let [across, down] = grid.all_starts(open, length);
        self.cells =
            grid.covered(across, length, Axis::Across) | grid.covered(down, length, Axis::Down);
        if self.cells.is_empty() {
            self.ships = 0.0;
        }
        [across, down]
    }
}
