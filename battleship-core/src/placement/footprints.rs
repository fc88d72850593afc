use alloc::boxed::Box;
use alloc::vec;

use crate::dice::Dice;
use crate::vocabulary::{Board, Position, Ship, Slots};

/// Every position of every ship as a bitboard, worked out once for a set of rules whose board fits
/// 128 bits. With it, dropping a whole fleet takes a few instructions a ship and one branch.
pub(crate) struct Footprints {
    /// The ships in fleet order, made up to whole squadrons: as many as one roll can place.
    ships: Box<[Choices]>,
}

/// A ship starts on one of 128 cells and lies one of two ways, so a byte can index its positions.
const MOST_POSITIONS: usize = 256;

/// The positions of one ship, and the cells that each denies to the others.
#[derive(Clone, Copy)]
struct Choices {
    count: usize,
    positions: [Position; MOST_POSITIONS],
    cells: [u128; MOST_POSITIONS],
}

impl Choices {
    /// Makes up the last squadron's number, and is in nobody's way.
    const NO_SHIP: Self = Self { count: 1, positions: [Position::FILLER; _], cells: [0; _] };
}

impl Footprints {
    /// Where ships keep a `gap`, each takes that much water to its right and below it, on a board
    /// that much larger.
    pub(crate) fn new(board: Board, gap: usize, ships: &[Ship]) -> Option<Self> {
        let stride = board.width() + gap;
        if stride * (board.height() + gap) > u128::BITS as usize {
            return None;
        }
        let block = |columns: usize, rows: usize| -> u128 {
            (0..rows + gap).fold(0, |cells, _| cells << stride | ((1 << (columns + gap)) - 1))
        };
        let mut fleet = vec![Choices::NO_SHIP; ships.len().next_multiple_of(Dice::PER_WORD)];
        for (choices, ship) in fleet.iter_mut().zip(ships) {
            let (across, down) = (block(ship.length(), 1), block(1, ship.length()));
            let positions = board.positions(ship.length());
            choices.count = positions.len();
            for (index, position) in positions.enumerate() {
                let start = position.start().row() * stride + position.start().column();
                choices.cells[index] = (if position.is_across() { across } else { down }) << start;
                choices.positions[index] = position;
            }
        }
        Some(Self { ships: fleet.into() })
    }

    /// Drops every ship at random into `slots`, and tells whether none of them clash.
    #[inline]
    pub(super) fn drop_fleet(&self, dice: &mut Dice, slots: &mut Slots) -> bool {
        let mut taken = 0;
        let (batches, _) = self.ships.as_chunks::<{ Dice::PER_WORD }>();
        for (number, batch) in batches.iter().enumerate() {
            let rolls =
                dice.below_each(move |ship| batch[ship].count).map(|roll| roll % MOST_POSITIONS);
            let mut clashes = 0;
            for (ship, roll) in batch.iter().zip(rolls) {
                clashes |= taken & ship.cells[roll];
                taken |= ship.cells[roll];
            }
            if clashes != 0 {
                return false;
            }
            for (index, (ship, roll)) in batch.iter().zip(rolls).enumerate() {
                if let Some(slot) = slots.get_mut(number * Dice::PER_WORD + index) {
                    *slot = ship.positions[roll];
                }
            }
        }
        true
    }
}
