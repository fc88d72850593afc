//! Rings: four ships of which each clashes with two others, but not with the one opposite.
//!
//! Their boxes make a `#`. One pair is apart from left to right and the other from top to bottom,
//! and each box covers two corners of the rectangle that their inner sides draw. So for each size
//! and place of that rectangle, the rings are a product of four counts.

use super::planes::{Group, Lane, Planes, Positions, add_product, combine};
use crate::bitboard::Axis;

/// The rectangle of a ring, as one opposite pair of ships sees it.
#[derive(Clone, Copy)]
struct Frame {
    /// The direction in which the pair is apart.
    apart: Axis,
    /// How far it is from the inner side of one to that of the other.
    distance: usize,
    /// How far it is between the corners that each covers.
    span: usize,
}

impl Frame {
    /// As the other pair sees it.
    fn turned(self) -> Self {
        Self { apart: self.apart.other(), distance: self.span, span: self.distance }
    }
}

/// The left or top side of a frame, and the one opposite.
const SIDES: [Side; 2] = [Side::Near, Side::Far];

#[derive(Clone, Copy)]
enum Side {
    Near,
    Far,
}

impl<L: Lane, const N: usize> Planes<L, N> {
    /// For each position of a ship of `length`, the rings that it makes with the `others`.
    pub(super) fn rings(&mut self, length: usize, others: [Positions; 3]) -> Group {
        let rings = self.take(2);
        for at in self.blocks() {
            for axis in Axis::BOTH {
                self.set(rings, axis as usize, at, &[L::default(); N]);
            }
        }
        let unfinished = self.take(SIDES.len());
        let longest = others.iter().fold(0, |longest, ship| longest.max(ship.length));
        for apart in Axis::BOTH {
            for span in 1..self.reach(length) {
                for distance in 1..self.reach(longest) {
                    let frame = Frame { apart, distance, span };
                    if self.leave_one_side(unfinished, frame, others) {
                        self.finish(rings, length, frame, unfinished);
                    }
                }
            }
        }
        rings
    }

    /// The longer side of a ship's box.
    #[inline]
    fn reach(&self, length: usize) -> usize {
        self.size(length, Axis::Across, Axis::Across)
    }

    /// Sets `unfinished`, for each side and by the frame's top left corner, to the ways in which
    /// `ships` can take the other three sides. Returns false if they are too short for that.
    fn leave_one_side(&mut self, unfinished: Group, frame: Frame, ships: [Positions; 3]) -> bool {
        let [a, b, c] = ships;
        let roles = [[a, b, c], [b, a, c], [c, a, b]];
        let fits = roles.map(|roles| {
            let [opposite, one, other] = roles.map(|ship| self.reach(ship.length));
            frame.span < opposite && frame.distance < one.min(other)
        });
        if !fits.contains(&true) {
            return false;
        }
        for at in self.blocks() {
            let mut ways = [[L::default(); N]; 2];
            for (&[opposite, one, other], _) in roles.iter().zip(fits).filter(|&(_, fits)| fits) {
                let mut crossing = [L::default(); N];
                for (near, far) in [(one, other), (other, one)] {
                    let near = self.on_side(near, frame.turned(), Side::Near, at);
                    let far = self.on_side(far, frame.turned(), Side::Far, at);
                    add_product(&mut crossing, &near, &far);
                }
                for (ways, side) in ways.iter_mut().rev().zip(SIDES) {
                    add_product(ways, &crossing, &self.on_side(opposite, frame, side, at));
                }
            }
            for side in SIDES {
                self.set(unfinished, side as usize, at, &ways[side as usize]);
            }
        }
        true
    }

    /// Adds to `rings`, for each position, the `unfinished` ones whose free side it would take.
    fn finish(&mut self, rings: Group, length: usize, frame: Frame, unfinished: Group) {
        for at in self.blocks() {
            for axis in Axis::BOTH {
                let mut sum = *self.get(rings, axis as usize, at);
                for side in SIDES {
                    let at = self.start(unfinished, side as usize) + at;
                    for offset in self.corners(length, axis, frame, side) {
                        combine(&mut sum, self.block(at.wrapping_add_signed(offset)), L::add);
                    }
                }
                self.set(rings, axis as usize, at, &sum);
            }
        }
    }

    /// For each top left corner of `frame`, the places of `ship` that take one side of it.
    #[inline]
    fn on_side(&self, ship: Positions, frame: Frame, side: Side, at: usize) -> [L; N] {
        let mut sum = [L::default(); N];
        for axis in Axis::BOTH {
            let at = self.start(ship.numbers, axis as usize) + at;
            for offset in self.corners(ship.length, axis, frame, side) {
                combine(&mut sum, self.block(at.wrapping_add_signed(-offset)), L::add);
            }
        }
        sum
    }

    /// How many lanes after a ship's start the frame's top left corner can be, if it takes `side`.
    #[inline]
    fn corners(
        &self,
        length: usize,
        axis: Axis,
        frame: Frame,
        side: Side,
    ) -> impl Iterator<Item = isize> + use<L, N> {
        let along = frame.apart.other();
        let depth = match side {
            Side::Near => self.size(length, axis, frame.apart) as isize - 1,
            Side::Far => -(frame.distance as isize),
        };
        let first = depth * self.step(frame.apart) as isize;
        let step = self.step(along);
        let slack = self.size(length, axis, along).saturating_sub(frame.span);
        (0..slack).map(move |slid| first + (slid * step) as isize)
    }
}
