use super::footprints::Footprints;
use super::{Deployment, FillError, packing};
use crate::dice::Dice;
use crate::vocabulary::{EMPTY_SLOTS, Layout, Positions, Rules};

/// Tries at a uniform fleet before the search takes over. The tightest preset, `russian`, succeeds
/// once in about 4,000 tries, so all of them fail with a chance below 10^-40.
const UNIFORM_TRIES: u32 = 400_000;

/// Random drops to try before the search, when the only question is whether the fleet fits.
const QUICK_TRIES: u32 = 1_000;

impl Layout {
    /// A random layout, every legal one being equally likely.
    ///
    /// All the ships are dropped at random, and all are picked up again if any two clash. After
    /// 400,000 failures a bounded search packs them instead, and that result is legal but not
    /// uniform. This happens less than once in 10^17 fleets while at least one drop in 10,000 is
    /// legal, as it is for every preset. It happens to 2% of fleets at one in 100,000, and becomes
    /// usual below one in a million, as for twenty 5s on 10x10.
    ///
    /// # Errors
    /// If the fleet can't be placed, or the search gave up; either takes well under a second.
    // Inlined, the result is copied out in odd pieces, which costs a quarter of the time.
    #[inline(never)]
    pub fn random(rules: &Rules, dice: &mut Dice) -> Result<Self, FillError> {
        let mut fleet = Deployment::EMPTY;
        fleet.fill(rules, dice)?;
        Ok(fleet.into_layout(rules))
    }
}

impl Deployment {
    /// Places the remaining ships at random, or changes nothing.
    #[inline]
    pub(crate) fn fill(&mut self, rules: &Rules, dice: &mut Dice) -> Result<(), FillError> {
        if !self.drop_remaining(rules, dice, UNIFORM_TRIES) {
            *self = packing::pack(self, rules, dice)?;
        }
        Ok(())
    }

    pub(crate) fn fit(&self, rules: &Rules) -> Fit {
        let dice = &mut Dice::new(0);
        if self.clone().drop_remaining(rules, dice, QUICK_TRIES) {
            return Fit::Yes;
        }
        match packing::pack(self, rules, dice) {
            Ok(_) => Fit::Yes,
            Err(FillError::Impossible) => Fit::No,
            Err(_) => Fit::GaveUp,
        }
    }

    /// Rejection sampling. Retrying only the ship that clashed would favour crowded layouts.
    #[inline]
    fn drop_remaining(&mut self, rules: &Rules, dice: &mut Dice, tries: u32) -> bool {
        let board = rules.board();
        let gap = rules.gap();
        match Footprints::of(rules) {
            Some(footprints) if self.is_empty() => {
                self.place_all(rules, |slots| footprints.drop_fleet(rules, dice, slots, tries))
            }
            // A whole fleet on a small board is rolled in batches. Seeded fleets depend on this.
            _ if self.is_empty() && (board.width() + gap) * (board.height() + gap) <= 128 => {
                self.drop_one_by_one::<true>(rules, dice, tries)
            }
            _ => self.drop_one_by_one::<false>(rules, dice, tries),
        }
    }

    #[inline(never)]
    fn drop_one_by_one<const IS_BATCHED: bool>(
        &mut self,
        rules: &Rules,
        dice: &mut Dice,
        tries: u32,
    ) -> bool {
        let board = rules.board();
        let gap = rules.gap();
        let mut afloat = EMPTY_SLOTS;
        let mut fixed = 0;
        for (_, position) in self.placed() {
            afloat[fixed] = position;
            fixed += 1;
        }
        let places = |ship: usize| Positions::new(board, rules.lengths()[ship].into()).count();
        let mut rolls = [0; Dice::PER_WORD];
        'tries: for _ in 0..tries {
            for (count, ship) in (fixed..).zip(self.unplaced(rules)) {
                let positions = Positions::new(board, ship.length());
                let in_batch = count % Dice::PER_WORD;
                if IS_BATCHED && in_batch == 0 {
                    rolls = dice.below_each(|ship| places(count + ship).max(1));
                }
                let roll = if IS_BATCHED { rolls[in_batch] } else { dice.below(positions.count()) };
                let position = positions.get(roll);
                let others = afloat[..count].iter();
                if others.fold(false, |clash, other| clash | other.is_within(gap, position)) {
                    continue 'tries;
                }
                afloat[count] = position;
            }
            for (ship, &position) in self.unplaced(rules).zip(&afloat[fixed..]) {
                self.set(ship.id(), position);
            }
            return true;
        }
        false
    }
}

/// Whether the ships not yet placed can still be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fit {
    /// They can.
    Yes,
    /// They can't: every way was tried.
    No,
    /// The search reached its limit without an answer.
    GaveUp,
}
