use core::fmt;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// What a stream of random numbers is for. The numbers are part of every seed's meaning.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    General = 0,
    FleetOne = 1,
    FleetTwo = 2,
    Toss = 3,
    ShotOrder = 4,
    Symmetry = 5,
    BotFleet = 6,
    BotGame = 7,
    Spy = 8,
    ArenaGame = 9,
    ArenaLayout = 10,
    ArenaPlayer = 11,
}

/// Seeded, unbiased random choices that are the same on every platform and in every release.
///
/// `rand`'s own samplers may change between its versions, so this draws on raw `ChaCha8` words.
///
/// ```
/// use battleship_core::Dice;
///
/// let roll = Dice::new(7).below(6);
/// assert!(roll < 6);
/// assert_eq!(roll, Dice::new(7).below(6));
/// ```
#[derive(Clone)]
pub struct Dice {
    words: ChaCha8Rng,
    /// What is left of the last word: small draws take a quarter of it each.
    quarters: u64,
    quarters_left: u32,
}

impl Dice {
    /// Up to this bound, 16 bits are rarely redrawn.
    const SMALL_BOUND: usize = 1 << 12;

    /// Dice that always roll the same for this seed.
    pub fn new(seed: u64) -> Self {
        Self::stream(seed, Purpose::General, 0)
    }

    /// A stream that tells nothing of those for other purposes and indices.
    #[inline]
    pub(crate) fn stream(seed: u64, purpose: Purpose, index: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..16].copy_from_slice(&index.to_le_bytes());
        key[16] = purpose as u8;
        Self { words: ChaCha8Rng::from_seed(key), quarters: 0, quarters_left: 0 }
    }

    /// A number from zero up to but not including `bound`, each equally likely; 0 if `bound` is.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        if bound > Self::SMALL_BOUND {
            return self.below_wide(bound as u128) as usize;
        }
        // Lemire's method: scale by multiplying, and redraw the few values that would add bias.
        let bound = bound as u32;
        loop {
            let scaled = self.quarter() * bound;
            let fraction = scaled & 0xFFFF;
            if fraction >= bound || fraction >= 0x1_0000 % bound {
                return (scaled >> 16) as usize;
            }
        }
    }

    /// As [`Self::below`], for a `bound` of at least 1 and of any size.
    pub(crate) fn below_wide(&mut self, bound: u128) -> u128 {
        let mask = u128::MAX.checked_shr((bound - 1).leading_zeros()).unwrap_or(0);
        loop {
            let word = u128::from(self.words.next_u64()) << 64 | u128::from(self.words.next_u64());
            if word & mask < bound {
                return word & mask;
            }
        }
    }

    /// One of `items`, each equally likely, or `None` if there are none.
    pub fn pick<I>(&mut self, items: I) -> Option<I::Item>
    where
        I: IntoIterator<IntoIter: ExactSizeIterator>,
    {
        let mut items = items.into_iter();
        items.nth(self.below(items.len()))
    }

    /// Puts `items` in a random order, each equally likely.
    #[inline]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// A seed for something else, which tells nothing of these dice. It is below 2^53, so JSON
    /// and JavaScript keep it whole.
    #[inline]
    pub fn next_seed(&mut self) -> u64 {
        self.words.next_u64() >> 11
    }

    #[inline]
    fn quarter(&mut self) -> u32 {
        if self.quarters_left == 0 {
            self.quarters = self.words.next_u64();
            self.quarters_left = 4;
        }
        let quarter = self.quarters as u16;
        self.quarters >>= 16;
        self.quarters_left -= 1;
        quarter.into()
    }
}

impl fmt::Debug for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dice").finish_non_exhaustive()
    }
}
