use alloc::boxed::Box;

use crate::vocabulary::{Player, Rules};

/// Who fired each shot. It stores who fired first, and a bit for each shot that is set if the same
/// player fired again after it. Where the turn passes after every shot, no bits are stored.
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

    pub(super) fn clear(&mut self) {
        self.first = Player::One;
        self.fired_this_turn = 0;
        self.stayed.fill(0);
    }

    /// Whether the player who fired shot number `shot`, counted from zero, kept the turn.
    #[inline]
    pub(super) fn stayed_after(&self, shot: usize) -> bool {
        self.stayed.get(shot / 64).is_some_and(|word| word >> (shot % 64) & 1 != 0)
    }

    /// How many shots the player to move has already fired in this turn.
    #[inline]
    pub(super) fn fired_this_turn(&self) -> u16 {
        self.fired_this_turn
    }

    /// Notes that the turn has passed to the other player.
    #[inline]
    pub(super) fn pass(&mut self) {
        self.fired_this_turn = 0;
    }

    /// Notes that the player who fired shot number `shot` keeps the turn.
    #[inline]
    pub(super) fn stay_after(&mut self, shot: usize) {
        self.stayed[shot / 64] |= 1 << (shot % 64);
        self.fired_this_turn += 1;
    }

    /// Goes back to before the last shot, which was number `shot`.
    #[inline]
    pub(super) fn forget(&mut self, shot: usize) {
        if self.stayed_after(shot) {
            self.stayed[shot / 64] ^= 1 << (shot % 64);
            self.fired_this_turn -= 1;
        } else {
            let same_turn = (0..shot).rev().take_while(|&earlier| self.stayed_after(earlier));
            self.fired_this_turn = same_turn.count() as u16;
        }
    }

    /// Who fired each of the first `shots` shots.
    pub(super) fn shooters(&self, shots: usize) -> impl ExactSizeIterator<Item = Player> + Clone {
        let mut next = self.first;
        (0..shots).map(move |shot| {
            let shooter = next;
            next = if self.stayed_after(shot) { shooter } else { shooter.opponent() };
            shooter
        })
    }
}
