use alloc::boxed::Box;

use crate::vocabulary::{Player, Rules};

/// Who fired each shot, as who began and after which shots the turn stayed. Where turns
/// only alternate, it holds nothing.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct TurnLog {
    pub(super) first: Player,
    fired_this_turn: u16,
    stayed: Box<[u64]>,
}

impl TurnLog {
    #[inline]
    pub(super) fn new(rules: &Rules) -> Self {
        let most_shots = if rules.only_alternates() { 0 } else { 2 * rules.board().area() };
        let stayed = alloc::vec![0; most_shots.div_ceil(64)].into();
        Self { first: Player::One, fired_this_turn: 0, stayed }
    }

    /// Whether the shot after number `shot`, counted from zero, is the same player's.
    #[inline]
    pub(super) fn stayed_after(&self, shot: usize) -> bool {
        self.stayed.get(shot / 64).is_some_and(|word| word >> (shot % 64) & 1 != 0)
    }

    /// The shots after which the current turn has gone on.
    #[inline]
    pub(super) fn fired_this_turn(&self) -> u16 {
        self.fired_this_turn
    }

    #[inline]
    pub(super) fn pass(&mut self) {
        self.fired_this_turn = 0;
    }

    #[inline]
    pub(super) fn stay_after(&mut self, shot: usize) {
        self.stayed[shot / 64] |= 1 << (shot % 64);
        self.fired_this_turn += 1;
    }

    /// Goes back to before the last shot, which was number `shot`.
    #[inline]
    pub(super) fn forget(&mut self, shot: usize) {
        self.fired_this_turn = if self.stayed_after(shot) {
            self.stayed[shot / 64] ^= 1 << (shot % 64);
            self.fired_this_turn - 1
        } else {
            (0..shot).rev().take_while(|&earlier| self.stayed_after(earlier)).count() as u16
        };
    }

    /// Who fired each of the first `shots` shots.
    pub(super) fn shooters(&self, shots: usize) -> impl ExactSizeIterator<Item = Player> + Clone {
        let mut next = self.first;
        (0..shots).map(move |shot| {
            let after = if self.stayed_after(shot) { next } else { next.opponent() };
            core::mem::replace(&mut next, after)
        })
    }
}
