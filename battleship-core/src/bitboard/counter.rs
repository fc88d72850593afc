use super::Bits;

/// A small number for every cell, stored as one bitboard for each binary digit, so that adding 1
/// to any set of cells takes a few instructions. The caller keeps the numbers within `DIGITS`.
#[derive(Clone, Copy)]
pub(crate) struct Counter<B, const DIGITS: usize>([B; DIGITS]);

impl<B: Bits, const DIGITS: usize> Counter<B, DIGITS> {
    pub(crate) const ZERO: Self = Self([B::EMPTY; DIGITS]);

    /// Adds 1 to the cells of `first` and 1 to those of `second`.
    #[inline]
    pub(crate) fn add_both(&mut self, first: B, second: B) {
        let mut carry = add_digits(&mut self.0[0], first, second);
        for digit in &mut self.0[1..] {
            carry = add_digits(digit, carry, B::EMPTY);
        }
    }

    /// Multiplies the numbers in `cells` by one and a half, rounding down.
    #[inline]
    pub(crate) fn add_half(&mut self, cells: B) {
        let mut carry = B::EMPTY;
        for place in 0..DIGITS {
            let half = self.0.get(place + 1).map_or(B::EMPTY, |&digit| digit & cells);
            carry = add_digits(&mut self.0[place], half, carry);
        }
    }

    /// The cells whose number is not zero.
    #[inline]
    pub(crate) fn counted(&self) -> B {
        self.0.iter().fold(B::EMPTY, |any, &digit| any | digit)
    }

    /// Those of `cells` with the greatest number.
    #[inline]
    pub(crate) fn greatest(&self, cells: B) -> B {
        self.0.iter().rev().fold(cells, |best, &digit| (best & digit).or_else(best))
    }
}

/// A full adder: leaves the sum's low digit in `digit` and returns its carry.
#[inline]
fn add_digits<B: Bits>(digit: &mut B, first: B, second: B) -> B {
    let one_of_them = first ^ second;
    let carry = (first & second) | (*digit & one_of_them);
    *digit = *digit ^ one_of_them;
    carry
}
