use core::{array, fmt};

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
    Deal = 12,
    SearchNoise = 13,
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
}

impl Dice {
    /// How many small numbers one word gives.
    pub(crate) const PER_WORD: usize = 5;

    /// The greatest bound for [`Self::below_each`], which is more than a ship has positions on any board.
    const SMALL_BOUND: usize = 1 << 11;

    /// Dice that always roll the same for this seed.
    pub fn new(seed: u64) -> Self {
        Self::stream(seed, Purpose::General, 0)
    }

    /// A stream of its own for each seed, purpose and index. None can be worked out from another.
    #[inline]
    pub(crate) fn stream(seed: u64, purpose: Purpose, index: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..16].copy_from_slice(&index.to_le_bytes());
        key[16] = purpose as u8;
        Self { words: ChaCha8Rng::from_seed(key) }
    }

    /// A number from zero up to but not including `bound`, each equally likely; 0 if `bound` is.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        self.split_word::<1>(move |_| bound, bound as u64)[0]
    }

    /// As [`Self::below`] for `bound(0)`, `bound(1)` and so on, which are small, in one roll.
    #[inline]
    pub(crate) fn below_each(
        &mut self,
        bound: impl Fn(usize) -> usize + Copy,
    ) -> [usize; Self::PER_WORD] {
        debug_assert!((0..Self::PER_WORD).all(|at| (1..=Self::SMALL_BOUND).contains(&bound(at))));
        self.split_word(bound, (Self::SMALL_BOUND as u64).pow(Self::PER_WORD as u32))
    }

    /// Lemire's method: read a word as a fraction and multiply it by each bound in turn. The whole
    /// part is the number, and the fraction goes on to the next bound. A few words would add bias
    /// and are drawn again; only one that leaves less than `most_outcomes` can be among them.
    #[inline]
    fn split_word<const N: usize>(
        &mut self,
        bound: impl Fn(usize) -> usize + Copy,
        most_outcomes: u64,
    ) -> [usize; N] {
        loop {
            let mut fraction = self.words.next_u64();
            let numbers = array::from_fn(|at| {
                let scaled = u128::from(fraction) * bound(at) as u128;
                fraction = scaled as u64;
                (scaled >> 64) as usize
            });
            if fraction >= most_outcomes || is_fair::<N>(fraction, bound) {
                return numbers;
            }
        }
    }

    /// As [`Self::below`], for a `bound` of at least 1 and of any size.
    pub(crate) fn below_wide(&mut self, bound: u128) -> u128 {
        let mask = u128::MAX.checked_shr((bound - 1).leading_zeros()).unwrap_or(0);
        loop {
            let high = u128::from(self.words.next_u64());
            let low = u128::from(self.words.next_u64());
            let number = (high << 64 | low) & mask;
            if number < bound {
                return number;
            }
        }
    }

    /// A number from zero up to but not including one.
    #[inline]
    pub(crate) fn fraction(&mut self) -> f64 {
        self.next_seed() as f64 / (1_u64 << 53) as f64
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
}

#[cold]
#[inline(never)]
fn is_fair<const N: usize>(fraction: u64, bound: impl Fn(usize) -> usize) -> bool {
    let outcomes: u64 = (0..N).map(|at| bound(at) as u64).product();
    fraction >= outcomes.wrapping_neg() % outcomes
}

impl fmt::Debug for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dice").finish_non_exhaustive()
    }
}
