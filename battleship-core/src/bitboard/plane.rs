//! A number for every cell, worked on in blocks that the compiler keeps in vector registers. Each
//! lane is rounded on its own, so the results are the same on every platform.

use alloc::vec;
use alloc::vec::Vec;
use core::array::from_fn;
use core::ops::{Add, Div, Mul, Sub};

use super::Bits;
use crate::vocabulary::Rules;

/// Five vectors of four, which leaves registers to spare and tiles the standard board.
const LANES: usize = 20;

/// The numbers of some cells that follow each other in reading order.
#[derive(Clone, Copy)]
pub(crate) struct Block([f32; LANES]);

/// The bits of each number below 16, as zeros and ones.
static NIBBLES: [[f32; 4]; 16] = {
    let mut nibbles = [[0.0; 4]; 16];
    let mut at = 0;
    while at < 64 {
        nibbles[at / 4][at % 4] = ((at / 4) >> (at % 4) & 1) as f32;
        at += 1;
    }
    nibbles
};

impl Block {
    pub(crate) const ZERO: Self = Self([0.0; LANES]);

    /// Shifts the lowest block of bits out of `cells`, and returns them as zeros and ones.
    #[inline]
    pub(crate) fn take<B: Bits>(cells: &mut B) -> Self {
        let word = cells.low_word() as usize;
        let mut block = Self::ZERO;
        *cells = cells.back(LANES);
        for (at, lanes) in block.0.as_chunks_mut().0.iter_mut().enumerate() {
            *lanes = NIBBLES[word >> (4 * at) & 15];
        }
        block
    }

    #[inline]
    pub(crate) fn sum(self) -> f32 {
        self.0.iter().sum()
    }

    #[inline]
    pub(crate) fn min(self, other: Self) -> Self {
        // Not `f32::min`, whose care for NaN takes three more instructions.
        self.zip(other, |a, b| if a < b { a } else { b })
    }

    #[inline]
    fn max(self, other: Self) -> Self {
        self.zip(other, |a, b| if a > b { a } else { b })
    }

    #[inline]
    fn zip(self, other: Self, join: impl Fn(f32, f32) -> f32) -> Self {
        Self(from_fn(|lane| join(self.0[lane], other.0[lane])))
    }
}

macro_rules! lane_by_lane {
    ($($operator:ident $method:ident),+) => {$(
        impl $operator for Block {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                self.zip(other, $operator::$method)
            }
        }

        impl $operator<f32> for Block {
            type Output = Self;

            #[inline]
            fn $method(self, other: f32) -> Self {
                self.zip(Self([other; LANES]), $operator::$method)
            }
        }
    )+};
}

lane_by_lane!(Add add, Sub sub, Mul mul, Div div);

/// The numbers of a board, with zeros beyond both ends as far as a ship reaches.
#[derive(Clone, Debug)]
pub(crate) struct Plane {
    lanes: Vec<f32>,
    margin: usize,
}

impl Plane {
    pub(crate) fn new(rules: &Rules) -> Self {
        let margin = ((rules.longest_ship() - 1) * rules.board().width()).next_multiple_of(4);
        Self { lanes: vec![0.0; rules.board().area().next_multiple_of(LANES) + 2 * margin], margin }
    }

    /// The number of each cell, and a few spare ones.
    #[inline]
    pub(crate) fn cells(&self) -> &[f32] {
        &self.lanes[self.margin..self.lanes.len() - self.margin]
    }

    #[inline]
    pub(crate) fn cells_mut(&mut self) -> &mut [f32] {
        let end = self.lanes.len() - self.margin;
        &mut self.lanes[self.margin..end]
    }

    /// Where each block is, in this plane or any other for the same rules.
    #[inline]
    pub(crate) fn blocks(&self) -> impl Iterator<Item = usize> + use<> {
        let margin = self.margin;
        (0..self.cells().len() / LANES).map(move |block| margin + block * LANES)
    }

    #[inline]
    pub(crate) fn get(&self, at: usize) -> Block {
        let lanes = &self.lanes[at..at + LANES];
        Block(from_fn(|lane| lanes[lane]))
    }

    #[inline]
    pub(crate) fn set(&mut self, at: usize, block: Block) {
        self.lanes[at..at + LANES].copy_from_slice(&block.0);
    }

    #[inline]
    pub(crate) fn add(&mut self, at: usize, block: Block) {
        self.set(at, self.get(at) + block);
    }

    /// For each start of a ship, the sum over its cells.
    #[inline]
    pub(crate) fn sum_ahead(&self, at: usize, length: usize, step: usize) -> Block {
        (1..length).fold(self.get(at), |sum, along| sum + self.get(at + along * step))
    }

    /// For each cell, the sum over the starts of the ships that cover it.
    #[inline]
    pub(crate) fn sum_behind(&self, at: usize, length: usize, step: usize) -> Block {
        (1..length).fold(self.get(at), |sum, along| sum + self.get(at - along * step))
    }

    /// The sum of what `change` makes of the numbers.
    pub(crate) fn sum(&self, change: impl Fn(Block) -> Block) -> f32 {
        self.blocks().fold(Block::ZERO, |sum, at| sum + change(self.get(at))).sum()
    }

    /// The greatest number, and at least zero.
    #[inline]
    pub(crate) fn highest(&self) -> f32 {
        let highest = self.blocks().fold(Block::ZERO, |highest, at| highest.max(self.get(at)));
        highest.0.into_iter().fold(0.0, |a, b| if a > b { a } else { b })
    }
}
